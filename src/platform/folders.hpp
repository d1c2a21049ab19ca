// Folders and whole files: what std::filesystem lacks.
#pragma once

#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace clumsy_crucible {

/// Use this for any text from the user. On Windows, a path's constructor does not read UTF-8.
inline std::filesystem::path to_path(std::string_view utf8) {
  return std::u8string(utf8.begin(), utf8.end());
}

/// Sorted by name. None if the folder cannot be read.
std::vector<std::filesystem::directory_entry> entries_of(const std::filesystem::path& folder);

/// Empty if the file cannot be read.
std::string head_of_file(const std::filesystem::path& path, std::size_t most_bytes = 1 << 20);

/// Throws std::system_error.
void write_file(const std::filesystem::path& path, std::string_view text);

/// Whether it holds everybody's things, as the root, home and temporary folders do.
bool is_common_folder(const std::filesystem::path& folder);

}  // namespace clumsy_crucible
