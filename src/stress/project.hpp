// What we can tell of the user's project from its folders and its command.
#pragma once

#include <functional>

#include "platform/folders.hpp"

namespace clumsy_crucible {

/// Every path is a real one.
struct Project {
  explicit Project(const std::vector<std::string>& command, const fs::path& its_input = {});

  /// Whether a real path is in one of `folders` or `nearby`.
  bool holds(const fs::path& path) const;

  /// Whether it holds the path as the user's own work. A tool that is installed in or near the
  /// project is known by its size. A copy of it might lack a part.
  bool owns(const fs::path& path) const;

  /// Empty if it is not known.
  fs::path input;
  /// What surely belongs: the current folder, that of each source in the command, and those above
  /// them up to the top of a repository or a package.
  std::vector<fs::path> folders;
  /// Where shared code may be, the deepest first.
  std::vector<fs::path> nearby;
  /// The files and folders that the command names by a relative path or inside the project, as it
  /// names them. These alone may go through links.
  std::vector<fs::path> named;
};

/// Both are real paths.
bool is_inside(const fs::path& path, const fs::path& folder);

/// `path` and the folders above it, from the inside out.
std::vector<fs::path> and_above(const fs::path& path);

/// How the user would write a path.
std::string from_here(const fs::path& path);

bool is_named(const fs::path& path, std::initializer_list<std::string_view> names);
bool is_program(const fs::path& path);

/// Sizes are counted in small files, of up to 64 KB.
inline constexpr std::intmax_t kLargeFile = 16;
inline constexpr std::intmax_t kLargeFolder = 500;
std::intmax_t cost_of(const fs::path& file);
bool is_large_folder(const fs::path& path);

/// Whether it holds installed packages, as node_modules does.
bool holds_packages(const fs::path& folder);

/// Whether it is no part of any solver: a history, a temporary folder of ours, or private settings.
bool is_unrelated(const fs::path& path);

/// What is below `folder`, level by level, without the insides of packages. At most `most` entries.
std::vector<fs::path> entries_below(const fs::path& folder, std::size_t most);

/// Finds the paths in a text, which may be a whole script, and puts what `replace` returns in the
/// place of each. A path is one that exists, or a full one.
std::string replace_paths(const std::string& text,
                          const std::function<std::string(const std::string&)>& replace);

}  // namespace clumsy_crucible
