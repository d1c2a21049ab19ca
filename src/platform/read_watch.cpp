#include "platform/read_watch.hpp"

#include <sys/stat.h>
#include <unistd.h>
#include <utime.h>
#ifdef __linux__
#include <sys/inotify.h>
#endif

namespace clumsy_crucible {
namespace {

constexpr std::time_t kLongAgo = 1'000'000'000;

struct stat status_of(const fs::path& file) {
  struct stat status {};
  stat(file.string().c_str(), &status);
  return status;
}

bool set_access_long_ago(const fs::path& file) {
  utimbuf times{kLongAgo, status_of(file).st_mtime};
  return utime(file.string().c_str(), &times) == 0;
}

}  // namespace

ReadWatch::ReadWatch() {
#ifdef __linux__
  inotify_ = inotify_init1(IN_NONBLOCK | IN_CLOEXEC);
#endif
}

ReadWatch::~ReadWatch() {
  if (inotify_ >= 0) close(inotify_);
}

bool ReadWatch::add_own(const fs::path& file) {
  set_access_long_ago(file);
  const std::time_t before = status_of(file).st_atime;
  head_of_file(file, 1);
  const bool shows_reads = status_of(file).st_atime != before && set_access_long_ago(file);
  add_users(file);
  // If it was watched already, perhaps by another name, our own read has just been reported.
  take_reports();
  ids_read_.erase(files_[file].inotify_id);
  return shows_reads;
}

void ReadWatch::add_users(const fs::path& file) {
  files_[file] = {status_of(file).st_atime, -1};
#ifdef __linux__
  files_[file].inotify_id = inotify_add_watch(inotify_, file.c_str(), IN_ACCESS);
#endif
}

void ReadWatch::take_reports() {
#ifdef __linux__
  // Events on a file carry no name, so all have one size.
  for (inotify_event event{}; read(inotify_, &event, sizeof event) > 0;) {
    if ((event.mask & IN_ACCESS) != 0) ids_read_.insert(event.wd);
  }
#endif
}

bool ReadWatch::was_read(const fs::path& file) {
  take_reports();
  const Watched& watched = files_.at(file);
  return ids_read_.contains(watched.inotify_id) || status_of(file).st_atime != watched.last_access;
}

}  // namespace clumsy_crucible
