#pragma once

#include <cstdint>

namespace clumsy_crucible {

/// A port on 127.0.0.1 that hangs up on every caller, and reads nothing. We hold it ourselves: any
/// fixed port might belong to a real proxy.
class BlockingProxy {
 public:
  BlockingProxy();
  ~BlockingProxy();
  BlockingProxy(const BlockingProxy&) = delete;
  BlockingProxy& operator=(const BlockingProxy&) = delete;

  /// 0 if this system has no network at all.
  int port() const { return port_; }

  /// Hangs up on those who are waiting, and returns whether there were any.
  bool hang_up() const;

 private:
  std::intptr_t socket_ = -1;
  int port_ = 0;
};

}  // namespace clumsy_crucible
