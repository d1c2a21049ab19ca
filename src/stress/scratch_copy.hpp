#pragma once

#include <deque>
#include <filesystem>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "platform/process.hpp"

namespace clumsy_crucible {

/// A copy of the user's project, in which a solver may read and write as it likes.
///
/// /home/me/aoc is copied to ROOT/home/me/aoc, so every relative path and every link leads to the
/// same file as before. Files are real copies, because a write would go through a link. The copy
/// has a limit, and what is near the current folder comes first. Only the packages in a large
/// node_modules or a Python environment are links.
class ScratchCopy {
 public:
  using Path = std::filesystem::path;

  /// `inputs` are absolute, and need not exist. They and what `command` names are always copied.
  ScratchCopy(Path root, const std::vector<Path>& inputs, const std::vector<std::string>& command);

  const Path& root() const { return root_; }

  /// Where a file of the user's is in the copy.
  Path place_of(const Path& file) const;

  /// Replaces one of the inputs, so that any build tool sees that it has changed.
  void write(const Path& input, std::string_view text) const;

  /// The same command, moved into the copy.
  Launch moved_in(Launch launch) const;

  /// Puts the user's own paths back in what a solver printed.
  std::string with_real_paths(const std::string& text) const;

  /// The first thing that the copy lacks.
  const std::optional<Path>& left_out() const { return left_out_; }

 private:
  Path copy_of(const Path& real) const;
  bool belongs_to_project(const Path& path) const;
  Path make_way_to(const Path& path, int links_followed = 0);
  void copy_project(const std::vector<Path>& starts);
  void copy_folder(const Path& folder);
  void copy_entry(const Path& path);
  void copy_link(const Path& link);
  void copy_file(const Path& file);
  void link_packages(const Path& folder);

  Path root_;
  std::map<Path, Path> places_;
  std::vector<Path> project_;
  std::set<Path> folders_copied_;
  /// What waits until everything small is copied, and what waits longer still.
  std::deque<Path> large_folders_;
  std::deque<Path> bulk_;
  /// What may still be copied, counted in small files.
  std::intmax_t allowance_ = 0;
  std::optional<Path> left_out_;
  mutable std::filesystem::file_time_type last_write_ = std::filesystem::file_time_type::min();
};

}  // namespace clumsy_crucible
