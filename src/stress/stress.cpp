#include "stress/stress.hpp"

#include <algorithm>
#include <deque>
#include <tuple>
#include <utility>

#include "diagnose/investigation.hpp"
#include "stress/shrink.hpp"

namespace clumsy_crucible {
namespace {

constexpr int kUsualRuns = 200;
constexpr int kExampleSide = 13;
constexpr int kSideToDebugByHand = 12;

// The time that the solver gets for each stage. They keep a whole diagnosis within a minute.
constexpr Seconds kTimeToFindFailure{20};
constexpr Seconds kTimeToGatherAnswers{6};
constexpr Seconds kTimeToConfirm{15};
constexpr Seconds kTimeToShrink{20};
constexpr Seconds kTimeToSimplify{5};

/// With the solver at hand, a match that could not be confirmed is only a suspect.
Explanation with_only_confirmed_matches(Explanation explanation) {
  if (explanation.is_confirmed) return explanation;
  for (Diagnosis& match : std::exchange(explanation.matches, {})) {
    match.doubt = Doubt::kUnconfirmed;
    explanation.suspects.push_back(std::move(match));
  }
  return explanation;
}

class StressTest {
 public:
  StressTest(const Solver& solver, Habits& habits, const StressOptions& options)
      : solver_(solver),
        habits_(habits),
        options_(options),
        trials_(habits.trials.begin(), habits.trials.end()),
        investigation_(options.part, {.sizes = habits.sizes, .confirmations = 4}) {}

  std::variant<Passed, Failed> run() {
    if (!best_failure()) try_small_grids();
    if (!best_failure() && !slow_) try_larger_grids();
    const Trial* failure = best_failure();
    if (!failure) return Passed{next_index_, std::move(larger_), std::move(slow_)};

    if (failure->outcome.not_started) return Failed{*failure};  // No grid is to blame for that.
    const bool never_answers = std::ranges::none_of(trials_, &Trial::has_answer);
    if (auto other = different_run(*failure)) return Failed{*failure, std::move(other)};
    if (!never_answers) gather_answers();
    const bool is_confirmed = investigate();
    const Trial& smallest = shrunk(*best_failure(), is_confirmed);
    Failed failed{smallest, different_run(smallest)};
    failed.never_answers = never_answers;
    failed.never_reads = never_answers && trials_.front().outcome.left_grid_unread;
    failed.needs_squares = !never_answers && std::ranges::none_of(trials_, [](const Trial& trial) {
      return trial.result() != TrialResult::kRight && trial.grid.rows() == trial.grid.cols();
    });
    if (!failed.other_run && smallest.result() == TrialResult::kWrong) {
      investigate();  // The answers that were seen while shrinking must fit too.
      failed.explanation = with_only_confirmed_matches(investigation_.explanation());
    }
    return failed;
  }

 private:
  /// Measures the solver's time only, so a stage is not cut short by Ctrl-Z.
  auto time_limit(Seconds limit) const {
    return [this, end = time_used_ + limit] { return time_used_ < end; };
  }

  Trial run_once(const Grid& grid, Seconds timeout) {
    Trial trial = habits_.reader.read(grid, solver_.run(grid, timeout));
    time_used_ += trial.outcome.time;
    return trial;
  }

  const Trial& trial_of(const Grid& grid, Seconds timeout) {
    const auto known = std::ranges::find(trials_, grid, &Trial::grid);
    return known != trials_.end() ? *known : trials_.emplace_back(run_once(grid, timeout));
  }

  /// Once there is a failure, a hang is not worth the whole timeout.
  Seconds short_timeout(const Grid& grid) const {
    Seconds slowest{0.2};
    for (const Trial& trial : trials_) {
      if (trial.has_answer() && &trial != &trials_.front()) {  // The first run may include a build.
        slowest = std::max(slowest, trial.outcome.time);
      }
    }
    return std::min(5 * slowest, options_.timeout_for(grid));
  }

  /// A wrong number says more than a crash does, and a small grid more than a large one.
  const Trial* best_failure() const {
    const auto key = [](const Trial& trial) {
      return std::tuple(trial.side() > kSideToDebugByHand, trial.result() != TrialResult::kWrong,
                        !trial.answer(), trial.grid.digits().size());
    };
    const Trial* best = nullptr;
    for (const Trial& trial : trials_) {
      const bool was_cut_short =
          trial.result() == TrialResult::kTimedOut && trial.outcome.time < options_.timeout;
      if (trial.result() == TrialResult::kRight || was_cut_short) continue;
      if (!best || key(trial) < key(*best)) best = &trial;
    }
    return best;
  }

  Grid next_small_grid() {
    return trial_grid(options_.part, next_index_++, options_.shapes, habits_.sizes);
  }

  /// Whether a timeout follows from times that grow with the grid, unlike an endless loop.
  bool is_only_slow(const Trial& trial) const {
    if (trial.result() != TrialResult::kTimedOut || trial.side() <= kExampleSide) return false;
    Seconds fastest = options_.timeout;
    Seconds slowest{};
    for (std::size_t i = 1; i < trials_.size(); ++i) {
      fastest = std::min(fastest, trials_[i].outcome.time);
      slowest = std::max(slowest, trials_[i].outcome.time);
    }
    return !is_small(trial.grid) || slowest - fastest > options_.timeout / 50;
  }

