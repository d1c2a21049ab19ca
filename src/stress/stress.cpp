#include "stress/stress.hpp"

#include <algorithm>
#include <functional>
#include <iterator>
#include <numeric>
#include <tuple>
#include <utility>

#include "diagnose/answer.hpp"
#include "diagnose/diagnose.hpp"
#include "diagnose/shrink.hpp"
#include "puzzle/make_grid.hpp"

namespace clumsy_crucible {
namespace {

constexpr int kUsualRuns = 200;
constexpr int kExampleSide = 13;
constexpr int kSideToDebugByHand = 12;

// The time that the solver gets for each stage, with the usual timeout.
constexpr Seconds kTimeForDesignedGrids{60};
constexpr Seconds kTimeForRandomGrids{20};
constexpr Seconds kTimeToShrink{10};
/// To explain a wrong answer, it gets the time for this many of its quickest runs, within limits.
constexpr int kRunsToExplain = 240;
constexpr Seconds kLeastTimeToExplain{12};
constexpr Seconds kMostTimeToExplain{45};

class PartTest {
 public:
  PartTest(Part part, Trials& trials, const Habits& habits, const StressOptions& options)
      : part_(part),
        trials_(trials),
        habits_(habits),
        options_(options),
        result_{part},
        subject_{part, habits.sizes, [this](const Grid& grid) { return ask(grid); },
                 [this](const Grid& grid) { return is_secret(grid, part_, options_); }} {}
  PartTest(const PartTest&) = delete;
  PartTest& operator=(const PartTest&) = delete;

  void look_for_failure() {
    if (options_.saved_grid) {
      options_.on_progress("trying your saved grid", -1);
      const Trial& trial =
          try_grid(*options_.saved_grid, options_.timeout_for(*options_.saved_grid));
      result_.is_saved_grid_right = trial.result() == TrialResult::kRight;
    }
    if (never_answers()) return;
    try_designed_grids();
    if (!best_failure()) try_random_grids();
    if (!best_failure() || hang_) try_larger_grids();
  }

  PartResult conclude() {
    if (const Trial* const failure = best_failure()) result_.failed = explained(*failure);
    return std::move(result_);
  }

 private:
  auto time_limit(Seconds limit) const {
    return [this, end = trials_.time_used() + limit] { return trials_.time_used() < end; };
  }

  /// Of the runs that gave an answer. The first is left out, because it may include a build.
  std::pair<Seconds, Seconds> fastest_and_slowest() const {
    std::pair<Seconds, Seconds> times{options_.timeout, {}};
    for (const Trial& trial : trials_.of(part_)) {
      if (!trial.answer || &trial == &trials_.of(part_).front()) continue;
      times = {std::min(times.first, trial.outcome.time),
               std::max(times.second, trial.outcome.time)};
    }
    return times;
  }

  bool never_answers() const {
    return std::ranges::none_of(trials_.of(part_),
                                [](const Trial& one) { return one.answer.has_value(); });
  }

  bool is_too_large(const Grid& grid) const {
    const auto is_within = [&](const Trial& one) {
      return one.grid.digits().size() <= grid.digits().size();
    };
    return (hang_ && is_within(*hang_)) || std::ranges::any_of(result_.unfinished, is_within);
  }

  /// A user who allows more time for a run also allows more for the experiments.
  Seconds allowed(Seconds usual) const {
    return usual * std::max(options_.timeout / kUsualTimeout, 1.0);
  }

  Seconds time_to_explain() const {
    return allowed(std::clamp(kRunsToExplain * fastest_and_slowest().first, kLeastTimeToExplain,
                              kMostTimeToExplain));
  }

  /// Once there is a failure, a hang is not worth the whole timeout.
  const Trial& try_briefly(const Grid& grid) {
    const Seconds least = is_small(grid) ? Seconds(1) : options_.timeout;
    const Seconds timeout = std::max(5 * fastest_and_slowest().second, least);
    return trials_.on(grid, part_, std::min(timeout, options_.timeout_for(grid)));
  }

  /// Runs the solver for the lab.
  Reply ask(const Grid& grid) {
    const Seconds now = trials_.time_used();
    if (!is_explaining_ && best_failure()) {
      is_explaining_ = true;
      deadline_ = std::max(lab_began_ + time_to_explain(), now + time_to_explain() / 2);
    }
    if (now > deadline_) throw NoMoreRuns{};
    options_.on_progress(is_explaining_ ? "looking for the cause" : "trying designed grids", -1);
    // Only a solver that takes no small grids is worth a long wait here.
    const Seconds timeout = habits_.sizes.is_fixed ? options_.timeout_for(grid) : options_.timeout;
    Reply reply;
    if (!is_too_large(grid))
      reply = (is_explaining_ ? try_briefly(grid) : try_grid(grid, timeout)).answer;
    result_.designed_grids += reply ? 1 : 0;
    result_.skipped_designed_grids |= !reply;
    return reply;
  }

