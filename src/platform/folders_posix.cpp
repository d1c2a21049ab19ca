#include <fcntl.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstdio>
#include <cstdlib>

#include "platform/folders.hpp"

namespace clumsy_crucible {

fs::path real_path(const fs::path& path) {
  std::error_code error;
  const fs::path real = fs::weakly_canonical(full_path(path), error);
  return error ? full_path(path).lexically_normal() : real;
}

bool is_link(const fs::path& path) {
  std::error_code ignored;
  return fs::is_symlink(path, ignored);
}

bool make_link(const fs::path& target, const fs::path& link) {
  return symlink(target.c_str(), link.c_str()) == 0;
}

void remove_tree(const fs::path& path) {
  if (!is_link(path) && is_directory(status_at(path))) {
    chmod(path.c_str(), S_IRWXU);
    for (const fs::path& entry : entries_of(path)) remove_tree(entry);
  }
  std::remove(path.c_str());
}

/// The cleaner is a shell that removes the folder when its input ends. We hold the other end of
/// that pipe, and so does the keeper of each Process, so it ends when we and the solver are gone.
TemporaryFolder::TemporaryFolder() {
  constexpr const char* kCleaner = R"(read -r _; exec 2>/dev/null
    find "$FOLDER" -type d ! -perm -700 -exec chmod 700 {} \;; rm -rf "$FOLDER")";
  std::string name = temporary_files_folder() / std::string(kNamePrefix).append("XXXXXX");
  if (mkdtemp(name.data()) == nullptr) fail_to_write(name, {errno, std::generic_category()});
  path_ = real_path(name);

  std::array<int, 2> ends{};
  if (pipe(ends.data()) != 0) return;
  pipe_to_cleaner_ = ends[1];
  fcntl(pipe_to_cleaner_, F_SETFD, FD_CLOEXEC);
  cleaner_ = fork();
  if (cleaner_ == 0) {
    setsid();
    dup2(ends[0], STDIN_FILENO);
    setenv("FOLDER", path_.c_str(), 1);
    execl("/bin/sh", "sh", "-c", kCleaner, nullptr);
    _exit(1);
  }
  close(ends[0]);
}

TemporaryFolder::~TemporaryFolder() {
  remove_tree(path_);
  close(pipe_to_cleaner_);
  if (cleaner_ > 0) waitpid(cleaner_, nullptr, 0);
}

}  // namespace clumsy_crucible
