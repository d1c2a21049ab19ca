#include "stress/project.hpp"

#include <algorithm>
#include <array>

#include "platform/folders.hpp"
#include "platform/temporary_folder.hpp"

namespace clumsy_crucible {
namespace {

namespace fs = std::filesystem;

bool is_there(const fs::path& path) {
  std::error_code ignored;
  return fs::exists(path, ignored);
}

bool has_project_file(const fs::path& folder) {
  constexpr std::array kNames{".git",    "Cargo.toml",   "go.mod",         "node_modules",
                              "pom.xml", "package.json", "pyproject.toml", "settings.gradle"};
  return std::ranges::any_of(kNames, [&](const char* name) { return is_there(folder / name); });
}

/// Whether a real path is one where tools and their libraries are kept.
bool is_installed(const fs::path& path) {
  const std::string name = path.filename().string();
  return name == "usr" || name == "opt" || name == "nix" || name.starts_with("Program Files") ||
         is_unrelated(path) || holds_packages(path) ||
         (path.has_relative_path() && is_installed(path.parent_path()));
}

/// The length of the path at the front of `text`, or 0. A path may have spaces and other
/// separators in it, so the longest one that exists wins.
std::size_t length_of_path(std::string_view text, std::string_view separators) {
  constexpr int kMostPieces = 8;
  std::size_t length = 0;
  std::size_t end = 0;
  for (int piece = 0; piece < kMostPieces && end < text.size(); ++piece) {
    end = std::min(text.find_first_of(separators, end + 1), text.size());
    const fs::path path = to_path(text.substr(0, end));
    if (is_there(path) || (piece == 0 && path.is_absolute())) length = end;
  }
  return length;
}

}  // namespace

bool is_inside(const fs::path& path, const fs::path& folder) {
  // Some systems ignore case, so names that differ may still be one folder.
  std::error_code ignored;
  return path == folder || fs::equivalent(path, folder, ignored) ||
         (path.has_relative_path() && is_inside(path.parent_path(), folder));
}

std::vector<fs::path> project_folders(const fs::path& folder) {
  // With no sign of a project, allow for shared code in a layout such as aoc/2023/17.
  constexpr std::size_t kLevelsWithoutSign = 3;
  std::vector<fs::path> folders{folder};
  std::size_t count = 1;
  while (!is_there(folders.back() / ".git") && !is_common_folder(folders.back()) &&
         !is_common_folder(folders.back().parent_path())) {
    folders.push_back(folders.back().parent_path());
    if (folders.size() <= kLevelsWithoutSign || has_project_file(folders.back())) {
      count = folders.size();
    }
  }
  folders.resize(count);
  return folders;
}

std::vector<fs::path> project_of(const std::vector<std::string>& command) {
  std::vector<fs::path> folders = project_folders(fs::canonical("."));
  for (const fs::path& path : paths_named_in(command)) {
    std::error_code error;
    const fs::path real = fs::canonical(path, error);
    if (!fs::is_regular_file(real, error) || is_program(real) || is_installed(real)) continue;
    for (const fs::path& folder : project_folders(real.parent_path())) {
      if (!is_common_folder(folder) && std::ranges::count(folders, folder) == 0)
        folders.push_back(folder);
    }
  }
  return folders;
}

bool is_program(const fs::path& path) {
  std::error_code ignored;
  const fs::file_status status = fs::status(path, ignored);
  return is_regular_file(status) &&
         (status.permissions() & fs::perms::owner_exec) != fs::perms::none;
}

bool holds_packages(const fs::path& folder) {
  return folder.filename() == "node_modules" || is_there(folder / "pyvenv.cfg") ||
         is_there(folder / "conda-meta");
}

bool is_unrelated(const fs::path& path) {
  const std::string name = path.filename().string();
  return name == ".git" ||
         (name.starts_with(TemporaryFolder::kNamePrefix) && is_there(path / "stderr")) ||
         ((name.starts_with('.') || name == "AppData" || name == "Library") &&
          is_common_folder(path.parent_path())) ||
         path == "/proc" || path == "/sys" || path == "/dev";
}

std::vector<fs::directory_entry> entries_below(const fs::path& folder, std::size_t most) {
  std::vector<fs::directory_entry> found;
  const auto add_entries_of = [&](const fs::path& parent) {
    std::error_code error;
    for (fs::directory_iterator entry(parent, error); entry != end(entry) && found.size() < most;
         entry.increment(error)) {
      if (!is_unrelated(entry->path())) found.push_back(*entry);
    }
  };
  add_entries_of(folder);
  for (std::size_t i = 0; i < found.size() && found.size() < most; ++i) {
    std::error_code ignored;
    const fs::directory_entry entry = found[i];
    if (entry.is_directory(ignored) && !holds_packages(entry)) add_entries_of(entry);
  }
  return found;
}

std::string replace_paths(const std::string& word,
                          const std::function<std::string(const std::string&)>& replace) {
  constexpr std::string_view kSeparators = " \t\n\"'`=,:;&|<>()";
  std::string result;
  for (std::size_t at = 0; at < word.size();) {
    const auto is_separator = [&](std::size_t i) {
      return kSeparators.find(word[i]) != std::string_view::npos;
    };
    const bool may_begin = !is_separator(at) && (at == 0 || is_separator(at - 1));
    const std::size_t length =
        may_begin ? length_of_path(std::string_view(word).substr(at), kSeparators) : 0;
    result += length > 0 ? replace(word.substr(at, length)) : word.substr(at, 1);
    at += std::max<std::size_t>(length, 1);
  }
  return result;
}

std::vector<fs::path> paths_named_in(const std::vector<std::string>& command) {
  std::vector<fs::path> paths;
  for (const std::string& word : command) {
    replace_paths(word, [&](const std::string& path) {
      if (is_there(to_path(path))) paths.push_back(to_path(path));
      return path;
    });
  }
  return paths;
}

}  // namespace clumsy_crucible