  void try_designed_grids() {
    lab_began_ = trials_.time_used();
    deadline_ = lab_began_ + allowed(kTimeForDesignedGrids);
    conclusion_ = diagnose(subject_);
    result_.skipped_designed_grids |= trials_.time_used() > deadline_;
  }

  const Trial& try_grid(const Grid& grid, Seconds timeout) {
    const Trial& trial = trials_.on(grid, part_, timeout);
    if (trial.answer || is_failure(trial)) return trial;
    result_.unfinished.push_back(trial);
    if (trial.result() == TrialResult::kTimedOut) look_for_jump(grid);
    return trial;
  }

  /// A slow solver gets slower by degrees as its grid grows. One that hangs is quick on a corner of
  /// the grid, and never finishes when that corner has one more row and column.
  void look_for_jump(const Grid& grid) {
    const Seconds fastest = fastest_and_slowest().first;
    const Seconds quick = std::min(2 * fastest + options_.timeout / 10, options_.timeout / 4);
    if (fastest > quick) return;
    const auto corner = [&](int cut, Seconds timeout) -> const Trial& {
      options_.on_progress("finding the size at which it gets slow", -1);
      const auto digit = [&](Cell cell) { return grid[cell]; };
      return trials_.on(make_grid(grid.rows() - cut, grid.cols() - cut, digit), part_, timeout);
    };
    const GridSize smallest = habits_.sizes.smallest;
    const int most_cut = std::min(grid.rows() - smallest.rows, grid.cols() - smallest.cols);
    int slow_cut = 0;
    for (int quick_cut = habits_.sizes.is_fixed ? 1 : most_cut + 1; quick_cut > 0;) {
      // The last try gets the whole timeout. If it is quick after all, the machine was only busy.
      const bool is_last = quick_cut - slow_cut == 1;
      const int cut = std::midpoint(slow_cut, quick_cut);
      const Trial& trial = corner(cut, is_last ? options_.timeout : quick);
      if (trial.outcome.time < quick) {
        quick_run_ = trial;
        quick_cut = cut;
        if (is_last) slow_cut = 0;
      } else if (is_last) {
        if (trial.result() == TrialResult::kTimedOut) hang_ = &trial;
        return;
      } else {
        slow_cut = cut;
      }
    }
  }

  /// Time and debugging output grow with the grid, and say nothing about the answer.
  bool is_failure(const Trial& trial) const {
    if (trial.result() == TrialResult::kFlooded) return is_small(trial.grid);
    if (trial.result() != TrialResult::kTimedOut) return trial.result() != TrialResult::kRight;
    if (trial.outcome.time < options_.timeout) return false;
    return &trial == hang_ || trial.side() <= kExampleSide;
  }

  /// A wrong number says more than a crash does, and a small grid more than a large one.
  const Trial* best_failure() const {
    const auto key = [&](const Trial& trial) {
      return std::tuple(trial.grid != options_.saved_grid, trial.side() > kSideToDebugByHand,
                        !trial.answer, trial.result() == TrialResult::kUnreadable,
                        trial.answer == SolverAnswer(), trial.grid.digits().size());
    };
    const Trial* best = nullptr;
    for (const Trial& trial : trials_.of(part_)) {
      if (is_failure(trial) && (!best || key(trial) < key(*best))) best = &trial;
    }
    return best;
  }

  /// When both parts are tested, they get the same grids, so that the solver runs once for both.
  Grid random_grid(int index) const {
    const auto& readers = habits_.readers;
    const Part made_for = readers[index / 32 % readers.size()].part();
    return trial_grid(made_for, index, options_.shapes, habits_.sizes);
  }

  void try_random_grids() {
    const int runs = options_.runs.value_or(kUsualRuns);
    Seconds time{};
    for (int& done = result_.random_grids; done < runs; ++done) {
      if (!options_.runs && time > kTimeForRandomGrids) return;
      options_.on_progress("trying grids", static_cast<double>(done) / runs);
      const Grid grid = random_grid(done);
      if (is_too_large(grid)) return;
      const Trial& trial = try_grid(grid, options_.timeout_for(grid));
      if (trial.result() != TrialResult::kRight) return;
      time += trial.outcome.time;
    }
  }

  void try_larger_grids() {
    Seconds left = options_.long_timeout;
    for (const Grid& grid : larger_grids(options_.own_grid, habits_.sizes)) {
      if (std::ranges::count(result_.unfinished, grid, &Trial::grid) > 0) continue;
      if (is_too_large(grid)) result_.not_tried.push_back(grid);
      if (is_too_large(grid) || hang_) continue;
      options_.on_progress(grid == options_.own_grid ? "trying your input" : "trying a larger grid",
                           -1);
      const Trial& trial = try_grid(grid, std::max(left, options_.timeout));
      if (is_failure(trial) && !hang_) return;
      if (trial.answer) result_.larger.push_back(trial);
      left -= trial.outcome.time;
    }
  }

