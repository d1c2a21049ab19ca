// What we can tell of the user's project from its folders and its command.
#pragma once

#include <cstddef>
#include <filesystem>
#include <functional>
#include <string>
#include <vector>

namespace clumsy_crucible {

bool is_inside(const std::filesystem::path& path, const std::filesystem::path& folder);

/// `folder` and the folders above it that seem to belong to the same project, from the inside out.
std::vector<std::filesystem::path> project_folders(const std::filesystem::path& folder);

/// The project_folders() of the current folder, and then those of each source that `command` names.
std::vector<std::filesystem::path> project_of(const std::vector<std::string>& command);

bool is_program(const std::filesystem::path& path);

/// Whether it holds installed packages, as node_modules and a Python environment do.
bool holds_packages(const std::filesystem::path& folder);

/// Whether it is no part of any solver: a history, a temporary folder of ours, or private settings.
bool is_unrelated(const std::filesystem::path& path);

/// What is below `folder`, level by level, without the insides of packages. At most `most` entries.
std::vector<std::filesystem::directory_entry> entries_below(const std::filesystem::path& folder,
                                                            std::size_t most);

/// Finds the paths in one word of a command, which may be a whole script, and puts what `replace`
/// returns in the place of each. A path is one that exists, or an absolute one.
std::string replace_paths(const std::string& word,
                          const std::function<std::string(const std::string&)>& replace);

/// The files and folders that exist and that the command names, as it names them.
std::vector<std::filesystem::path> paths_named_in(const std::vector<std::string>& command);

}  // namespace clumsy_crucible
