// What we can tell of a file or folder from its path and its size.
#pragma once

#include <cstdint>
#include <functional>

#include "platform/folders.hpp"

namespace clumsy_crucible {

/// Both are real paths.
bool is_inside(const fs::path& path, const fs::path& folder);

/// `path` and the folders above it, from the inside out.
std::vector<fs::path> path_and_parents(const fs::path& path);

/// How the user would write a real path.
std::string name_for_user(const fs::path& path);

/// `names` are in lower case, with spaces between them.
bool is_named(const fs::path& path, std::string_view names);

/// `word` is in lower case.
bool contains_any_case(std::string_view text, std::string_view word);

/// Whether the name of a file or a variable has "aoc" or "advent" in it.
bool mentions_puzzle(std::string_view name);

/// Whether it holds installed packages, as node_modules does.
bool holds_packages(const fs::path& folder);

/// What it costs to copy a file or a folder, counted in small files. It stops counting at `most`.
std::int64_t cost_to_copy(const fs::path& path, std::int64_t most);

/// Finds the paths in a text, which may be a whole script, and puts what `replace` returns in the
/// place of each. A path is one that exists, or a full one.
std::string replace_paths(const std::string& text,
                          const std::function<std::string(const std::string&)>& replace);

}  // namespace clumsy_crucible
