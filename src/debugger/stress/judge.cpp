#include "debugger/stress/judge.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

#include "clumsy_crucible/solve.hpp"
#include "debugger/check/numbers.hpp"
#include "debugger/diagnose/diagnose.hpp"
#include "debugger/diagnose/shrink.hpp"
#include "debugger/stress/grids.hpp"
#include "debugger/stress/growth.hpp"
#include "debugger/stress/paths.hpp"
#include "solver/parse/text.hpp"

namespace clumsy_crucible {
namespace {

/// The solver's time for a search: through the designed grids, for a cause or for a smaller grid.
/// The random grids get a third of it.
constexpr Seconds kBudget{60};
constexpr int kUsualRuns = 200;
constexpr int kSideToDebugByHand = 12;

std::size_t cells_of(const Trial& trial) { return trial.grid.digits().size(); }

/// Whether it failed an assert such as `answer == 102`, which is no fault on another grid.
bool checks_known_answer(const Outcome& outcome) {
  constexpr HeatLoss kSmallestKnownAnswer = 71;  // That of the puzzle's second example.
  const std::string& errors = outcome.errors;
  if (outcome.ending != Ending::kCrashed || !contains_any_case(errors, "assert")) return false;
  for (auto number = next_number(errors); number; number = next_number(errors, number->end())) {
    const std::string_view before = trimmed(std::string_view(errors).substr(0, number->begin));
    const auto is_before = [&](const char* words) { return before.ends_with(words); };
    // Rust prints the values as "left:" and "right:".
    if (number->value >= kSmallestKnownAnswer &&
        std::ranges::any_of(std::array{"==", "!=", "right:", "xpected", "xpected:"}, is_before)) {
      return true;
    }
  }
  return contains_any_case(errors, "== expected");
}

/// Throws if nothing else is wrong. A fault in the other part is still worth its verdict.
void require_no_known_answer(const std::vector<PartResult>& parts) {
  const Trial* stopped = nullptr;
  for (const PartResult& part : parts) {
    if (!part.failure) continue;
    if (part.failure->answer || !checks_known_answer(part.failure->outcome)) return;
    stopped = &*part.failure;
  }
  if (!stopped) return;
  throw Refusal{Refusal::Reason::kKnownAnswer, {}, stopped->outcome};
}

class PartJudge {
 public:
  PartJudge(const AnswerReader& reader, TrialLog& log, const SolverProfile& profile,
            const StressOptions& options)
      : part_(reader.part),
        log_(log),
        profile_(profile),
        options_(options),
        result_{reader.part, reader.line} {}

  PartResult judge() && {
    if (options_.saved_grid) {
      options_.on_progress("trying your saved grid", -1);
      log_.on(*options_.saved_grid, part_, options_.timeout_for(*options_.saved_grid));
    }
    do {
      // Short runs come first, so that a long wait for one grid cannot hide a fault on another.
      try_designed_grids(TimeLimit::kShort);
      if (!best_failure() && smallest_unfinished()) try_designed_grids(TimeLimit::kFull);
      if (!best_failure()) try_random_grids();
      if (!best_failure()) try_larger_grids();
      if (!best_failure()) measure_slowness();
    } while (hang_was_false_alarm());
    if (const Trial* const failure = best_failure()) explain(*failure);
    sum_up();
    return std::move(result_);
  }

 private:
  enum class TimeLimit : std::uint8_t { kShort, kFull };

  const std::deque<Trial>& trials() const { return log_.of(part_); }

  /// Time and debugging output grow with the grid, and say nothing about the answer.
  bool is_unfinished(const Trial& trial) const {
    return trial.has_timed_out() ||
           (trial.outcome.ending == Ending::kFlooded && !is_small(trial.grid));
  }

  bool is_failure(const Trial& trial) const {
    return &trial == hang_ || (!trial.is_right() && !is_unfinished(trial));
  }

  /// A wrong number says more than a crash does, and a small grid more than a large one.
  const Trial* best_failure() const {
    const auto key = [&](const Trial& trial) {
      return std::tuple(trial.grid != options_.saved_grid, side_of(trial.grid) > kSideToDebugByHand,
                        !trial.answer, cells_of(trial));
    };
    const Trial* best = nullptr;
    for (const Trial& trial : trials()) {
      if (is_failure(trial) && (!best || key(trial) < key(*best))) best = &trial;
    }
    return best;
  }