  /// Runs the grid again. A hang is not tried twice: it took long enough.
  std::optional<Trial> different_run(const Trial& first) {
    if (first.result() == TrialResult::kTimedOut) return std::nullopt;
    options_.on_progress("running a failing grid again", -1);
    const auto has_time = time_limit(Seconds(0.5));
    for (int run = 0; run < 5 && has_time(); ++run) {
      Trial again = trials_.run_again(first.grid, part_);
      if (again.result() != first.result() || again.answer != first.answer) return again;
    }
    return std::nullopt;
  }

  Failed explained(const Trial& first) {
    Failed failed{first};
    if (first.outcome.not_started) return failed;  // No grid is to blame for that.
    failed.other_run = different_run(first);
    if (failed.other_run) return failed;
    failed.never_answers = never_answers();
    if (&first == hang_) failed.quick_run = quick_run_;
    failed.conclusion = conclusion_on(first);

    const bool is_kept =
        first.grid == options_.saved_grid && !is_secret(first.grid, part_, options_);
    if (!is_kept && failed.conclusion.failure) {
      failed.trial = trials_.on(failed.conclusion.failure->grid, part_, options_.timeout);
      failed.quick_run.reset();
    } else if (!is_kept && !first.answer && !failed.quick_run) {
      shrink_grid_of(failed);
    }
    failed.could_be_smaller |= failed.conclusion.could_be_smaller;
    if (failed.trial.grid != first.grid) failed.other_run = different_run(failed.trial);
    if (failed.other_run) failed.conclusion = {};
    failed.needs_squares = std::ranges::none_of(trials_.of(part_), [&](const Trial& trial) {
      return is_failure(trial) && trial.grid.rows() == trial.grid.cols();
    });
    return failed;
  }

  /// The user's own grids may be of any kind.
  bool suits_lab(const Grid& grid) const {
    return grid.digits().size() <= 1'000'000 && habits_.sizes.allow(size_of(grid)) &&
           has_both_routes(grid);
  }

  Conclusion conclusion_on(const Trial& failure) {
    Conclusion conclusion = conclusion_;
    const bool is_out_of_time = is_explaining_ && conclusion.was_cut_short;
    if (failure.answer && conclusion.findings.empty() && !is_out_of_time &&
        suits_lab(failure.grid)) {
      is_explaining_ = true;
      deadline_ = trials_.time_used() +
                  (is_small(failure.grid) ? time_to_explain() : allowed(kMostTimeToExplain));
      conclusion = look_into(subject_, failure.grid);
    }
    return conclusion;
  }

  void shrink_grid_of(Failed& failed) {
    if (habits_.sizes.is_fixed && !is_small(failed.trial.grid)) return;
    const TrialResult result = failed.trial.result();
    const auto has_time = time_limit(allowed(kTimeToShrink));
    const auto still_fails = [&](const Grid& grid) {
      if (!has_time()) throw NoMoreRuns{};
      options_.on_progress("shrinking", -1);
      return try_briefly(grid).result() == result;
    };
    const Grid grid = shrink(failed.trial.grid, still_fails, habits_.sizes);
    failed.could_be_smaller = !has_time();
    // A hang must also last for the whole timeout.
    const Trial& smallest = trials_.on(grid, part_, options_.timeout);
    if (smallest.result() == result) failed.trial = smallest;
  }

  Part part_;
  Trials& trials_;
  const Habits& habits_;
  const StressOptions& options_;
  PartResult result_;
  const Trial* hang_ = nullptr;
  std::optional<Trial> quick_run_;
  Subject subject_;
  Conclusion conclusion_;
  /// In the solver's time.
  Seconds lab_began_{};
  Seconds deadline_{};
  bool is_explaining_ = false;
};

}  // namespace

const Trial* PartResult::slow() const {
  if (failed) return nullptr;
  const auto timed_out = std::ranges::find(unfinished, TrialResult::kTimedOut, &Trial::result);
  if (timed_out != unfinished.end()) return &*timed_out;
  return !larger.empty() && larger.back().outcome.time > kUsualTimeout ? &larger.back() : nullptr;
}

std::vector<PartResult> stress(Habits& habits, const StressOptions& options) {
  Trials trials(habits, options);
  std::deque<PartTest> tests;
  for (const AnswerReader& reader : habits.readers) {
    tests.emplace_back(reader.part(), trials, habits, options).look_for_failure();
  }
  std::vector<PartResult> results;
  std::ranges::transform(tests, std::back_inserter(results), &PartTest::conclude);
  return results;
}

bool is_secret(const Grid& grid, Part part, const StressOptions& options) {
  const auto gives_away = [&](const std::optional<Grid>& input) {
    if (!input || is_small(*input)) return false;
    if (right_answer(grid, part) == right_answer(*input, part)) return true;
    const auto digits = grid.digits();
    return size_of(*input) == size_of(grid) &&
           2 * std::transform_reduce(digits.begin(), digits.end(), input->digits().begin(),
                                     std::size_t{0}, std::plus(), std::equal_to()) >
               digits.size();
  };
  if (grid == options.own_grid) return true;
  return !is_small(grid) && (gives_away(options.own_grid) || gives_away(options.saved_grid));
}

}  // namespace clumsy_crucible
