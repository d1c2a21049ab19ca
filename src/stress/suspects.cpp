#include "stress/suspects.hpp"

#include <algorithm>
#include <array>
#include <set>
#include <tuple>

#include "parse/text.hpp"
#include "stress/solver.hpp"

namespace clumsy_crucible {
namespace {

constexpr std::size_t kMostSuspects = 100;
constexpr std::size_t kMostBytes = 4 << 20;

bool mentions_any(std::string_view text, std::initializer_list<std::string_view> words) {
  return std::ranges::any_of(words, [&](auto word) { return text.find(word) != text.npos; });
}

/// The project's small files, nearest first.
std::vector<fs::path> small_files_nearby(const Project& project) {
  constexpr std::size_t kMostEntries = 1500;
  std::vector<fs::path> files;
  std::set<fs::path> seen;
  for (const auto* folders : {&project.folders, &project.nearby}) {
    for (const fs::path& folder : *folders) {
      for (const fs::path& path : entries_below(folder, kMostEntries)) {
        std::error_code error;
        if (fs::file_size(path, error) <= kMostBytes && seen.insert(path).second)
          files.push_back(path);
      }
    }
  }
  return files;
}

bool holds_a_grid(const fs::path& file) {
  // A quick look first, as most files are something else.
  const std::string head = head_of_file(file, 200);
  if (std::ranges::count_if(head, is_digit) * 2 <= std::ssize(head)) return false;
  const std::optional<Grid> grid = grid_in_text(head_of_file(file, kMostBytes));
  return grid && grid->rows() > 1 && grid->cols() > 1;
}

bool could_name_an_input(std::string_view text) {
  if (text.size() > 250 || mentions_any(text, {"*", "?", "{", "(", "=", ";", "$", "<", "\t"})) {
    return false;
  }
  const std::string_view name = text.substr(text.find_last_of("/\\") + 1);
  const std::size_t dot = name.rfind('.');
  if (dot == name.npos) {
    return name == "in" || (!name.empty() && mentions_any(text, {"input", "data", "17"}));
  }
  return std::ranges::count(std::array<std::string_view, 5>{"txt", "in", "input", "dat", "data"},
                            name.substr(dot + 1)) > 0;
}

/// Whether nothing is there, and a file could be.
bool is_vacant(const fs::path& path) {
  std::error_code error;
  return !fs::exists(fs::status(path, error)) && error == std::errc::no_such_file_or_directory;
}

std::vector<fs::path> input_names_in(std::string_view text, std::string_view separators) {
  std::vector<fs::path> names;
  while (!text.empty()) {
    std::string piece(text.substr(0, text.find_first_of(separators)));
    text.remove_prefix(std::min(piece.size() + 1, text.size()));
    if (piece.ends_with(':')) piece.pop_back();
    // A format, such as inputs/day{:02}.txt, is most likely filled in with the day.
    if (const std::size_t open = piece.find('{'), close = piece.find('}');
        open < close && close != piece.npos) {
      piece.replace(open, close - open + 1, "17");
    }
    try {
      if (could_name_an_input(piece)) names.push_back(to_path(piece));
    } catch (const fs::filesystem_error&) {
      continue;  // On Windows, bytes that are not UTF-8 are no path.
    }
  }
  return names;
}

}  // namespace

std::vector<fs::path> grid_files_nearby(const Project& project) {
  std::vector<fs::path> files = small_files_nearby(project);
  std::erase_if(files, [](const fs::path& file) { return !holds_a_grid(file); });
  sort_by_likelihood(files);
  files.resize(std::min(files.size(), kMostSuspects));
  return files;
}

bool is_real_input(const fs::path& file) {
  std::error_code error;
  return fs::file_size(file, error) > 400 && !error;
}

bool tells_of_missing_file(std::string_view errors) {
  return mentions_any(errors, {"o such file", "NoSuchFile", "FileNotFound", "DirectoryNotFound",
                               "cannot find the file", "cannot find the path", "kind: NotFound"});
}

std::vector<fs::path> missing_inputs_in(std::string_view errors) {
  errors = errors.substr(0, 1 << 16);
  std::vector<fs::path> names = input_names_in(errors, "\"'`\r\n");
  std::ranges::copy(input_names_in(errors, "\"'`\r\n ,()"), std::back_inserter(names));
  std::erase_if(names, [](const fs::path& name) { return !is_vacant(name); });
  names.resize(std::min(names.size(), kMostSuspects));
  return names;
}

std::vector<fs::path> missing_inputs_in_source(const Project& project) {
  constexpr std::size_t kMostSources = 40;
  std::vector<fs::path> sources = small_files_nearby(project);
  std::stable_partition(sources.begin(), sources.end(), [](const fs::path& source) {
    return mentions_any(from_here(source), {"17", "main"});
  });
  std::ranges::copy(project.named, std::inserter(sources, sources.begin()));
  sources.resize(std::min(sources.size(), kMostSources));

  std::vector<fs::path> paths{full_path("input.txt"), full_path("input")};
  for (const fs::path& source : sources) {
    const std::string text =
        is_regular_file(status_at(source)) ? head_of_file(source, 1 << 16) : "";
    if (text.find('\0') != text.npos) continue;
    // day17.js may open day17.txt, and never spell that out.
    paths.push_back(full_path(source).replace_extension(".txt"));
    for (const fs::path& name : input_names_in(text, "\"'`\r\n")) {
      if (mentions_any(name.string(), {" ", ":", ","})) continue;
      paths.push_back(full_path(name));
      paths.push_back(full_path(source).parent_path() / name.relative_path());
    }
  }
  std::erase_if(paths, [](const fs::path& path) { return !is_vacant(path); });
  paths.resize(std::min(paths.size(), kMostSuspects));
  return paths;
}

void sort_by_likelihood(std::vector<fs::path>& files) {
  const fs::path here = real_path(".");
  std::ranges::stable_sort(files, std::greater(), [&](const fs::path& file) {
    const std::string path = file.lexically_proximate(here).string();
    const bool is_example =
        mentions_any(file.filename().string(), {"ample", "test", "demo", "small"});
    return std::tuple(is_real_input(file), !is_example, mentions_any(path, {"17"}));
  });
}

}  // namespace clumsy_crucible