  /// The smallest grid on which it flooded, or timed out after at least `time`.
  const Trial* smallest_unfinished(Seconds time = {}) const {
    const Trial* smallest = nullptr;
    for (const Trial& trial : trials()) {
      if (!is_unfinished(trial) || (trial.has_timed_out() && trial.outcome.time < time)) continue;
      if (!smallest || cells_of(trial) < cells_of(*smallest)) smallest = &trial;
    }
    return smallest;
  }

  bool is_too_large(const Grid& grid, Seconds time) const {
    const Trial* const unfinished = smallest_unfinished(time);
    return unfinished && cells_of(*unfinished) <= grid.digits().size();
  }

  /// Sets the deadline for search_run(). A --timeout above the usual one extends it in proportion.
  void start_search(const char* phase, TimeLimit time_limit) {
    deadline_ =
        log_.time_used() + kBudget * std::max(options_.short_timeout() / kUsualTimeout, 1.0);
    phase_ = phase;
    time_limit_ = time_limit;
  }

  /// One run of a search. Null if the grid is too large for this solver.
  const Trial* search_run(const Grid& grid) {
    const Trial* const known = log_.find(grid, part_);
    if (known && !known->has_timed_out()) return known;
    if (log_.time_used() > deadline_) throw NoMoreRuns{};
    options_.on_progress(phase_, -1);
    // Only a solver that takes no small grids is worth a long wait here.
    Seconds limit = profile_.sizes.is_fixed ? options_.timeout_for(grid) : options_.short_timeout();
    if (time_limit_ == TimeLimit::kFull ? is_too_large(grid, limit) : is_too_large(grid, {}))
      return known;
    if (time_limit_ == TimeLimit::kShort && is_small(grid)) {
      limit = std::min(limit, 10 * profile_.usual.time + Seconds(2));
    }
    return &log_.on(grid, part_, limit);
  }

  Subject subject() {
    const auto ask = [this](const Grid& grid) -> Reply {
      const Trial* const trial = search_run(grid);
      return trial && !trial->may_be_misread ? trial->answer : std::nullopt;
    };
    return {part_, profile_.sizes, ask,
            [this](const Grid& grid) { return is_secret(grid, part_, options_); }};
  }

  void try_designed_grids(TimeLimit time_limit) {
    start_search("trying designed grids", time_limit);
    result_.conclusion = diagnose(subject());
  }

  /// When both parts are tested, they get the same grids, so that the solver runs once for both.
  void try_random_grids() {
    const int runs = options_.runs.value_or(kUsualRuns);
    const std::vector<AnswerReader>& readers = profile_.format.readers;
    Seconds time{};
    for (int index = 0; index < runs && (options_.runs || time < kBudget / 3); ++index) {
      options_.on_progress("trying random grids", static_cast<double>(index) / runs);
      const Grid grid = trial_grid(readers[index / 32 % readers.size()].part, index,
                                   options_.tries_rectangles, profile_.sizes);
      if (is_too_large(grid, options_.short_timeout())) continue;
      const Trial& trial = log_.on(grid, part_, options_.timeout_for(grid));
      if (is_failure(trial)) return;
      time += trial.outcome.time;
    }
  }

  void try_larger_grids() {
    for (const Grid& grid : larger_grids(options_.own_grid, profile_.sizes)) {
      options_.on_progress(grid == options_.own_grid ? "trying your input" : "trying a larger grid",
                           -1);
      if (!is_too_large(grid, options_.short_timeout())) {
        if (is_failure(log_.on(grid, part_, options_.timeout_for(grid)))) return;
      } else if (!log_.find(grid, part_)) {
        result_.not_tried.push_back({grid, part_, options_.name_of(grid)});
      }
    }
  }

  void measure_slowness() {
    const Trial* slow = smallest_unfinished(options_.short_timeout());
    if (!slow || !slow->has_timed_out()) {
      const auto is_slow = [](const Trial& one) {
        return !is_small(one.grid) && one.outcome.ending != Ending::kTimedOut && one.answer &&
               one.outcome.time > kUsualTimeout;
      };
      // The first run may have included a build.
      const auto found = std::find_if(trials().rbegin(), trials().rend() - 1, is_slow);
      if (found == trials().rend() - 1) return;
      slow = &*found;
    }
    options_.on_progress("timing it on growing grids", -1);
    const Timing timing =
        measure_growth(*slow, part_, log_, profile_.sizes, options_.short_timeout());
    result_.growth = timing.growth;
    hang_ = timing.hang;
    result_.is_slow = !best_failure();
  }

