#include "stress/scratch_copy.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <stdexcept>
#include <utility>

#include "platform/folders.hpp"
#include "platform/signal_guard.hpp"
#include "platform/system.hpp"
#include "platform/temporary_folder.hpp"
#include "stress/project.hpp"

namespace clumsy_crucible {
namespace {

namespace fs = std::filesystem;

constexpr std::intmax_t kAllowance = 8000;
constexpr std::intmax_t kAllowanceForBulk = 1500;
constexpr std::uintmax_t kBytesOfSmallFile = 64 << 10;
constexpr std::intmax_t kCostOfLargeFile = 16;
constexpr std::size_t kEntriesOfLargeFolder = 500;

fs::file_status status_at(const fs::path& path) {
  std::error_code ignored;
  return fs::status(path, ignored);
}

bool is_link(const fs::path& path) {
  std::error_code ignored;
  return fs::is_symlink(path, ignored);
}

bool is_named(const fs::path& path, std::initializer_list<std::string_view> names) {
  return std::ranges::count(names, path.filename().string()) > 0;
}

bool is_large(const fs::path& folder) {
  return entries_below(folder, kEntriesOfLargeFolder).size() == kEntriesOfLargeFolder;
}

std::intmax_t cost_of(const fs::path& file) {
  std::error_code error;
  const std::uintmax_t bytes = fs::file_size(file, error);
  return error ? 1 : 1 + static_cast<std::intmax_t>(bytes / kBytesOfSmallFile);
}

/// What CMake and Cargo keep between builds has absolute paths in it. A build from it would read
/// or write the user's own folder.
bool is_build_state(const fs::path& path) {
  const auto lies_beside = [&](const char* name) {
    return exists(status_at(path.parent_path() / name));
  };
  return (is_named(path, {"CMakeCache.txt", "CMakeFiles", "Makefile", "build.ninja"}) &&
          lies_beside("CMakeFiles")) ||
         (is_named(path, {".fingerprint", "build", "deps", "incremental"}) &&
          lies_beside(".fingerprint"));
}

/// Some solvers ask git where their project begins. None needs its history.
void make_empty_repository(const fs::path& git) {
  if (exists(status_at(git))) return;
  fs::create_directories(git / "objects");
  fs::create_directories(git / "refs");
  write_file(git / "HEAD", "ref: refs/heads/main\n");
}

}  // namespace

ScratchCopy::ScratchCopy(Path root, const std::vector<Path>& inputs,
                         const std::vector<std::string>& command)
    : root_(std::move(root)) {
  project_ = project_of(command);
  fs::create_directories(copy_of(project_.front()));
  // The inputs come first. So no link to the user's packages can be on the way to one.
  for (const Path& input : inputs) {
    const Path real = make_way_to(input);
    places_[input] = copy_of(real);
    copy_file(real);
  }
  if (!inputs.empty()) {
    const std::vector<Path> around = project_folders(make_way_to(inputs.front()).parent_path());
    project_.insert(project_.end(), around.begin(), around.end());
  }

  std::vector<Path> named = paths_named_in(command);
  std::erase_if(named,
                [&](const Path& path) { return path.is_absolute() && !belongs_to_project(path); });
  for (Path& path : named) path = fs::absolute(path);
  copy_project(named);
  for (const Path& path : named) copy_file(make_way_to(path));
}

fs::path ScratchCopy::place_of(const Path& file) const {
  const auto input = places_.find(file);
  return input != places_.end() ? input->second : copy_of(fs::weakly_canonical(file));
}

void ScratchCopy::write(const Path& input, std::string_view text) const {
  const Path& place = places_.at(input);
  if (!is_inside(fs::weakly_canonical(place.parent_path()), root_)) {
    throw std::runtime_error(
        "your solver made its input's folder a link, so we cannot write there");
  }
  // The solver may have removed it, or put a link in its place.
  fs::create_directories(place.parent_path());
  fs::remove(place);
  write_file(place, text);
  // Some build tools compare whole seconds.
  last_write_ = std::max(last_write_, fs::last_write_time(place)) + std::chrono::seconds(1);
  fs::last_write_time(place, last_write_);
}

Launch ScratchCopy::moved_in(Launch launch) const {
  const auto move_in = [&](const std::string& text) {
    const Path path = to_path(text);
    return path.is_absolute() && belongs_to_project(path) ? place_of(path).string() : text;
  };
  for (std::string& word : launch.command) word = replace_paths(word, move_in);
  launch.folder = copy_of(project_.front());
  launch.environment = {
      {"PWD", launch.folder.string()},
      {"PYTHONPATH", replace_paths(std::string(environment_variable("PYTHONPATH")), move_in)},
      // These would write into the user's own folders.
      {"PYTHONDONTWRITEBYTECODE", "1"},
      {"CARGO_TARGET_DIR", ""}};
  return launch;
}

std::string ScratchCopy::with_real_paths(const std::string& text) const {
  const Path top = project_.front().root_path();
  const std::string ours = copy_of(top).string();
  std::string result;
  std::size_t from = 0;
  for (std::size_t at = 0; (at = text.find(ours, from)) != std::string::npos;) {
    result.append(text, from, at - from).append(top.string());
    from = at + ours.size();
  }
  return result.append(text, from);
}

fs::path ScratchCopy::copy_of(const Path& real) const {
  std::string drive = real.root_name().string();
  std::erase_if(drive, [](char c) { return c == ':' || c == '/' || c == '\\'; });
  return root_ / to_path(drive) / real.relative_path();
}

/// An interpreter or a compiler does not, even where it is installed close to the project.
bool ScratchCopy::belongs_to_project(const Path& path) const {
  std::error_code error;
  const Path folder = fs::weakly_canonical(path.parent_path(), error);
  const Path real = fs::weakly_canonical(path, error);
  if (is_program(path) && folder.filename() == "bin" && !is_inside(folder, project_.front())) {
    return false;
  }
  return std::ranges::any_of(project_, [&](const Path& part) {
    if (!is_common_folder(part)) return is_inside(real, part) || is_inside(folder, part);
    return real == part || folder == part;
  });
}

/// Makes the folders and links that lead to `path`, and returns the real path at their end.
fs::path ScratchCopy::make_way_to(const Path& path, int links_followed) {
  if (links_followed > 40) {
    throw std::runtime_error(fmt::format("the links at '{}' form a loop", path.string()));
  }
  Path real = path.root_path();
  for (const Path& name : path.relative_path()) {
    if (name.empty() || name == ".") continue;
    fs::create_directories(copy_of(real));
    real = name == ".." ? real.parent_path() : real / name;
    if (!is_link(real)) continue;
    const Path target =
        make_way_to(real.parent_path() / fs::read_symlink(real), links_followed + 1);
    std::error_code may_exist;
    fs::create_symlink(copy_of(target), copy_of(real), may_exist);
    real = target;
  }
  return real;
}

void ScratchCopy::copy_project(const std::vector<Path>& starts) {
  allowance_ = kAllowance;
  copy_folder(project_.front());
  for (const Path& start : starts) {
    const Path real = make_way_to(start);
    copy_folder(is_directory(status_at(real)) ? real : real.parent_path());
  }
  for (const Path& folder : project_) copy_folder(folder);
  for (; !large_folders_.empty(); large_folders_.pop_front()) copy_folder(large_folders_.front());

  allowance_ = kAllowanceForBulk;
  while (!bulk_.empty() || !large_folders_.empty()) {
    std::deque<Path>& queue = bulk_.empty() ? large_folders_ : bulk_;
    const Path path = queue.front();
    queue.pop_front();
    if (is_directory(status_at(path))) {
      copy_folder(path);
    } else if (cost_of(path) <= allowance_) {
      copy_file(path);
    } else if (!left_out_) {
      left_out_ = path;
    }
  }
}

void ScratchCopy::copy_folder(const Path& folder) {
  if (!exists(status_at(folder)) || !folders_copied_.insert(folder).second) return;
  fs::create_directories(copy_of(folder));
  if (allowance_ <= 0 && left_out_) return;
  for (const fs::directory_entry& entry : entries_of(folder)) {
    SignalGuard::throw_if_signalled();
    if (allowance_ <= 0) {
      if (!left_out_) left_out_ = entry;
      return;
    }
    copy_entry(entry);
  }
}

void ScratchCopy::copy_entry(const Path& path) {
  if (path.filename() == ".git") {
    make_empty_repository(copy_of(path));
  } else if (is_unrelated(path) || is_build_state(path)) {
    if (!left_out_ && path.filename() == "CMakeCache.txt") left_out_ = path;
  } else if (is_link(path)) {
    copy_link(path);
  } else if (!is_directory(status_at(path))) {
    cost_of(path) < kCostOfLargeFile ? copy_file(path) : bulk_.push_back(path);
  } else if (holds_packages(path)) {
    link_packages(path);
  } else if (!is_large(path)) {
    --allowance_;
    copy_folder(path);
  } else {
    allowance_ -= kCostOfLargeFile;
    const bool is_output = is_named(path, {"target", "build", "bin", "obj", "out", "dist"});
    (is_output ? bulk_ : large_folders_).push_back(path);
  }
}

void ScratchCopy::copy_link(const Path& link) {
  --allowance_;
  std::error_code error;
  const Path target = fs::canonical(link, error);
  if (error) return;
  const bool is_tool = is_program(target) && !belongs_to_project(target);
  if (is_tool || is_other(status_at(target))) {
    fs::create_symlink(target, copy_of(link), error);
  } else {
    copy_entry(make_way_to(link));
  }
}

void ScratchCopy::copy_file(const Path& file) {
  std::error_code error;
  if (!is_regular_file(status_at(file)) || !fs::copy_file(file, copy_of(file), error)) {
    if (error == std::errc::no_space_on_device)
      throw std::system_error(error, "cannot copy a file");
    return;
  }
  allowance_ -= cost_of(file);
  // So that make rebuilds what it would have rebuilt, and no more.
  fs::last_write_time(copy_of(file), fs::last_write_time(file, error), error);
}

void ScratchCopy::link_packages(const Path& folder) {
  if (folder.filename() == "node_modules" && !is_large(folder)) return copy_folder(folder);
  if (!folders_copied_.insert(folder).second) return;
  fs::create_directories(copy_of(folder));
  for (const fs::directory_entry& entry : entries_of(folder)) {
    const Path& path = entry.path();
    if (is_named(path, {".cache", ".tmp", ".vite", ".vite-temp"})) continue;
    if (!is_directory(status_at(path)) || !link_folder(path, copy_of(path))) bulk_.push_back(path);
  }
}

}  // namespace clumsy_crucible
