#include "stress/habits.hpp"

#include <algorithm>
#include <deque>
#include <set>
#include <utility>

#include "puzzle/generate.hpp"
#include "puzzle/make_grid.hpp"
#include "stress/trial_grids.hpp"

namespace clumsy_crucible {
namespace {

struct Probe {
  Sample sample;
  Outcome outcome;

  bool finished() const { return outcome.ending == Ending::kFinished; }
  bool printed_numbers() const {
    return finished() && !(sample.printed.output.empty() && sample.printed.errors.empty());
  }
};

class HabitLearner {
 public:
  HabitLearner(const Solver& solver, const StressOptions& options, Outcome on_example)
      : solver_(solver), options_(options) {
    record(example_grid(), std::move(on_example));
  }

  std::variant<Habits, IgnoresGrid, PrintsNoAnswer> learn() {
    const SizeLimits sizes = find_size_limits();
    std::erase_if(probes_,
                  [&](const Probe& one) { return !sizes.allow(size_of(one.sample.grid)); });
    add_samples(sizes);

    std::vector<Sample> samples;
    for (const Probe& probe : probes_) {
      if (probe.finished()) samples.push_back(probe.sample);
    }
    // With fewer, a solver that mostly crashes would seem to ignore the grid.
    const bool has_enough = samples.size() > probes_.size() / 2;
    std::vector<Pick> picks =
        options_.pick ? std::vector{*options_.pick} : learn_picks(samples, options_.part);
    if (has_enough && (picks.empty() || never_changes(picks.front(), samples))) {
      return why_no_answer();
    }

    if (picks.empty()) picks.emplace_back();
    Habits habits{sizes, {options_.part, std::move(picks)}, {}, std::nullopt};
    for (Probe& probe : probes_) {
      const Trial& trial = habits.trials.emplace_back(
          habits.reader.read(probe.sample.grid, std::move(probe.outcome)));
      if (trial.has_answer() && !habits.sample) habits.sample = probe.sample;
    }
    return habits;
  }

 private:
  const Probe& record(Grid grid, Outcome outcome) {
    return probes_.emplace_back(Probe{{std::move(grid), printed_in(outcome)}, std::move(outcome)});
  }

  const Probe& probe(const Grid& grid, Seconds timeout) {
    options_.on_progress("learning how your solver works", -1);
    return record(grid, solver_.run(grid, timeout));
  }

  const Probe& probe(const Grid& grid) { return probe(grid, options_.timeout_for(grid)); }

  Likeness likeness(const Probe& probe) const {
    return probe.finished() ? likeness_of(probe.sample, options_.part) : Likeness::kNone;
  }

  bool works_on_square(int side) {
    return likeness(probe(plain_grid({side, side}, 1))) != Likeness::kNone;
  }

  SizeLimits find_size_limits() {
    const Probe& example = probes_.front();
    const Probe& smallest = probe(make_grid(kSmallestSide, kSmallestSide, [](Cell) { return 1; }));
    const Likeness on_smallest = likeness(smallest);
    if (on_smallest >= Likeness::kKnownMistake) return {};
    if (example.outcome.left_grid_unread || smallest.outcome.not_started) return {};

    const Likeness on_example = likeness(example);
    // "No route" on a small grid is a wrong answer, and not a limit.
    const bool fails_when_small =
        on_smallest == Likeness::kNone && !(smallest.finished() && says_no_route(smallest));
    const int example_side = example.sample.grid.rows();
    if (fails_when_small && on_example != Likeness::kNone) {
      const GridSize size = smallest_size_up_to(example_side);
      return {size, size.rows == example_side && !works_on_square(example_side + 1)};
    }
    if (fails_when_small && example.outcome.ending == Ending::kCrashed &&
        works_on_square(kLargestSmallSide)) {
      return {smallest_size_up_to(kLargestSmallSide)};
    }
    if (on_example >= Likeness::kKnownMistake) return {};
    return limits_if_only_real_size_works(example, on_example, on_smallest);
  }

