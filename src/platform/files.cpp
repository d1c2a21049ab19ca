#include "platform/files.hpp"

#include <sys/stat.h>

#include <cerrno>

namespace clumsy_crucible {

File open_to_read(const std::string& path) {
  File file(std::fopen(path.c_str(), "rb"), &std::fclose);
  // Windows calls a name that no file could have invalid, and denies access to a folder.
  if (!file && errno == EINVAL) errno = ENOENT;
  if (struct stat status{}; !file && errno == EACCES) {
    errno = stat(path.c_str(), &status) == 0 && S_ISDIR(status.st_mode) ? EISDIR : EACCES;
  }
  return file;
}

std::size_t known_size_of(std::FILE* file) {
  struct stat status {};
  return fstat(fileno(file), &status) == 0 && S_ISREG(status.st_mode) ? status.st_size : 0;
}

}  // namespace clumsy_crucible