  /// A busy machine can hold up one run. So a grid that hung is run again, and if it now finishes,
  /// we forget the hang.
  bool hang_was_false_alarm() {
    if (!hang_ || log_.on(hang_->grid, part_, hang_->outcome.time * 1.01).has_timed_out())
      return false;
    hang_ = nullptr;
    result_ = {part_, result_.answer_line};
    return true;
  }

  /// Looks for flakiness: another run on that grid with another answer. A hang is not run again.
  std::optional<Trial> different_run(const Trial& first) {
    if (first.has_timed_out()) return std::nullopt;
    options_.on_progress("running a failing grid again", -1);
    for (int run = 0; run < (first.outcome.time < Seconds(1) ? 3 : 1); ++run) {
      Trial again = log_.run_again(first.grid, part_);
      if (again.answer != first.answer) return again;
    }
    return std::nullopt;
  }

  void explain(const Trial& first) {
    // The user's own grids may be huge, have no route, or have a size that the solver cannot take.
    const bool is_ordinary = cells_of(first) <= 1'000'000 && has_both_routes(first.grid) &&
                             profile_.sizes.allow(size_of(first.grid));
    const bool is_kept =
        first.grid == options_.saved_grid && !is_secret(first.grid, part_, options_);
    Conclusion& conclusion = result_.conclusion;
    const Trial* failure = &first;
    start_search("looking for the cause", TimeLimit::kShort);
    if (first.answer && is_ordinary && !conclusion.failure)
      conclusion = look_into(subject(), first.grid);
    if (conclusion.failure && !is_kept) {
      failure = log_.find(conclusion.failure->grid, part_);
      result_.could_be_smaller = conclusion.could_be_smaller;
    } else if (!first.answer && !first.has_timed_out() && is_ordinary && !is_kept) {
      failure = &shrunk(first);
    }
    result_.failure = *failure;
    if (failure->answer) result_.verdict = verdict_on(*failure->answer, failure->right);
    result_.other_run = different_run(*failure);
    if (result_.other_run) conclusion = {};
  }

  /// The run on the smallest grid that still gives no answer, and ends in the same way.
  const Trial& shrunk(const Trial& first) {
    const auto still_fails = [&](const Grid& grid) {
      const Trial* const trial = search_run(grid);
      return trial && !trial->answer && trial->outcome.ending == first.outcome.ending &&
             trial->outcome.crash == first.outcome.crash;
    };
    const Grid grid = shrink(first.grid, still_fails, profile_.sizes);
    result_.could_be_smaller = log_.time_used() > deadline_;
    return *log_.find(grid, part_);
  }

  void sum_up() {
    for (const Trial& trial : trials()) {
      if (is_unfinished(trial) &&
          !(trial.has_timed_out() && trial.outcome.time < options_.short_timeout())) {
        result_.unfinished.push_back(trial);
      }
      if (!trial.is_right()) continue;
      ++result_.grids_right;
      result_.largest_side_right = std::max(result_.largest_side_right, side_of(trial.grid));
      if (!trial.name.empty()) result_.named_grids_right.push_back(trial.name);
    }
    if (!result_.failure) return;
    const Grid& grid = result_.failure->grid;
    result_.is_secret = is_secret(grid, part_, options_);
    if (result_.is_secret) {
      result_.failure->right.reset();
    } else {
      result_.right_route = best_route(grid, crucible_of(part_), corner_to_corner(grid));
    }
  }

  Part part_;
  TrialLog& log_;
  const SolverProfile& profile_;
  const StressOptions& options_;
  PartResult result_;
  const Trial* hang_ = nullptr;
  // Of the search that is under way.
  Seconds deadline_{};
  const char* phase_ = "";
  TimeLimit time_limit_ = TimeLimit::kShort;
};

}  // namespace

StressResult judge(const RunSolver& run, const SolverProfile& profile,
                   const StressOptions& options) {
  TrialLog log(run, profile, options);
  StressResult result{.sizes = profile.sizes};
  const std::vector<AnswerReader>& readers = profile.format.readers;
  for (const AnswerReader& reader : readers) {
    result.parts.push_back(PartJudge(reader, log, profile, options).judge());
  }
  require_no_known_answer(result.parts);
  if (!options.part && readers.size() == 1) result.missing_part = other(readers.front().part);
  for (const Trial& trial : log.of(readers.back().part)) {
    if (!trial.answer || trial.may_be_misread || trial.outcome.ending == Ending::kFinished)
      continue;
    result.bad_ending = trial.outcome;
    break;
  }
  return result;
}

}  // namespace clumsy_crucible
