#include "stress/scratch_copy.hpp"

#include <algorithm>
#include <stdexcept>
#include <utility>

namespace clumsy_crucible {
namespace {

// Counted in small files.
constexpr std::intmax_t kAllowance = 8000;
constexpr std::intmax_t kAllowanceForBulk = 1500;

/// What CMake and Cargo keep between builds has absolute paths in it. A build from it would read
/// or write the user's own folder.
bool is_build_state(const fs::path& path) {
  return (is_named(path, {"CMakeCache.txt", "CMakeFiles", "Makefile", "build.ninja"}) &&
          is_there(path.parent_path() / "CMakeFiles")) ||
         (is_named(path, {".fingerprint", "build", "deps", "incremental"}) &&
          is_there(path.parent_path() / ".cargo-lock"));
}

/// Packages are copied or linked all together, so this is what to copy for a path among them.
fs::path whole_of(const fs::path& path) {
  const std::vector<fs::path> above = and_above(path);
  const auto packages = std::find_if(above.rbegin(), above.rend(), holds_packages);
  return packages == above.rend() ? path : *packages;
}

}  // namespace

ScratchCopy::ScratchCopy(const TemporaryFolder& folder, Project project,
                         const std::vector<fs::path>& inputs)
    : folder_(folder), project_(std::move(project)) {
  std::vector<fs::path> paths{project_.folders.front()};
  make_folders(copy_of(paths.front()));
  // The inputs come first. So no link to the user's packages can be on the way to one.
  for (const fs::path& input : inputs) {
    make_way_to(input);
    for (const fs::path& above : and_above(real_path(input).parent_path())) {
      if (project_.holds(above)) watched_.insert(above);
      if (is_inside(paths.front(), above)) break;
    }
  }
  for (const fs::path& path : project_.named) {
    const fs::path real = real_path(path);
    if (is_link(path) && stays_in_place(real)) continue;
    paths.push_back(is_directory(status_at(real)) ? real : real.parent_path());
  }
  paths.insert(paths.end(), project_.folders.begin(), project_.folders.end());
  add(paths);
  for (const fs::path& path : project_.named) make_way_to(full_path(path));
  if (left_out_ && done_.contains(*left_out_)) left_out_.reset();
}

fs::path ScratchCopy::copy_of(const fs::path& real) const {
  std::string drive = real.root_name().string();
  std::erase(drive, ':');
  return root_ / to_path(drive) / real.relative_path();
}

void ScratchCopy::add(const std::vector<fs::path>& paths) {
  const auto copy_all = [&](std::deque<fs::path>& queue) {
    for (; !queue.empty(); queue.pop_front()) {
      if (cost_of(queue.front()) <= allowance_) copy(queue.front());
      if (!done_.contains(queue.front()) && !left_out_) left_out_ = queue.front();
    }
  };
  allowance_ = kAllowance;
  for (const fs::path& path : paths) copy(whole_of(path));
  copy_all(large_folders_);
  allowance_ = kAllowanceForBulk;
  while (!bulk_.empty()) {
    copy_all(bulk_);
    copy_all(large_folders_);
  }
}

bool ScratchCopy::widen() {
  for (const fs::path& folder : std::vector(project_.nearby)) {
    if (done_.contains(folder) || is_common_folder(folder) || is_unrelated(folder)) continue;
    const std::size_t before = done_.size();
    add({folder});
    if (done_.size() > before + 1) return true;
  }
  return false;
}

void ScratchCopy::write(const fs::path& place, std::string_view text) {
  // The solver may have removed it, made it read-only, or put a link in its place.
  if (!is_inside(real_path(place.parent_path()), root_)) {
    throw std::runtime_error(
        "your solver made its input's folder a link, so we cannot write there");
  }
  make_folders(place.parent_path());
  fs::permissions(place.parent_path(), fs::perms::owner_all, fs::perm_options::add);
  remove_tree(place);
  write_file(place, text);
  // Some build tools compare whole seconds.
  last_write_ = std::max(last_write_, fs::last_write_time(place)) + std::chrono::seconds(1);
  fs::last_write_time(place, last_write_);
}

std::string ScratchCopy::with_real_paths(const std::string& text) const {
  const fs::path top = and_above(project_.folders.front()).back();
  const std::string ours = copy_of(top).string();
  std::string result;
  std::size_t from = 0;
  for (std::size_t at = 0; (at = text.find(ours, from)) != text.npos; from = at + ours.size()) {
    result.append(text, from, at - from).append(top.string());
  }
  return result.append(text, from);
}

ScratchCopy::Snapshot ScratchCopy::snapshot() const {
  Snapshot files;
  std::error_code ignored;
  for (const fs::path& folder : watched_) {
    if (is_common_folder(folder)) continue;
    for (const fs::path& path : entries_of(folder)) {
      if (is_unrelated(path)) continue;
      auto& stamp = files[path];
      if (!is_regular_file(status_at(path))) continue;
      stamp = {fs::file_size(path, ignored), fs::last_write_time(path, ignored)};
    }
  }
  return files;
}

/// Makes the folders and links that lead to a full path, and copies the file that is there.
void ScratchCopy::make_way_to(const fs::path& path) {
  const std::vector<fs::path> above = and_above(path);
  for (auto step = above.rbegin() + 1; step != above.rend(); ++step) {
    const fs::path name = real_path(step->parent_path()) / step->filename();
    make_folders(copy_of(name.parent_path()));
    if (is_link(name) && !link_in_copy(name) && is_there(name)) return;
  }
  const fs::path real = real_path(path);
  make_folders(copy_of(real.parent_path()));
  if (is_regular_file(status_at(real)) && !is_there(copy_of(real))) copy(real);
}

void ScratchCopy::consider(const fs::path& path) {
  SignalGuard::throw_if_signalled();
  if (path.filename() == ".git" && !is_there(copy_of(path))) {
    // Some solvers ask git where their project begins. None needs its history.
    for (const char* name : {"objects", "refs"}) make_folders(copy_of(path) / name);
    write_file(copy_of(path) / "HEAD", "ref: refs/heads/main\n");
  } else if (is_unrelated(path) || done_.contains(path)) {
    return;
  } else if (is_build_state(path) || allowance_ <= 0) {
    if (!left_out_ && (allowance_ <= 0 || path.filename() == "CMakeCache.txt")) left_out_ = path;
  } else if (is_link(path) || holds_packages(path) ||
             (cost_of(path) <= kLargeFile &&
              std::ssize(entries_below(path, kLargeFolder)) < kLargeFolder)) {
    copy(path);
  } else {
    allowance_ -= kLargeFile;
    const bool is_bulk = !is_directory(status_at(path)) ||
                         is_named(path, {"target", "build", "bin", "obj", "out", "dist"});
    (is_bulk ? bulk_ : large_folders_).push_back(path);
  }
}

void ScratchCopy::copy(const fs::path& path) {
  if (!done_.insert(path).second) return;
  allowance_ -= cost_of(path);
  std::error_code error;
  fs::create_directories(copy_of(path.parent_path()), error);
  if (is_link(path)) {
    if (!link_in_copy(path)) return;
    const fs::path target = real_path(path);
    if (!project_.holds(target)) project_.nearby.push_back(target);
    return consider(whole_of(target));
  }
  if (!is_directory(status_at(path))) return copy_file(path);
  if (!fs::create_directory(copy_of(path), error) && error) folder_.require_room();
  watched_.insert(path);
  if (holds_packages(path) && is_large_folder(path)) return link_packages(path);
  for (const fs::path& entry : entries_of(path)) consider(entry);
}

/// An interpreter or a compiler does, and so does a socket or a device.
bool ScratchCopy::stays_in_place(const fs::path& real) const {
  return is_other(status_at(real)) ||
         (is_program(real) && real != project_.input && !project_.owns(real));
}

/// Returns whether it leads to a place in the copy.
bool ScratchCopy::link_in_copy(const fs::path& link) {
  const fs::path target = real_path(link);
  if (target == link) return false;  // It leads nowhere.
  const bool stays = stays_in_place(target);
  make_link(stays ? target : copy_of(target), copy_of(link));
  return !stays;
}

void ScratchCopy::copy_file(const fs::path& file) {
  if (!is_regular_file(status_at(file))) return;
  std::error_code error;
  if (fs::copy_file(file, copy_of(file), fs::copy_options::skip_existing, error)) {
    // So that make rebuilds what it would have rebuilt, and no more.
    fs::last_write_time(copy_of(file), fs::last_write_time(file, error), error);
  } else if (error && error != std::errc::file_exists) {
    folder_.require_room();
    if (!left_out_) left_out_ = file;
  }
}

/// What leads back into the project, or is rewritten when the project is installed, is copied.
void ScratchCopy::link_packages(const fs::path& folder) {
  make_folders(copy_of(folder));
  for (const fs::path& path : entries_of(folder)) {
    if (is_named(path, {".cache", ".tmp", ".vite", ".vite-temp", "__pycache__"})) continue;
    const bool is_package = !is_link(path) && is_directory(status_at(path)) &&
                            path.filename() != ".bin" && !is_there(path / "direct_url.json");
    if (is_package && path.filename().string().starts_with('@')) {
      link_packages(path);
    } else if (is_package && make_link(path, copy_of(path))) {
      watched_.insert(path);
    } else {
      copy(path);
    }
  }
}

}  // namespace clumsy_crucible
