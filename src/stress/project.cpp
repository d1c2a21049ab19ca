#include "stress/project.hpp"

#include <algorithm>
#include <array>

namespace clumsy_crucible {
namespace {

bool is_top_of_project(const fs::path& folder) {
  constexpr std::array kSigns{".git",         "Cargo.toml",      "go.mod",
                              "node_modules", "package.json",    "pom.xml",
                              "setup.py",     "settings.gradle", "pyproject.toml"};
  return std::ranges::any_of(kSigns, [&](const char* name) { return is_there(folder / name); });
}

/// Whether it is where tools and their libraries are kept.
bool is_installed(const fs::path& path) {
  return is_named(path, {"usr", "opt", "nix", "Program Files", "Program Files (x86)"}) ||
         is_unrelated(path) || holds_packages(path) || is_there(path / "pyvenv.cfg");
}

/// Adds `start` and the folders above it: to `sure` as far as the top of their project, and to
/// `unsure` as far as shared code may be in a layout such as aoc/2023/17.
void add_folders(const fs::path& start, std::vector<fs::path>& sure,
                 std::vector<fs::path>& unsure) {
  constexpr std::ptrdiff_t kLevelsOfSharedCode = 3;
  std::vector<fs::path> chain{start};
  std::ptrdiff_t top = 1;
  while (!is_there(chain.back() / ".git") && !is_common_folder(chain.back()) &&
         !is_common_folder(chain.back().parent_path())) {
    chain.push_back(chain.back().parent_path());
    if (is_top_of_project(chain.back())) top = std::ssize(chain);
  }
  sure.insert(sure.end(), chain.begin(), chain.begin() + top);
  for (; top < std::min(kLevelsOfSharedCode, std::ssize(chain)); ++top)
    unsure.push_back(chain[top]);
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
    if (is_there(path) || (piece == 0 && is_full(path))) length = end;
  }
  return length;
}

}  // namespace

Project::Project(const std::vector<std::string>& command, const fs::path& its_input) {
  add_folders(real_path("."), folders, nearby);
  if (!its_input.empty()) {
    input = real_path(its_input);
    add_folders(is_common_folder(input.parent_path()) ? input : input.parent_path(), nearby,
                nearby);
  }
  for (const std::string& word : command) {
    replace_paths(word, [&](const std::string& path) {
      if (is_there(to_path(path))) named.push_back(to_path(path));
      return path;
    });
  }
  for (const fs::path& path : named) {
    const fs::path real = real_path(path);
    if (is_regular_file(status_at(real)) && !is_program(real) &&
        !is_common_folder(real.parent_path()) &&
        std::ranges::none_of(and_above(real), is_installed)) {
      add_folders(real.parent_path(), folders, nearby);
    }
  }
  std::erase_if(named,
                [&](const fs::path& path) { return is_full(path) && !holds(real_path(path)); });
  std::ranges::stable_sort(nearby, std::greater(), [](auto& one) { return and_above(one).size(); });
}

bool Project::holds(const fs::path& path) const {
  const auto is_in = [&](const fs::path& part) {
    return is_inside(path, part) &&
           (path == part || path.parent_path() == part || !is_common_folder(part));
  };
  return std::ranges::any_of(folders, is_in) || std::ranges::any_of(nearby, is_in);
}

bool Project::owns(const fs::path& path) const {
  const auto is_tool = [&](const fs::path& folder) {
    const bool is_ours = is_inside(folders.front(), folder) || is_inside(input, folder);
    return (!is_ours || is_common_folder(folder)) && is_large_folder(folder);
  };
  const fs::path bin = is_directory(status_at(path)) ? path : path.parent_path();
  return holds(path) && !is_unrelated(path) && !is_common_folder(path) && !is_tool(path) &&
         !(bin.filename() == "bin" && is_tool(bin.parent_path()));
}

bool is_inside(const fs::path& path, const fs::path& folder) {
  return std::mismatch(folder.begin(), folder.end(), path.begin(), path.end()).first ==
         folder.end();
}

std::vector<fs::path> and_above(const fs::path& path) {
  std::vector<fs::path> paths{path};
  while (paths.back().has_relative_path() && is_full(paths.back().parent_path())) {
    paths.push_back(paths.back().parent_path());
  }
  return paths;
}

std::string from_here(const fs::path& path) {
  return path.lexically_proximate(real_path(".")).generic_string();
}

bool is_named(const fs::path& path, std::initializer_list<std::string_view> names) {
  return std::ranges::count(names, path.filename().string()) > 0;
}

bool is_program(const fs::path& path) {
  const fs::file_status status = status_at(path);
  return is_regular_file(status) &&
         (status.permissions() & fs::perms::owner_exec) != fs::perms::none;
}

std::intmax_t cost_of(const fs::path& file) {
  constexpr std::uintmax_t kBytesOfSmallFile = 64 << 10;
  std::error_code error;
  const std::uintmax_t bytes = fs::file_size(file, error);
  return error ? 1 : 1 + static_cast<std::intmax_t>(bytes / kBytesOfSmallFile);
}

bool is_large_folder(const fs::path& path) {
  std::intmax_t cost = 0;
  for (const fs::path& entry : entries_below(path, kLargeFolder)) cost += cost_of(entry);
  return cost >= kLargeFolder;
}

bool holds_packages(const fs::path& folder) {
  return is_named(folder, {"node_modules", "site-packages"}) || is_there(folder / "conda-meta");
}

bool is_unrelated(const fs::path& path) {
  const std::string name = path.filename().string();
  const bool is_ours = name.starts_with(TemporaryFolder::kNamePrefix) && is_there(path / "room");
  const bool is_private = (name.starts_with('.') || name == "AppData" || name == "Library") &&
                          is_common_folder(path.parent_path());
  return name == ".git" || is_ours || is_private || path == "/proc" || path == "/sys" ||
         path == "/dev";
}

std::vector<fs::path> entries_below(const fs::path& folder, std::size_t most) {
  std::vector<fs::path> found{folder};
  for (std::size_t i = 0; i < found.size() && found.size() <= most; ++i) {
    if (!is_directory(status_at(found[i])) || (i > 0 && holds_packages(found[i]))) continue;
    for (const fs::path& entry : entries_of(found[i])) {
      if (found.size() <= most && !is_unrelated(entry)) found.push_back(entry);
    }
  }
  return {found.begin() + 1, found.end()};
}

std::string replace_paths(const std::string& text,
                          const std::function<std::string(const std::string&)>& replace) {
  constexpr std::string_view kSeparators = " \t\n\"'`=,:;&|<>()";
  const auto is_separator = [&](std::size_t i) { return kSeparators.find(text[i]) != text.npos; };
  std::string result;
  for (std::size_t at = 0; at < text.size();) {
    // Windows would take the rest of a URL for a server, and call it.
    const bool may_begin =
        !is_separator(at) &&
        (at == 0 || (is_separator(at - 1) && text.compare(at - 1, 3, "://") != 0));
    const std::size_t length =
        may_begin ? length_of_path(std::string_view(text).substr(at), kSeparators) : 0;
    result += length > 0 ? replace(text.substr(at, length)) : text.substr(at, 1);
    at += std::max<std::size_t>(length, 1);
  }
  return result;
}

}  // namespace clumsy_crucible
