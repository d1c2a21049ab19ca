#include "debugger/stress/scratch_copy.hpp"

#include <algorithm>
#include <utility>

#include "platform/process.hpp"
#include "solver/parse/text.hpp"

namespace clumsy_crucible {
namespace {

// How much we copy at one time, and the sizes of a folder. All are counted as cost_to_copy()
// counts.
constexpr std::int64_t kProjectAllowance = 4000;
constexpr std::int64_t kSettingsAllowance = 1000;
constexpr std::int64_t kLargeInProject = 500;
constexpr std::int64_t kLargeInSettings = 100;
constexpr std::int64_t kTiny = 10;

/// No solver needs the user's keys, or another scratch copy. What CMake and Cargo keep between
/// builds has absolute paths in it, so a build from it would write in the user's own folder.
bool is_never_copied(const fs::path& path) {
  const auto is_beside = [&](const char* name) { return is_there(path.parent_path() / name); };
  return is_named(path, ".ssh .gnupg .aws") ||
         (path.filename().string().starts_with(TemporaryFolder::kNamePrefix) &&
          is_there(path / "room")) ||
         (is_named(path, "cmakecache.txt cmakefiles makefile build.ninja") &&
          is_beside("CMakeFiles")) ||
         (is_named(path, ".fingerprint build deps incremental") && is_beside(".cargo-lock"));
}

bool is_hidden(const fs::path& path) { return path.filename().string().starts_with('.'); }

bool is_installed(const fs::path& path) {
  return (is_named(path, "usr opt nix snap etc bin lib dev proc sys system windows") &&
          !path.parent_path().has_relative_path()) ||
         path.filename().string().starts_with("Program Files") || holds_packages(path) ||
         is_there(path / "pyvenv.cfg");
}

/// Permissions alone would not tell: on a Windows disk, every file may be run.
bool is_compiled(const fs::path& path) {
  return is_regular_file(status_at(path)) &&
         (status_at(path).permissions() & fs::perms::owner_exec) != fs::perms::none &&
         head_of_file(path, 64).find('\0') != kNowhere;
}

/// Whether a folder holds programs or downloaded packages. A wrong "no" costs only a few runs,
/// after which fill_empty_folders() supplies it.
bool holds_tools(const fs::path& folder) {
  constexpr std::size_t kMostFilesOpened = 30;
  const auto has = [&](const char* name) { return is_there(folder / name); };
  if (has("bin") || has("shims") || has("versions") || has("toolchains") ||
      is_named(folder,
               "bin lib programs python uv deno go go-build coursier .cargo .gem .gradle .ivy2 "
               ".julia .m2 .nuget .sbt .stack")) {
    return true;
  }
  std::vector<fs::path> entries = entries_of(folder);
  entries.resize(std::min(entries.size(), kMostFilesOpened));
  return std::ranges::any_of(entries, is_compiled);
}

bool is_in_cache(const fs::path& path) {
  return contains_any_case(path.lexically_proximate(home_folder()).string(), "cache");
}

bool is_script(const fs::path& path) {
  return is_regular_file(status_at(path)) && head_of_file(path, 2) == "#!";
}

void add_stamps(const fs::path& folder, bool goes_deeper, FileStamps& stamps) {
  std::error_code ignored;
  for (const fs::path& path : entries_of(folder)) {
    if (is_link(path) || is_never_copied(path)) continue;
    auto& stamp = stamps[path];
    if (!is_directory(status_at(path))) {
      stamp = {fs::file_size(path, ignored), fs::last_write_time(path, ignored)};
    } else if (goes_deeper) {
      add_stamps(path, true, stamps);
    }
  }
}

}  // namespace

std::set<fs::path> changes_between(const FileStamps& before, const FileStamps& after) {
  FileStamps changed;
  std::set_symmetric_difference(before.begin(), before.end(), after.begin(), after.end(),
                                std::inserter(changed, changed.end()));
  std::set<fs::path> paths;
  for (const auto& [path, stamp] : changed) paths.insert(path);
  return paths;
}

ScratchCopy::ScratchCopy(const TemporaryFolder& folder) : folder_(folder) {
  make_folders(root_);
  add_project(real_path("."));
}

fs::path ScratchCopy::copy_of(const fs::path& path) const {
  std::string drive = path.root_name().string();
  std::erase(drive, ':');
  return root_ / to_path(drive) / path.relative_path();
}

void ScratchCopy::add_project(const fs::path& folder) {
  make_real_folder(folder);
  allowance_ = kProjectAllowance;
  if (is_common_folder(folder)) {
    // Most of what it holds has nothing to do with the solver, so its folders must wait.
    for (const fs::path& path : entries_of(folder)) {
      if (is_regular_file(status_at(path))) add(path, Large::kCopyLast);
      if (is_directory(status_at(path)) && !is_hidden(path)) left_out_.push_back(path);
    }
    return copy_waiting();
  }
  std::vector<fs::path> chain = path_and_parents(folder);
  chain.erase(std::ranges::find_if(chain, is_common_folder), chain.end());
  above_.insert(chain.begin(), chain.end());
  const auto top = std::ranges::find_if(chain, [](auto& one) { return is_there(one / ".git"); });
  chain.erase(top == chain.end() ? chain.begin() + 1 : top + 1, chain.end());
  projects_.push_back(chain.back());
  for (const fs::path& nearest_first : chain) copy(nearest_first, Large::kCopyLast);
  copy_waiting();
}

void ScratchCopy::add_file(const fs::path& path) {
  const std::vector<fs::path> steps = path_and_parents(full_path(path));
  for (auto step = steps.rbegin() + 1; step != steps.rend(); ++step) {
    const fs::path name = real_path(step->parent_path()) / step->filename();
    make_real_folder(name.parent_path());
    if (!is_link(name) || real_path(name) == name) continue;
    const bool stays = (is_compiled(name) || is_script(name)) && is_tool(real_path(name));
    remove_tree(copy_of(name));
    make_link(stays ? real_path(name) : copy_of(real_path(name)), copy_of(name));
    if (stays) return;
  }
  const fs::path real = real_path(path);
  make_real_folder(real.parent_path());
  for (const fs::path& folder : path_and_parents(real.parent_path())) {
    if (is_common_folder(folder)) break;
    above_.insert(folder);
  }
  if (is_regular_file(status_at(real))) copy(real, Large::kCopyLast);
}

void ScratchCopy::add_settings(const fs::path& folder) {
  make_real_folder(folder);
  allowance_ = kSettingsAllowance;
  for (const fs::path& path : entries_of(folder)) {
    // The user's documents wait until the solver has failed without them.
    const bool waits = folder == home_folder() && !has_documents_ && !is_hidden(path) &&
                       is_directory(status_at(path)) && !is_named(path, "appdata library");
    if (!waits) add(path, Large::kLinkIfTool);
  }
  allowance_ = kProjectAllowance;
  copy_waiting();
}

bool ScratchCopy::widen() {
  const std::size_t before = handled_.size();
  if (!std::exchange(has_widened_, true)) {
    allowance_ = 4 * kProjectAllowance;
    waiting_ = std::exchange(left_out_, {});
    copy_waiting();
    if (handled_.size() > before) return true;
  }
  // A folder sorts before those inside it, so the last one is among the deepest.
  for (const std::size_t files = files_.size(); !above_.empty();) {
    const fs::path folder = above_.extract(std::prev(above_.end())).value();
    allowance_ = kProjectAllowance;
    copy(folder, Large::kCopyLast);
    copy_waiting();
    if (files_.size() > files) return true;
  }
  has_documents_ = true;
  if (!home_folder().empty()) add_settings(home_folder());
  return handled_.size() > before;
}

bool ScratchCopy::fill_empty_folders() {
  constexpr int kLevelsBeforeLinks = 3;
  // A tool that misses its packages begins to download them, which shows the folder that it needs.
  const auto was_written_in = [&](auto& path) { return !entries_of(copy_of(path)).empty(); };
  std::vector<fs::path> paths;
  std::ranges::copy_if(unfilled_, std::back_inserter(paths), was_written_in);
  if (!paths.empty()) return fill(paths, Large::kLink);
  // Otherwise it may only miss a folder to write in, so links come last, and never into a cache.
  paths.assign(unfilled_.begin(), unfilled_.end());
  if (++levels_filled_ > 1) std::erase_if(paths, is_in_cache);
  return fill(paths, levels_filled_ > kLevelsBeforeLinks ? Large::kLink : Large::kLinkIfTool);
}

/// These folders never become links, and nor does one in which the solver has written. False if
/// there are none.
bool ScratchCopy::fill(const std::vector<fs::path>& paths, Large large) {
  allowance_ = large == Large::kLink ? kProjectAllowance : kSettingsAllowance;
  for (const fs::path& path : paths) {
    unfilled_.erase(path);
    const bool is_folder = is_directory(status_at(path));
    make_real_folder(is_folder ? path : path.parent_path());
    if (is_folder || cost_to_copy(path, 1) <= allowance_) copy(path, large);
  }
  return !paths.empty();
}

bool ScratchCopy::is_tool(const fs::path& path) const {
  if (is_other(status_at(path))) return true;
  const auto holds_it = [&](const fs::path& project) { return is_inside(path, project); };
  if (std::ranges::any_of(projects_, holds_it)) return false;
  const auto is_tools_folder = [](const fs::path& folder) {
    return is_installed(folder) || (folder.parent_path() == home_folder() && is_hidden(folder));
  };
  if (!is_script(path))
    return is_compiled(path) || std::ranges::any_of(path_and_parents(path), is_installed);
  return is_named(path.parent_path(), "bin") ||
         std::ranges::any_of(path_and_parents(path), is_tools_folder);
}

void ScratchCopy::write(const fs::path& path, std::string_view text) {
  // The solver may have removed it, made it read-only, or put a link in its place.
  const fs::path place = copy_of(path);
  make_real_folder(path.parent_path());
  fs::permissions(place.parent_path(), fs::perms::owner_all, fs::perm_options::add);
  remove_tree(place);
  write_file(place, text);
  // Some build tools compare whole seconds.
  last_write_ = std::max(last_write_, fs::last_write_time(place)) + std::chrono::seconds(1);
  fs::last_write_time(place, last_write_);
}

std::string ScratchCopy::with_real_paths(std::string_view text) const {
  const fs::path top = path_and_parents(real_path(".")).back();
  return replaced(text, copy_of(top).string(), top.string());
}

FileStamps ScratchCopy::stamps_of_originals() const {
  FileStamps stamps;
  for (const fs::path& folder : watched_) add_stamps(folder, false, stamps);
  return stamps;
}

FileStamps ScratchCopy::stamps_of_copies() const {
  FileStamps stamps;
  add_stamps(root_, true, stamps);
  return stamps;
}

/// Afterwards the folder's copy is a true folder with no link on the way, so it is safe to write
/// in.
void ScratchCopy::make_real_folder(const fs::path& folder) {
  if (path_and_parents(folder).size() > 1) make_real_folder(folder.parent_path());
  const bool was_link = is_link(copy_of(folder));
  if (was_link) remove_tree(copy_of(folder));
  make_folders(copy_of(folder));
  if (was_link || unfilled_.erase(folder) > 0) add_entries(folder, Large::kLinkIfTool);
}

void ScratchCopy::add_entries(const fs::path& folder, Large large) {
  if (large == Large::kCopyLast && !is_common_folder(folder)) watched_.insert(folder);
  for (const fs::path& path : entries_of(folder)) add(path, large);
}

void ScratchCopy::add(const fs::path& path, Large large) {
  SignalGuard::throw_if_signalled();
  const bool is_setting = large != Large::kCopyLast;
  if (handled_.contains(path) || (is_setting && unfilled_.contains(path)) ||
      is_never_copied(path)) {
    return;
  }
  if (path.filename() == ".git" &&
      (is_directory(status_at(path)) || !head_of_file(path, 1).empty())) {
    // Some solvers ask git where their project begins. None needs its history.
    for (const char* name : {"objects", "refs"}) make_folders(copy_of(path) / name);
    return write_file(copy_of(path) / "HEAD", "ref: refs/heads/main\n");
  }
  // Tiny settings may overdraw the allowance, but not without end.
  const std::int64_t tiny = allowance_ > -kProjectAllowance ? kTiny : 0;
  const std::int64_t limit = is_setting ? std::clamp(allowance_, tiny, kLargeInSettings)
                                        : std::min(allowance_, kLargeInProject);
  // On macOS, to look into ~/Library/Mail and the like would make the system ask for permission.
  const bool is_private = is_setting && path.parent_path() == home_folder() / "Library";
  const bool is_small = !is_private && cost_to_copy(path, limit) < limit;
  if (is_small || is_link(path) || holds_packages(path)) return copy(path, large);
  // A solver may well write among the puzzle's files, so those are never linked.
  if (!is_setting || mentions_puzzle(path.filename().string())) {
    return waiting_.push_back(path);
  }
  if (is_there(copy_of(path))) return copy(path, large);  // It is on the way to something.
  const bool is_folder = is_directory(status_at(path));
  if (!is_folder || !(large == Large::kLink || is_private || holds_tools(path))) {
    if (is_folder) make_folders(copy_of(path));
    unfilled_.insert(path);
    return;
  }
  handled_.insert(path);
  make_link(path, copy_of(path));
  if (path.parent_path() == home_folder() && !is_hidden(path)) watched_.insert(path);
}

void ScratchCopy::copy(const fs::path& path, Large large) {
  if (!handled_.insert(path).second) return;
  if (is_link(path)) return copy_link(path, large);
  std::error_code error;
  if (is_directory(status_at(path))) {
    --allowance_;
    fs::create_directory(copy_of(path), error);
    const bool are_many =
        holds_packages(path) && cost_to_copy(path, kLargeInProject) >= kLargeInProject;
    are_many ? link_packages(path) : add_entries(path, large);
  } else if (is_regular_file(status_at(path)) && fs::copy_file(path, copy_of(path), error)) {
    allowance_ -= cost_to_copy(path, 1);
    files_.push_back(path);
    // So that make rebuilds what it would have rebuilt, and no more.
    fs::last_write_time(copy_of(path), fs::last_write_time(path, error), error);
  }
  if (error) folder_.require_room();
}

void ScratchCopy::copy_link(const fs::path& link, Large large) {
  const fs::path target = real_path(link);
  if (target == link) return;  // It leads nowhere.
  const bool stays = is_tool(target);
  make_link(stays ? target : copy_of(target), copy_of(link));
  if (stays || is_common_folder(target)) return;
  if (large == Large::kCopyLast) return waiting_.push_back(target);
  if (is_there(copy_of(target))) return;
  make_real_folder(target.parent_path());
  add(target, large);
}

/// Level by level, for as long as the allowance lasts.
void ScratchCopy::copy_waiting() {
  while (!waiting_.empty()) {
    const fs::path path = std::move(waiting_.front());
    waiting_.pop_front();
    const bool is_behind_link = !is_inside(real_path(copy_of(path)), root_);
    if (is_behind_link || is_never_copied(path)) continue;
    if (cost_to_copy(path, 1) > allowance_) {
      left_out_.push_back(path);
      continue;
    }
    make_real_folder(path.parent_path());
    copy(path, Large::kCopyLast);
  }
}

/// What leads back into the project, or is rewritten when the project is installed, is copied.
void ScratchCopy::link_packages(const fs::path& folder) {
  make_folders(copy_of(folder));
  for (const fs::path& path : entries_of(folder)) {
    if (is_named(path, ".cache .tmp .vite .vite-temp __pycache__")) continue;
    const bool is_package = !is_link(path) && is_directory(status_at(path)) &&
                            path.filename() != ".bin" && !is_there(path / "direct_url.json");
    if (is_package && path.filename().string().starts_with('@')) {
      link_packages(path);
    } else if (is_package && make_link(path, copy_of(path))) {
      watched_.insert(path);
    } else {
      copy(path, Large::kCopyLast);
    }
  }
}

}  // namespace clumsy_crucible
