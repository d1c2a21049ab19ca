#pragma once

#include <vector>

namespace clumsy_crucible {

/// While one lives, a signal that would end the program, such as Ctrl-C, is only noted. The
/// destructor raises it again, so whatever was made after this guard is cleaned up first.
class SignalGuard {
 public:
  SignalGuard();
  ~SignalGuard();
  SignalGuard(const SignalGuard&) = delete;
  SignalGuard& operator=(const SignalGuard&) = delete;

  static void throw_if_signalled();

 private:
  std::vector<void (*)(int)> handlers_before_;
};

}  // namespace clumsy_crucible
