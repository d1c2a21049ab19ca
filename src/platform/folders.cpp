#include "platform/folders.hpp"

#include <algorithm>
#include <array>
#include <cerrno>
#include <system_error>

#include "platform/files.hpp"
#include "platform/system.hpp"

namespace clumsy_crucible {

namespace fs = std::filesystem;

std::vector<fs::directory_entry> entries_of(const fs::path& folder) {
  std::vector<fs::directory_entry> entries;
  std::error_code error;
  for (fs::directory_iterator entry(folder, error); entry != end(entry); entry.increment(error)) {
    entries.push_back(*entry);
  }
  std::ranges::sort(
      entries, {}, [](auto& entry) -> auto& { return entry.path().native(); });
  return entries;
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
    throw std::system_error(errno, std::generic_category(), "cannot write a temporary file");
  }
}

bool is_common_folder(const fs::path& folder) {
  std::error_code error;
  const auto is = [&](const fs::path& other) { return folder == fs::canonical(other, error); };
  const bool is_sticky =
      (fs::status(folder, error).permissions() & fs::perms::sticky_bit) != fs::perms::none;
  return is_sticky || !folder.has_relative_path() || is(fs::temp_directory_path(error)) ||
         is(to_path(environment_variable("HOME"))) ||
         is(to_path(environment_variable("USERPROFILE")));
}

}  // namespace clumsy_crucible
