#include "platform/folders.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <stdexcept>

#include "platform/files.hpp"
#include "platform/system.hpp"

namespace clumsy_crucible {
namespace {

constexpr const char* kTemporaryVariable = kIsWindows ? "TMP" : "TMPDIR";

bool is_too_long(const fs::path& folder) {
  constexpr std::size_t kLongestFolderOnWindows = 247;
  return kIsWindows && folder.native().size() > kLongestFolderOnWindows;
}

}  // namespace

bool is_full(const fs::path& path) {
  return path.is_absolute() || (kIsWindows && path.string().find_first_not_of("/\\") == 2);
}

fs::file_status status_at(const fs::path& path) {
  std::error_code ignored;
  return fs::status(path, ignored);
}

std::vector<fs::path> entries_of(const fs::path& folder) {
  std::vector<fs::path> entries;
  // MinGW would list some other folder.
  if (is_too_long(folder)) return entries;
  std::error_code error;
  for (fs::directory_iterator entry(folder, error); entry != end(entry); entry.increment(error)) {
    entries.push_back(*entry);
  }
  std::sort(entries.begin(), entries.end());
  return entries;
}

fs::path home_folder() {
  const fs::path home = to_path(environment_variable(kIsWindows ? "USERPROFILE" : "HOME"));
  return is_full(home) ? real_path(home) : fs::path();
}

fs::path temporary_files_folder() {
  std::error_code error;
  const fs::path folder = fs::temp_directory_path(error);
  if (!error) return real_path(folder);
  throw std::runtime_error(
      fmt::format("the temporary folder, '{0}', is missing or is not a folder. Set {1} to one that "
                  "exists.",
                  environment_variable(kTemporaryVariable), kTemporaryVariable));
}

bool is_common_folder(const fs::path& folder) {
  const fs::file_status status = status_at(folder);
  // Windows has no sticky bit to mark a shared folder such as C:\Temp, so we go by its name.
  return (exists(status) && (status.permissions() & fs::perms::sticky_bit) != fs::perms::none) ||
         folder.relative_path() == "tmp" || folder.relative_path() == "Temp" ||
         !folder.has_relative_path() || !is_full(folder.parent_path()) || folder == "/usr" ||
         folder == "/usr/local" || folder == temporary_files_folder() ||
         std::ranges::count(std::array{home_folder(), home_folder().parent_path()}, folder) > 0;
}

std::string head_of_file(const fs::path& path, std::size_t most_bytes) {
  const File file = open_to_read(path.string());
  std::string text;
  std::array<char, 4096> block{};
  while (file && text.size() < most_bytes) {
    const std::size_t wanted = std::min(block.size(), most_bytes - text.size());
    const std::size_t count = std::fread(block.data(), 1, wanted, file.get());
    if (count == 0) break;
    text.append(block.data(), count);
  }
  return text;
}

void write_file(const fs::path& path, std::string_view text) {
  const File file(std::fopen(path.string().c_str(), "wb"), &std::fclose);
  if (!file || std::fwrite(text.data(), 1, text.size(), file.get()) != text.size() ||
      std::fflush(file.get()) != 0) {
    fail_to_write(path, {errno, std::generic_category()});
  }
}

void make_folders(const fs::path& path) {
  std::error_code error;
  if (!fs::create_directories(path, error) && error) fail_to_write(path, error);
}

void fail_to_write(const fs::path& path, std::error_code error) {
  throw std::runtime_error(fmt::format(
      "cannot write in the temporary folder: {}\n  {}\nSet {} to a folder with {}.",
      is_too_long(path) ? "the path is too long for Windows" : error.message(), path.string(),
      kTemporaryVariable, is_too_long(path) ? "a shorter path" : "more free space"));
}

}  // namespace clumsy_crucible
