#pragma once

#include <deque>
#include <map>
#include <set>

#include "debugger/stress/paths.hpp"

namespace clumsy_crucible {

/// The size and time of each file in some folders.
using FileStamps = std::map<fs::path, std::pair<std::uintmax_t, fs::file_time_type>>;

/// What was changed, made or removed.
std::set<fs::path> changes_between(const FileStamps& before, const FileStamps& after);

/// A copy of the user's project and settings, in which a solver may read and write as it likes.
///
/// /home/me/aoc is copied to ROOT/home/me/aoc, so every relative path and every link leads to the
/// same file as before. Files are real copies, because a write would go through a link. Only large
/// folders that belong to tools are links. Paths here are real ones, unless a comment says
/// otherwise.
class ScratchCopy {
 public:
  /// It begins with the current folder.
  explicit ScratchCopy(const TemporaryFolder& folder);

  const fs::path& root() const { return root_; }
  fs::path copy_of(const fs::path& path) const;

  /// Copies a folder, and the repository that it is in.
  void add_project(const fs::path& folder);
  /// Copies a file, which need not exist, and the way to it. `path` may go through links.
  void add_file(const fs::path& path);
  /// For a folder of settings or caches: what is small in it is copied, large tools are linked, and
  /// other large folders are left empty, because the solver may keep a cache there.
  void add_settings(const fs::path& folder);
  /// Copies what was left out, or else one more folder above. False if there is nothing more.
  bool widen();
  /// The last resort for a solver that fails: fills some of the folders that add_settings() left
  /// empty. False if there are no more.
  bool fill_empty_folders();

  /// Whether it is an installed program or a part of one, which must stay where it is.
  bool is_tool(const fs::path& path) const;

  /// The user's files that were copied, in that order.
  const std::vector<fs::path>& files() const { return files_; }

  /// Replaces a file's copy, so that any build tool sees that it has changed.
  void write(const fs::path& path, std::string_view text);

  /// Puts the user's own paths back in what a solver printed.
  std::string with_real_paths(std::string_view text) const;

  FileStamps stamps_of_originals() const;
  FileStamps stamps_of_copies() const;

 private:
  /// What to do with a large folder. The first is for the project, and the others for settings.
  enum class Large : std::uint8_t { kCopyLast, kLinkIfTool, kLink };

  void make_real_folder(const fs::path& folder);
  void add_entries(const fs::path& folder, Large large);
  void add(const fs::path& path, Large large);
  void copy(const fs::path& path, Large large);
  void copy_link(const fs::path& link, Large large);
  void copy_waiting();
  bool fill(const std::vector<fs::path>& paths, Large large);
  void link_packages(const fs::path& folder);

  const TemporaryFolder& folder_;
  fs::path root_ = folder_.path() / "copy";
  std::vector<fs::path> projects_;
  std::vector<fs::path> files_;
  std::set<fs::path> handled_;
  /// The user's folders in which a change is the solver's doing, as far as we can tell.
  std::set<fs::path> watched_;
  /// Large parts of the project, which are copied after the small ones.
  std::deque<fs::path> waiting_;
  /// What widen() may add: what did not fit in the allowance, and the folders above the project.
  std::deque<fs::path> left_out_;
  std::set<fs::path> above_;
  /// Large folders among the settings, whose copies are empty, and large files, which have none.
  std::set<fs::path> unfilled_;
  int levels_filled_ = 0;
  bool has_widened_ = false;
  bool has_documents_ = false;
  /// What may still be copied, counted in small files.
  std::int64_t allowance_ = 0;
  fs::file_time_type last_write_ = fs::file_time_type::min();
};

}  // namespace clumsy_crucible
