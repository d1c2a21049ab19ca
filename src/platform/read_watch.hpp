#pragma once

#include <ctime>
#include <map>
#include <set>

#include "platform/folders.hpp"

namespace clumsy_crucible {

/// Tells whether any program has read a file since it was added.
///
/// It goes by the time of last access. Systems seldom update a recent one, so for our own files we
/// first set it far back. The user's files are never changed, and only Linux reports their reads
/// reliably.
class ReadWatch {
 public:
  ReadWatch();
  ~ReadWatch();
  ReadWatch(const ReadWatch&) = delete;
  ReadWatch& operator=(const ReadWatch&) = delete;

  /// Returns whether every read will be seen. Some disks keep no times of access.
  bool add_own(const fs::path& file);
  void add_users(const fs::path& file);

  bool was_read(const fs::path& file);

 private:
  struct Watched {
    std::time_t last_access;
    int inotify_id;
  };

  void take_reports();

  std::map<fs::path, Watched> files_;
  int inotify_ = -1;
  std::set<int> ids_read_;
};

}  // namespace clumsy_crucible
