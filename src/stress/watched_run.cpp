#include "stress/watched_run.hpp"

#include <algorithm>
#include <utility>

#include "platform/read_watch.hpp"
#include "stress/project.hpp"
#include "stress/suspects.hpp"

namespace clumsy_crucible {
namespace {

namespace fs = std::filesystem;

// How long a solver may give no sign of progress, by what it has done so far.
constexpr Seconds kAfterRealInput{1};
constexpr Seconds kAfterExampleFile{3};
constexpr Seconds kWithNothingRead{2};
constexpr Seconds kWhileBuilding{30};
constexpr Seconds kBeforeBuilding{60};
constexpr Seconds kLongestBuild{900};

/// A build shows as new files, and each of those changes the time of its folder.
fs::file_time_type last_change_below(const fs::path& folder) {
  std::error_code error;
  fs::file_time_type last = fs::last_write_time(folder, error);
  for (const fs::directory_entry& entry : entries_below(folder, 3000)) {
    if (entry.is_directory(error)) last = std::max(last, entry.last_write_time(error));
  }
  return last;
}

class Watcher {
 public:
  Watcher(const Solver& solver, Seconds timeout, const std::vector<fs::path>& suspects)
      : solver_(solver), timeout_(timeout), suspects_(suspects) {
    for (const fs::path& suspect : suspects) {
      if (const auto copy = copy_of(suspect)) reads_.add_own(*copy);
      reads_.add_users(suspect);
    }
    sees_every_read_ = reads_.add_own(solver.grid_path());
  }

  WatchedRun run() {
    run_.outcome = solver_.run_until([&](Seconds now) {
      if (now >= next_look_) look(now);
      run_.was_cut_short = seems_busy_elsewhere(now - last_progress_);
      return run_.was_cut_short || now - last_progress_ > patience() ||
             now > kLongestBuild + timeout_;
    });
    run_.outcome.time -= time_of_reading_;
    look_at_reads({});
    run_.outcome.left_grid_unread = sees_every_read_ && !run_.read_our_grid;
    return std::move(run_);
  }

 private:
  std::optional<fs::path> copy_of(const fs::path& suspect) const {
    if (!solver_.copy()) return std::nullopt;
    const fs::path copy = solver_.copy()->place_of(suspect);
    return copy == solver_.grid_path() ? std::nullopt : std::optional(copy);
  }

  void look(Seconds now) {
    next_look_ = now + std::min(now / 4, Seconds(0.25));
    if (!run_.read_our_grid) look_at_reads(now);
    if (run_.read_our_grid && !solver_.input()) return;
    const auto change = last_change_below(solver_.copy() ? solver_.copy()->root() : ".");
    if (change <= last_change_) return;
    last_change_ = change;
    last_progress_ = now;
    makes_files_ = true;
  }

  void look_at_reads(Seconds now) {
    const auto note = [&](const fs::path& suspect, const fs::path& file, auto& list) {
      if (std::ranges::count(list, suspect) > 0 || !reads_.was_read(file)) return;
      list.push_back(suspect);
      last_progress_ = now;
      has_real_input_ = has_real_input_ || is_real_input(suspect);
    };
    for (const fs::path& suspect : suspects_) {
      if (const auto copy = copy_of(suspect)) note(suspect, *copy, run_.copies_read);
      note(suspect, suspect, run_.originals_read);
    }
    if (run_.read_our_grid || !reads_.was_read(solver_.grid_path())) return;
    run_.read_our_grid = true;
    last_progress_ = time_of_reading_ = now;
  }

  bool seems_busy_elsewhere(Seconds silence) const {
    if (run_.read_our_grid || suspects_.empty()) return false;
    if (!run_.copies_read.empty() || !run_.originals_read.empty()) {
      return silence > (has_real_input_ ? kAfterRealInput : kAfterExampleFile);
    }
    // Outside a copy we may not see what it reads.
    return !solver_.copy() && sees_every_read_ && !makes_files_ && silence > kWithNothingRead;
  }

  Seconds patience() const {
    if (!solver_.input()) return timeout_;
    if (!run_.read_our_grid) return std::max(timeout_, kBeforeBuilding);
    return makes_files_ ? std::max(timeout_, kWhileBuilding) : timeout_;
  }

  const Solver& solver_;
  Seconds timeout_;
  const std::vector<fs::path>& suspects_;
  ReadWatch reads_;
  WatchedRun run_{};
  bool sees_every_read_ = false;
  bool has_real_input_ = false;
  bool makes_files_ = false;
  fs::file_time_type last_change_ =
      last_change_below(solver_.copy() ? solver_.copy()->root() : ".");
  Seconds next_look_{0.05};
  Seconds last_progress_{};
  Seconds time_of_reading_{};
};

}  // namespace

WatchedRun watched_run(const Solver& solver, const Grid& grid, Seconds timeout,
                       const std::vector<fs::path>& suspects) {
  solver.give(grid);
  return Watcher(solver, timeout, suspects).run();
}

}  // namespace clumsy_crucible