  void try_small_grids() {
    // Enough to tell mistakes apart. A long test forgets its later runs that were right.
    constexpr std::size_t kMostTrialsKept = 300;
    const int runs = options_.runs.value_or(kUsualRuns);
    const auto has_time = time_limit(kTimeToFindFailure);
    while (next_index_ < runs && (options_.runs || has_time())) {
      options_.on_progress("trying grids", static_cast<double>(next_index_) / runs);
      const Grid grid = next_small_grid();
      Trial trial = run_once(grid, options_.timeout_for(grid));
      if (is_only_slow(trial)) {
        slow_ = std::move(trial);
        --next_index_;
        return;
      }
      const bool is_right = trial.result() == TrialResult::kRight;
      if (!is_right || trials_.size() < kMostTrialsKept) trials_.push_back(std::move(trial));
      if (!is_right) return;
    }
  }

  void try_larger_grids() {
    const Seconds began = time_used_;
    for (const Grid& grid : larger_grids(solver_.own_grid(), habits_.sizes)) {
      options_.on_progress(
          grid == solver_.own_grid() ? "trying your input" : "trying a larger grid", -1);
      const Seconds left = std::max(options_.long_timeout - (time_used_ - began), options_.timeout);
      const Trial trial = run_once(grid, left);
      // Debugging output grows with the grid, and says nothing about the answer.
      if (trial.result() == TrialResult::kFlooded || trial.result() == TrialResult::kTimedOut) {
        slow_ = trial;
        return;
      }
      trials_.push_back(trial);
      if (trial.result() != TrialResult::kRight) return;
      larger_.push_back(trial);
      if (trial.outcome.time > kUsualTimeout) slow_ = trial;
    }
  }

  /// Runs the grid again. A hang is not tried twice: it took long enough.
  std::optional<Trial> different_run(const Trial& first) {
    if (first.result() == TrialResult::kTimedOut) return std::nullopt;
    options_.on_progress("running a failing grid again", -1);
    const auto has_time = time_limit(Seconds(1));
    for (int run = 0; run < 5 && has_time(); ++run) {
      Trial again = run_once(first.grid, options_.timeout_for(first.grid));
      if (again.result() != first.result() || again.answer() != first.answer()) return again;
    }
    return std::nullopt;
  }

  /// Grids that were not chosen with any theory in mind, which can refute one or show a smaller
  /// case.
  void gather_answers() {
    constexpr int kGrids = 60;
    const auto has_time = time_limit(kTimeToGatherAnswers);
    while (next_index_ < kGrids && has_time()) {
      options_.on_progress("trying more grids", -1);
      const Grid grid = next_small_grid();
      if (habits_.sizes.is_fixed && next_index_ > kGrids / 4) return;  // Models are slow there.
      trial_of(grid, short_timeout(grid));
    }
  }

  void pass_on_trials(const std::string& favourite = {}) {
    for (; passed_on_ < trials_.size(); ++passed_on_) {
      const Trial& trial = trials_[passed_on_];
      if (trial.has_answer() && trial.grid.digits().size() <= kMostModelledCells) {
        investigation_.add({trial.grid, trial.answer(), favourite});
      } else {
        investigation_.skip(trial.grid);
      }
    }
  }

  /// The diagnosis loop. Returns whether it confirmed a cause.
  bool investigate() {
    constexpr int kMostTurns = 16;
    if (best_failure()->result() != TrialResult::kWrong) return false;
    pass_on_trials();
    // A large failing grid is of little use without a cause.
    const auto has_time = time_limit((is_small(best_failure()->grid) ? 1 : 2) * kTimeToConfirm);
    for (int turn = 0; turn < kMostTurns && has_time(); ++turn) {
      options_.on_progress("looking for the cause", -1);
      const std::optional<Test> test = investigation_.next_test();
      if (!test) break;
      trial_of(test->grid, short_timeout(test->grid));
      pass_on_trials(test->favourite);
    }
    return investigation_.is_confirmed();
  }

  const Trial& shrunk(const Trial& failure, bool is_explained) {
    if (habits_.sizes.is_fixed && !is_small(failure.grid)) return failure;
    const bool is_small_enough = is_explained && failure.side() <= kSideToDebugByHand;
    const auto still_fails = [&](const Grid& grid) {
      options_.on_progress("shrinking", -1);
      const Trial& trial = trial_of(grid, short_timeout(grid));
      return trial.result() == failure.result() &&
             trial.answer().has_value() == failure.answer().has_value();
    };
    const Grid grid =
        shrink(failure.grid, {still_fails, options_.shapes, habits_.sizes,
                              time_limit(is_small_enough ? kTimeToSimplify : kTimeToShrink)});
    const Trial& smallest = trial_of(grid, options_.timeout_for(grid));
    if (failure.result() != TrialResult::kTimedOut || smallest.outcome.time >= options_.timeout) {
      return smallest;
    }
    const Trial& waited = trials_.emplace_back(run_once(grid, options_.timeout));
    return waited.result() == TrialResult::kTimedOut ? waited : failure;
  }

  const Solver& solver_;
  Habits& habits_;
  const StressOptions& options_;
  std::deque<Trial> trials_;
  Seconds time_used_{};
  int next_index_ = 0;
  std::vector<Trial> larger_;
  std::optional<Trial> slow_;
  Investigation investigation_;
  std::size_t passed_on_ = 0;
};

}  // namespace

std::variant<Passed, Failed> stress(const Solver& solver, Habits& habits,
                                    const StressOptions& options) {
  return StressTest(solver, habits, options).run();
}

}  // namespace clumsy_crucible