  /// A solver with a fixed size may crash on a small grid, or it may read past the end and print a
  /// number. The more that its small answers look like a plain bug, the more proof this needs.
  SizeLimits limits_if_only_real_size_works(const Probe& example, Likeness on_example,
                                            Likeness on_smallest) {
    constexpr Seconds kQuickLook{3};
    const std::optional<Grid>& own = solver_.own_grid();
    const GridSize size = own && has_both_routes(*own) ? size_of(*own) : kRealSize;
    const Grid grid = generate({size.rows, size.cols, Style::kPuzzle, 1});
    const bool has_small_answers = on_example != Likeness::kNone || on_smallest != Likeness::kNone;
    const Seconds timeout = has_small_answers ? std::min(kQuickLook, options_.timeout)
                            : example.outcome.ending == Ending::kHung ? options_.timeout
                                                                      : options_.timeout_for(grid);
    const Likeness needed = on_example != Likeness::kNone ? Likeness::kRight : Likeness::kNear;
    if (likeness(probe(grid, timeout)) >= needed) return {size, true};
    probes_.pop_back();
    return {};
  }

  static bool says_no_route(const Probe& probe) {
    return std::ranges::any_of(probe.sample.printed.output,
                               [](const Number& number) { return !number.value; });
  }

  /// It works on a square of side `works_at`, and not on the smallest.
  GridSize smallest_size_up_to(int works_at) {
    for (int fails_at = kSmallestSide; works_at - fails_at > 1;) {
      const int side = (works_at + fails_at) / 2;
      (works_on_square(side) ? works_at : fails_at) = side;
    }
    return {works_at, works_at};
  }

  /// One grid is not enough: any number in a table may be right by chance.
  void add_samples(SizeLimits sizes) {
    if (std::ranges::none_of(probes_, &Probe::finished)) return;
    const int count = sizes.smallest.rows > kLargestSmallSide ? 2 : 4;  // A large one is slow.
    for (int side = 7; side < 7 + count; ++side) {
      const GridSize size{side, side};
      if (!probe(plain_grid(sizes.allow(size) ? size : sizes.smallest, side)).finished()) return;
    }
  }

  /// "No route" on every grid is an answer, if the solver shows in some other way that it read
  /// them.
  static bool never_changes(const Pick& pick, std::span<const Sample> samples) {
    std::set<SolverAnswer> picked;
    std::set<std::vector<SolverAnswer>> outputs;
    for (const Sample& sample : samples) {
      const Number* const number = pick.among(sample.printed);
      if (number) picked.insert(number->value);
      std::vector<SolverAnswer> values;
      for (const Number& one : sample.printed.output) values.push_back(one.value);
      outputs.insert(std::move(values));
    }
    return picked.empty() || (picked.size() == 1 && (*picked.begin() || outputs.size() == 1));
  }

  std::variant<Habits, IgnoresGrid, PrintsNoAnswer> why_no_answer() {
    const Probe& probe = *std::ranges::find_if(probes_, &Probe::finished);
    if (auto input = find_input(solver_, example_grid(), options_.timeout)) {
      return IgnoresGrid{probe.outcome, std::move(input)};
    }
    return PrintsNoAnswer{probe.outcome, probe.printed_numbers()};
  }

  const Solver& solver_;
  const StressOptions& options_;
  std::deque<Probe> probes_;
};

}  // namespace

std::variant<Habits, IgnoresGrid, PrintsNoAnswer> learn_habits(const Solver& solver,
                                                               const StressOptions& options) {
  auto first = first_run(solver, example_grid(), options.timeout);
  if (auto* const ignores = std::get_if<IgnoresGrid>(&first)) return std::move(*ignores);
  return HabitLearner(solver, options, std::get<Outcome>(std::move(first))).learn();
}

}  // namespace clumsy_crucible
