#include "stress/habits.hpp"

#include <algorithm>
#include <cstdlib>
#include <deque>

#include "puzzle/grid_text.hpp"
#include "puzzle/make_grid.hpp"
#include "stress/excerpt.hpp"

namespace clumsy_crucible {
namespace {

/// What the corridors of one size showed.
struct Experiment {
  GridSize size;
  std::vector<Sample> corridors = {};
  std::vector<AnswerReader> readers = {};
  /// The last run, if they all crashed.
  std::optional<Outcome> failure = std::nullopt;

  bool is_exact() const {
    return std::ranges::any_of(readers, [&](const auto& one) { return one.is_exact(corridors); });
  }
};

class HabitLearner {
 public:
  HabitLearner(const StressOptions& options, Outcome on_example) : options_(options) {
    probes_.emplace_back(example_grid(), std::move(on_example));
    probe(make_grid(kSmallestSide, kSmallestSide, [](Cell) { return 1; }), options.timeout);
  }

  Habits learn() {
    if (!example().outcome.left_grid_unread && !smallest().outcome.not_started) find_answers();
    if (habits_.readers.empty()) fall_back_on_labels();
    for (Probe& probe : probes_) {
      const Grid& grid = probe.sample.grid;
      if (!habits_.sizes.allow(size_of(grid))) continue;
      if (is_small(grid) || habits_.sizes.smallest == size_of(grid)) {
        habits_.probes.push_back(std::move(probe));
      }
    }
    return std::move(habits_);
  }

 private:
  const Probe& example() const { return probes_[0]; }
  const Probe& smallest() const { return probes_[1]; }

  const Probe& probe(const Grid& grid, Seconds timeout) {
    options_.on_progress("learning how your solver works", -1);
    return probes_.emplace_back(grid, options_.run(grid, timeout));
  }

  /// It stops early unless some number changes, by `rise` if that is given.
  Experiment experiment(GridSize size, Seconds timeout, SolverAnswer rise = std::nullopt) {
    Experiment result{size};
    bool always_crashes = true;
    for (const Grid& grid : corridor_grids(size)) {
      const auto& [sample, outcome] = probe(grid, timeout);
      if (outcome.ending == Ending::kHung || outcome.ending == Ending::kFlooded) return result;
      result.corridors.push_back(sample);
      always_crashes &= outcome.ending == Ending::kCrashed;
      result.failure = always_crashes ? std::optional(outcome) : std::nullopt;
      const Sample& first = result.corridors.front();
      const auto changes = [&, &second = sample](const Pick& pick) {
        const SolverAnswer before = first.value_of(pick);
        const SolverAnswer after = second.value_of(pick);
        return before && after && (rise ? *after - *before == rise : after != before);
      };
      if (result.corridors.size() == 2 && std::ranges::none_of(first.printed.picks(), changes))
        break;
    }
    result.readers = readers_of(result.corridors);
    return result;
  }

  std::vector<AnswerReader> readers_of(const std::vector<Sample>& corridors) const {
    std::vector<AnswerReader> readers;
    for (const Part part : {Part::kOne, Part::kTwo}) {
      if (options_.part.value_or(part) != part) continue;
      if (auto reader = AnswerReader::by_experiment(part, corridors, options_.pick)) {
        readers.push_back(*std::move(reader));
      }
    }
    if (readers.size() < 2) return readers;
    const auto place = [&](int i) { return readers[i].find(corridors.front())->place; };
    const AnswerReader::Claim first = readers[0].claim(corridors);
    const AnswerReader::Claim second = readers[1].claim(corridors);
    // Two that are equally unclear, side by side, are the answers of a solver with one bug in both.
    const bool are_alike =
        first == second && first.needs_its_corridor && std::abs(place(0) - place(1)) == 1;
    if (!are_alike && !(first.is_clear && second.is_clear))
      return {readers[first < second ? 1 : 0]};
    return readers;
  }

