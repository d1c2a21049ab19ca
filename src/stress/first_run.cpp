// The first run is watched, to see what the solver reads and whether the user's files change.
//
// When a solver has not read our grid, we run it once more in a scratch copy, in which every file
// that we suspect exists, and see which it reads. So a path that we suggest is one that it opens.

#include "stress/first_run.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <stdexcept>
#include <thread>
#include <utility>

#include "platform/read_watch.hpp"
#include "puzzle/grid_text.hpp"
#include "stress/suspects.hpp"

namespace clumsy_crucible {
namespace {

// How long a solver may give no sign of progress, by what it has done so far.
constexpr Seconds kAfterRealInput{1};
constexpr Seconds kAfterExampleFile{3};
constexpr Seconds kWithNothingRead{2};
constexpr Seconds kWhileBuilding{30};
constexpr Seconds kBeforeBuilding{60};
constexpr Seconds kLongestBuild{900};

/// One run of a solver, with what it was seen to read.
struct WatchedRun {
  Outcome outcome;
  bool read_our_grid = false;
  /// We ended it early, because it seemed busy with another grid.
  bool was_cut_short = false;
  /// The suspects that it read in the scratch copy, and those that it read in the user's folder.
  std::vector<fs::path> copies_read = {};
  std::vector<fs::path> originals_read = {};
};

/// Runs a solver that may have to be built first. Its time runs from when it reads our grid, and
/// does not run out while it makes files. It is cut short if it reads one of `suspects` instead.
class Watcher {
 public:
  Watcher(const Solver& solver, const Grid& grid, Seconds timeout,
          const std::vector<fs::path>& suspects)
      : solver_(solver), timeout_(timeout) {
    solver.give(grid);
    for (const fs::path& suspect : suspects) {
      reads_.add_users(suspect);
      watched_.push_back({suspect, suspect, run_.originals_read});
      if (!solver.copy()) continue;
      const fs::path copy = solver.copy()->copy_of(real_path(suspect));
      if (copy == solver.grid_path()) continue;
      reads_.add_own(copy);
      watched_.push_back({suspect, copy, run_.copies_read});
    }
    sees_every_read_ = reads_.add_own(solver.grid_path());
    last_change_ = last_change();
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
  struct Watched {
    fs::path suspect;
    fs::path file;
    std::vector<fs::path>& list;
  };

  /// A build shows as new files, and each of those changes the time of its folder.
  fs::file_time_type last_change() const {
    const fs::path top = solver_.copy() ? solver_.copy()->root() : ".";
    std::error_code error;
    fs::file_time_type last = fs::last_write_time(top, error);
    for (const fs::path& path : entries_below(top, 3000)) {
      if (is_directory(status_at(path))) last = std::max(last, fs::last_write_time(path, error));
    }
    return last;
  }

  void look(Seconds now) {
    next_look_ = now + std::min(now / 4, Seconds(0.25));
    if (!run_.read_our_grid) look_at_reads(now);
    if (run_.read_our_grid && !solver_.input()) return;
    const auto change = last_change();
    if (change <= last_change_) return;
    last_change_ = change;
    last_progress_ = now;
    makes_files_ = true;
  }

  void look_at_reads(Seconds now) {
    for (const auto& [suspect, file, list] : watched_) {
      if (std::ranges::count(list, suspect) > 0 || !reads_.was_read(file)) continue;
      list.push_back(suspect);
      last_progress_ = now;
      has_real_input_ = has_real_input_ || is_real_input(suspect);
    }
    if (run_.read_our_grid || !reads_.was_read(solver_.grid_path())) return;
    run_.read_our_grid = true;
    last_progress_ = time_of_reading_ = now;
  }

  bool seems_busy_elsewhere(Seconds silence) const {
    if (run_.read_our_grid || watched_.empty()) return false;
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
  ReadWatch reads_;
  WatchedRun run_{};
  std::vector<Watched> watched_;
  bool sees_every_read_ = false;
  bool has_real_input_ = false;
  bool makes_files_ = false;
  fs::file_time_type last_change_;
  Seconds next_look_{0.05};
  Seconds last_progress_{};
  Seconds time_of_reading_{};
};

std::set<fs::path> changes_between(const ScratchCopy::Snapshot& before,
                                   const ScratchCopy::Snapshot& after) {
  ScratchCopy::Snapshot changed;
  std::set_symmetric_difference(before.begin(), before.end(), after.begin(), after.end(),
                                std::inserter(changed, changed.end()));
  std::set<fs::path> paths;
  for (const auto& [path, stamp] : changed) paths.insert(path);
  return paths;
}

void require_unchanged(const ScratchCopy& copy, const ScratchCopy::Snapshot& before) {
  const ScratchCopy::Snapshot after = copy.snapshot();
  std::set<fs::path> changed = changes_between(before, after);
  if (changed.empty()) return;
  // A file that goes on changing without the solver is another program's, such as a log.
  std::this_thread::sleep_for(std::chrono::seconds(1));
  for (const fs::path& path : changes_between(after, copy.snapshot())) changed.erase(path);
  if (changed.empty()) return;
  throw std::runtime_error(fmt::format(
      "your project changed while your solver ran in a scratch copy, so we stopped.\n"
      "This file was changed, made or removed{}:\n  {}\n"
      "Check it: it may now hold a result for our test grid. Look for an absolute path in your\n"
      "solver, its scripts, its build settings or a variable, and make that path relative.\n"
      "If you or another program changed the file, run this command again.",
      changed.size() > 1 ? fmt::format(" (and {} more)", changed.size() - 1) : "",
      from_here(*changed.begin())));
}

/// A solver that fails in a copy may lack shared code. So we copy more until it works.
WatchedRun watched_run(const Solver& solver, const Grid& grid, Seconds timeout,
                       const std::vector<fs::path>& suspects) {
  ScratchCopy* const copy = solver.copy();
  if (!copy) return Watcher(solver, grid, timeout, suspects).run();
  for (;;) {
    const ScratchCopy::Snapshot before = copy->snapshot();
    WatchedRun run = Watcher(solver, grid, timeout, suspects).run();
    if (solver.input()) require_unchanged(*copy, before);
    const Outcome& outcome = run.outcome;
    const bool has_failed =
        outcome.ending == Ending::kCrashed || tells_of_missing_file(outcome.errors) ||
        (outcome.ending == Ending::kFinished &&
         (outcome.output.empty() || (outcome.left_grid_unread && run.copies_read.empty())));
    if (!has_failed || !copy->widen()) return run;
  }
}

std::vector<fs::path> existing_suspects(const Solver& solver) {
  std::vector<fs::path> suspects = grid_files_nearby(Project(solver.command()));
  if (solver.input()) suspects.insert(suspects.begin(), *solver.input());
  return suspects;
}

WatchedRun investigate(const Solver& solver, const Grid& example, Seconds timeout,
                       std::string_view errors) {
  std::vector<fs::path> missing = missing_inputs_in(errors);
  std::ranges::copy(missing_inputs_in_source(Project(solver.command())),
                    std::back_inserter(missing));
  for (fs::path& path : missing) path = real_path(path);
  std::vector<fs::path> suspects = existing_suspects(solver);
  suspects.insert(suspects.end(), missing.begin(), missing.end());

  const auto input = solver.input() ? std::optional(solver.input()->string()) : std::nullopt;
  const Solver twin(solver.command(), input, suspects);
  for (const fs::path& path : missing) {
    const fs::path place = twin.copy()->copy_of(path);
    if (!is_there(place)) twin.copy()->write(place, to_text(example));
  }
  WatchedRun run = watched_run(twin, example, timeout, suspects);
  sort_by_likelihood(run.copies_read);
  sort_by_likelihood(run.originals_read);
  return run;
}

std::optional<std::string> input_shown_by(const WatchedRun& run) {
  if (run.copies_read.empty()) return std::nullopt;
  return from_here(run.copies_read.front());
}

/// We see that a file is read, but not by whom. One that is also read while no solver runs shows
/// nothing about the solver, so this waits and watches.
std::optional<fs::path> original_read_by_solver(const WatchedRun& run) {
  if (run.originals_read.empty()) return std::nullopt;
  ReadWatch reads;
  for (const fs::path& file : run.originals_read) reads.add_users(file);
  std::this_thread::sleep_for(std::clamp(run.outcome.time, Seconds(1), Seconds(3)));
  for (const fs::path& file : run.originals_read) {
    if (!reads.was_read(file)) return file;
  }
  return std::nullopt;
}

/// In a copy, only an absolute path still leads to the user's own file, or to a missing one.
std::optional<std::string> absolute_path_shown_by(const WatchedRun& run, const Outcome& before) {
  if (const auto file = original_read_by_solver(run)) return real_path(*file).string();
  if (!tells_of_missing_file(run.outcome.errors)) return std::nullopt;
  const std::vector<fs::path> missing_before = missing_inputs_in(before.errors);
  for (const fs::path& path : missing_inputs_in(run.outcome.errors)) {
    if (is_full(path) && std::ranges::count(missing_before, path) > 0) return path.string();
  }
  return std::nullopt;
}

/// A solver that tests itself on an example's file, and fails, never gets to its input.
bool fails_its_own_test(const WatchedRun& run) {
  return run.outcome.ending == Ending::kCrashed && !run.copies_read.empty() &&
         is_there(run.copies_read.front()) && !is_real_input(run.copies_read.front());
}

std::variant<Outcome, IgnoresGrid> judged(Outcome outcome) {
  if (outcome.not_started) throw std::runtime_error(*outcome.not_started);
  const bool misses_a_file =
      outcome.ending == Ending::kCrashed && tells_of_missing_file(outcome.errors);
  if (misses_a_file || (outcome.ending == Ending::kFinished && outcome.left_grid_unread)) {
    return IgnoresGrid{std::move(outcome)};
  }
  return outcome;
}

}  // namespace

std::variant<Outcome, IgnoresGrid> first_run(const Solver& solver, const Grid& example,
                                             Seconds timeout) {
  WatchedRun first = watched_run(solver, example, timeout, existing_suspects(solver));
  const bool is_in_doubt = first.was_cut_short || first.outcome.left_grid_unread ||
                           (!first.read_our_grid && first.outcome.ending != Ending::kFinished);
  if (!is_in_doubt || first.outcome.not_started) return judged(std::move(first.outcome));

  const WatchedRun second = investigate(solver, example, timeout, first.outcome.errors);
  if (!second.read_our_grid && !fails_its_own_test(second)) {
    if (auto input = input_shown_by(second)) return IgnoresGrid{first.outcome, std::move(input)};
    if (auto path = absolute_path_shown_by(second, first.outcome)) {
      return IgnoresGrid{first.outcome, std::nullopt, std::move(path)};
    }
  }
  if (first.was_cut_short) first = watched_run(solver, example, timeout, {});
  return judged(std::move(first.outcome));
}

std::optional<std::string> find_input(const Solver& solver, const Grid& example, Seconds timeout) {
  return input_shown_by(investigate(solver, example, timeout, ""));
}

}  // namespace clumsy_crucible
