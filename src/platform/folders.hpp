// Paths, folders and whole files: what std::filesystem lacks, or gets wrong with MinGW.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace clumsy_crucible {

namespace fs = std::filesystem;

/// Use this for any text from the user. On Windows, a path's constructor does not read UTF-8.
inline fs::path to_path(std::string_view utf8) { return std::u8string(utf8.begin(), utf8.end()); }

/// These stand in for is_absolute() and absolute(), which in MinGW do not know \\server\share.
bool is_full(const fs::path& path);
inline fs::path full_path(const fs::path& path) {
  return is_full(path) ? path : fs::current_path() / path;
}

/// Full, through no link, and in the letter case that the disk has. It need not exist.
fs::path real_path(const fs::path& path);

/// It does not throw: what cannot be reached does not exist.
fs::file_status status_at(const fs::path& path);
inline bool is_there(const fs::path& path) { return exists(status_at(path)); }

/// On Windows, only links to folders are seen and made. Those need no special rights.
bool is_link(const fs::path& path);
bool make_link(const fs::path& target, const fs::path& link);

/// Sorted by name. None if the folder cannot be read.
std::vector<fs::path> entries_of(const fs::path& folder);

/// Real paths. The first is empty if there is none. The second throws if there is none.
fs::path home_folder();
fs::path temporary_files_folder();

/// Whether a real path holds everybody's things, as the root, home, /usr and temporary folders do.
bool is_common_folder(const fs::path& folder);

/// Empty if the file cannot be read.
std::string head_of_file(const fs::path& path, std::size_t most_bytes = 1 << 20);

/// These are for the temporary folder. They throw std::runtime_error with advice about it.
void write_file(const fs::path& path, std::string_view text);
void make_folders(const fs::path& path);
[[noreturn]] void fail_to_write(const fs::path& path, std::error_code error);

/// Removes a file or a whole folder as far as it can, even if read-only. It follows no link.
void remove_tree(const fs::path& path);

/// A new, private folder. Except on Windows, it is removed even if our program is killed.
class TemporaryFolder {
 public:
  static constexpr std::string_view kNamePrefix = "clumsy-crucible-";

  TemporaryFolder();
  ~TemporaryFolder();
  TemporaryFolder(const TemporaryFolder&) = delete;
  TemporaryFolder& operator=(const TemporaryFolder&) = delete;

  /// A real path.
  const fs::path& path() const { return path_; }

  /// Throws if it is full. Only a write can tell, as a quota does not show in the free space.
  void require_room() const { write_file(path_ / "room", std::string(1 << 14, ' ')); }

 private:
  fs::path path_;
  [[maybe_unused]] int cleaner_ = -1;
  [[maybe_unused]] int pipe_to_cleaner_ = -1;
};

}  // namespace clumsy_crucible