  /// A solver may need a large grid, or exactly the size of its owner's input. On any other it may
  /// crash, or read past the end and print a number that follows the corridors only roughly.
  void find_answers() {
    constexpr Seconds kQuickLook{3};
    Experiment best{};
    bool has_hung = false;
    for (const int side : {8, example().sample.grid.rows(), kLargestSmallSide}) {
      if (best.readers.empty() && !has_hung) best = experiment({side, side}, options_.timeout);
      has_hung = best.corridors.empty();
    }
    const std::optional<Grid>& own = options_.own_grid;
    const GridSize real = own && has_both_routes(*own) ? size_of(*own) : kRealSize;
    if (!best.is_exact() && (best.readers.empty() || real.rows > kLargestSmallSide)) {
      const Seconds timeout = best.corridors.size() > 2 ? std::min(kQuickLook, options_.timeout)
                              : has_hung                ? options_.timeout
                                                        : options_.long_timeout;
      Experiment large = best.readers.empty()
                             ? experiment(real, timeout)
                             : experiment(real, timeout, real.rows + real.cols - 3);
      if (large.is_exact() || (best.readers.empty() && !large.readers.empty())) {
        best = std::move(large);
        habits_.sizes = {real, true};
      }
    }
    habits_.readers = std::move(best.readers);
    if (habits_.readers.empty()) return;
    if (smallest().outcome.ending != Ending::kFinished) habits_.usual_failure = best.failure;
    if (!habits_.sizes.is_fixed && !has_answer(smallest())) find_smallest_size(best.size.rows);
  }

  /// "No route" on a small grid is a wrong answer, and not a limit.
  bool has_answer(const Probe& probe) const {
    return habits_.has_answered(probe.outcome) && habits_.readers.front().find(probe.sample);
  }

  void find_smallest_size(int works_at) {
    const auto works_on = [&](int side) {
      return has_answer(probe(corridor_grids({side, side}).front(), options_.timeout));
    };
    for (int fails_at = kSmallestSide; works_at - fails_at > 1;) {
      const int side = (works_at + fails_at) / 2;
      (works_on(side) ? works_at : fails_at) = side;
    }
    habits_.sizes = {{works_at, works_at},
                     works_at == example().sample.grid.rows() && !works_on(works_at + 1)};
  }

  void fall_back_on_labels() {
    const Part part = options_.part.value_or(Part::kOne);
    const auto finished = [](const Probe& one) { return one.outcome.ending == Ending::kFinished; };
    std::vector<Sample> samples;
    for (const Probe& probe : probes_) {
      if (finished(probe) && is_small(probe.sample.grid)) samples.push_back(probe.sample);
    }
    // One that mostly fails is reported for that.
    if (samples.size() <= probes_.size() / 2) {
      habits_.readers.emplace_back(part);
      return;
    }
    std::optional reader = AnswerReader::by_label(part, samples, options_.pick);
    if (!reader && !options_.part)
      reader = AnswerReader::by_label(other(part), samples, options_.pick);
    if (!reader) reader = of_other_part(part, samples);
    if (!reader) {
      const Probe& shown = *std::ranges::find_if(probes_, finished);
      throw NoAnswer{shown.outcome, !shown.sample.printed.picks().empty()};
    }
    habits_.readers.push_back(*std::move(reader));
  }

  /// The other part's answer is taken for this one's, unless its label says what it is.
  std::optional<AnswerReader> of_other_part(Part part, std::span<const Sample> samples) const {
    if (samples.size() <= 2) return std::nullopt;
    const auto corridors = samples.subspan(2);
    const auto reader = AnswerReader::by_experiment(other(part), corridors, options_.pick);
    if (!reader || reader->find(corridors.front())->part == other(part)) return std::nullopt;
    return AnswerReader(part, reader->picks());
  }

  const StressOptions& options_;
  std::deque<Probe> probes_;
  Habits habits_;
};

}  // namespace

Probe::Probe(Grid grid, Outcome of_run) : sample{std::move(grid)}, outcome(std::move(of_run)) {
  if (outcome.ending == Ending::kFlooded) return;
  sample.printed = {outcome.output, outcome.errors, to_text(sample.grid)};
}

bool Habits::has_answered(const Outcome& outcome) const {
  return outcome.ending == Ending::kFinished ||
         (usual_failure && outcome.crash == usual_failure->crash &&
          error_name_in(outcome.errors) == error_name_in(usual_failure->errors));
}

Habits learn_habits(const StressOptions& options, Outcome on_example) {
  return HabitLearner(options, std::move(on_example)).learn();
}

}  // namespace clumsy_crucible
