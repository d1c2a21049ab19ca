#include <fcntl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstdlib>
#include <string>
#include <system_error>

#include "platform/temporary_folder.hpp"

namespace clumsy_crucible {

namespace fs = std::filesystem;

/// A shell that removes the folder when its input ends. We hold the other end of that pipe, and so
/// does the keeper of a Process, so it ends when we and the solver are gone.
struct TemporaryFolder::Cleaner {
  explicit Cleaner(const fs::path& folder) {
    std::array<int, 2> ends{};
    if (pipe(ends.data()) != 0) return;
    pipe_end = ends[1];
    fcntl(pipe_end, F_SETFD, FD_CLOEXEC);
    shell = fork();
    if (shell == 0) {
      setsid();
      dup2(ends[0], STDIN_FILENO);
      setenv("FOLDER", folder.c_str(), 1);
      execl("/bin/sh", "sh", "-c", R"(read -r _; rm -rf "$FOLDER" 2>/dev/null)", nullptr);
      _exit(1);
    }
    close(ends[0]);
  }

  int pipe_end = -1;
  pid_t shell = -1;
};

TemporaryFolder::TemporaryFolder() {
  std::string name = fs::temp_directory_path() / std::string(kNamePrefix).append("XXXXXX");
  if (mkdtemp(name.data()) == nullptr) {
    throw std::system_error(errno, std::generic_category(), "cannot make a temporary folder");
  }
  path_ = fs::canonical(name);
  cleaner_ = std::make_unique<Cleaner>(path_);
}

TemporaryFolder::~TemporaryFolder() {
  std::error_code ignored;
  fs::remove_all(path_, ignored);
  close(cleaner_->pipe_end);
  if (cleaner_->shell > 0) waitpid(cleaner_->shell, nullptr, 0);
}

bool link_folder(const fs::path& target, const fs::path& link) {
  return symlink(target.c_str(), link.c_str()) == 0;
}

}  // namespace clumsy_crucible
