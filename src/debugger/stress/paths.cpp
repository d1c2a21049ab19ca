#include "debugger/stress/paths.hpp"

#include <algorithm>

#include "solver/parse/text.hpp"

namespace clumsy_crucible {
namespace {

constexpr std::string_view kAroundPaths = " \t\n\"'`=,:;&|<>()";

/// The length of the path at the front of `text`, or 0. A path may have spaces and other
/// separators in it, so the longest one that exists wins.
std::size_t length_of_path(std::string_view text) {
  constexpr int kMostPieces = 8;
  std::size_t length = 0;
  std::size_t end = 0;
  for (int piece = 0; piece < kMostPieces && end < text.size(); ++piece) {
    end = std::min(text.find_first_of(kAroundPaths, end + 1), text.size());
    const fs::path path = to_path(text.substr(0, end));
    if (is_there(path) || (length == 0 && is_full(path))) length = end;
  }
  return length;
}

}  // namespace

bool is_inside(const fs::path& path, const fs::path& folder) {
  return std::mismatch(folder.begin(), folder.end(), path.begin(), path.end()).first ==
         folder.end();
}

std::vector<fs::path> path_and_parents(const fs::path& path) {
  std::vector<fs::path> paths{path};
  while (paths.back().has_relative_path() && is_full(paths.back().parent_path())) {
    paths.push_back(paths.back().parent_path());
  }
  return paths;
}

std::string name_for_user(const fs::path& path) {
  const std::string relative = path.lexically_proximate(real_path(".")).generic_string();
  return relative.starts_with("../../../") ? path.string() : relative;
}

bool is_named(const fs::path& path, std::string_view names) {
  return is_one_of(path.filename().string(), names);
}

bool contains_any_case(std::string_view text, std::string_view word) {
  for (; !text.empty(); text.remove_prefix(1)) {
    if (starts_with_any_case(text, word)) return true;
  }
  return false;
}

bool mentions_puzzle(std::string_view name) {
  return contains_any_case(name, "aoc") || contains_any_case(name, "advent");
}

bool holds_packages(const fs::path& folder) {
  return is_named(folder, "node_modules site-packages") || is_there(folder / "conda-meta");
}

std::int64_t cost_to_copy(const fs::path& path, std::int64_t most) {
  constexpr std::uintmax_t kBytesOfSmallFile = 64 << 10;
  std::int64_t cost = 1;
  std::error_code error;
  if (is_link(path)) return cost;
  if (const std::uintmax_t bytes = fs::file_size(path, error);
      !error && !is_directory(status_at(path))) {
    return cost + static_cast<std::int64_t>(bytes / kBytesOfSmallFile);
  }
  for (fs::directory_iterator entry(path, error); entry != end(entry) && cost < most;
       entry.increment(error)) {
    cost += cost_to_copy(*entry, most - cost);
  }
  return cost;
}

std::string replace_paths(const std::string& text,
                          const std::function<std::string(const std::string&)>& replace) {
  const auto is_separator = [&](std::size_t i) { return kAroundPaths.find(text[i]) != kNowhere; };
  std::string result;
  for (std::size_t at = 0; at < text.size();) {
    // Windows would take the rest of a URL for a server, and call it.
    const bool may_begin =
        !is_separator(at) &&
        (at == 0 || (is_separator(at - 1) && text.compare(at - 1, 3, "://") != 0));
    const std::size_t length = may_begin ? length_of_path(std::string_view(text).substr(at)) : 0;
    result += length > 0 ? replace(text.substr(at, length)) : text.substr(at, 1);
    at += std::max<std::size_t>(length, 1);
  }
  return result;
}

}  // namespace clumsy_crucible
