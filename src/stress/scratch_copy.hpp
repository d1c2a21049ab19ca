#pragma once

#include <deque>
#include <map>
#include <optional>
#include <set>

#include "platform/process.hpp"
#include "stress/project.hpp"

namespace clumsy_crucible {

/// A copy of the user's project, in which a solver may read and write as it likes.
///
/// /home/me/aoc is copied to ROOT/home/me/aoc, so every relative path and every link leads to the
/// same file as before. Files are real copies, because a write would go through a link. Only
/// installed packages are links, where there are many.
class ScratchCopy {
 public:
  /// The size and time of each of the user's own files, in the folders that the copy stands for.
  using Snapshot = std::map<fs::path, std::pair<std::uintmax_t, fs::file_time_type>>;

  /// `inputs` are full paths, and need not exist.
  ScratchCopy(const TemporaryFolder& folder, Project project, const std::vector<fs::path>& inputs);

  const fs::path& root() const { return root_; }
  const Project& project() const { return project_; }

  /// Where a real path is in the copy.
  fs::path copy_of(const fs::path& real) const;

  /// Copies more real paths, in order. Each call has a limit, so large things may be left out.
  void add(const std::vector<fs::path>& paths);

  /// Adds the next of the project's nearby folders that has anything new. False if there is none.
  bool widen();

  /// Replaces an input's copy, so that any build tool sees that it has changed.
  void write(const fs::path& place, std::string_view text);

  /// Puts the user's own paths back in what a solver printed.
  std::string with_real_paths(const std::string& text) const;

  Snapshot snapshot() const;

  /// The first thing that the copy lacks.
  const std::optional<fs::path>& left_out() const { return left_out_; }

 private:
  void make_way_to(const fs::path& path);
  void consider(const fs::path& path);
  void copy(const fs::path& path);
  bool stays_in_place(const fs::path& real) const;
  bool link_in_copy(const fs::path& link);
  void copy_file(const fs::path& file);
  void link_packages(const fs::path& folder);

  const TemporaryFolder& folder_;
  fs::path root_ = folder_.path() / "copy";
  Project project_;
  std::set<fs::path> done_;
  std::set<fs::path> watched_;
  /// What waits until everything small is copied, and what waits longer still.
  std::deque<fs::path> large_folders_;
  std::deque<fs::path> bulk_;
  /// What may still be copied, counted in small files.
  std::intmax_t allowance_ = 0;
  std::optional<fs::path> left_out_;
  fs::file_time_type last_write_ = fs::file_time_type::min();
};

/// The user's command, with all that leads it to the project turned to the copy: paths in its words
/// and its variables, links on PATH, and the settings of Cargo and Python. What those lead to is
/// added to the copy. It is in redirect.cpp.
Launch redirected_into(ScratchCopy& copy, const std::vector<std::string>& command);

}  // namespace clumsy_crucible
