// Paths are UTF-8 on every system.
#pragma once

#include <cstddef>
#include <cstdio>
#include <memory>
#include <string>

namespace clumsy_crucible {

using File = std::unique_ptr<std::FILE, int (*)(std::FILE*)>;

/// Null on failure, with errno set. A folder gives EISDIR, here or when it is first read.
File open_to_read(const std::string& path);

/// 0 for a pipe, a terminal or anything else that is not a plain file.
std::size_t known_size_of(std::FILE* file);

}  // namespace clumsy_crucible
