#include "stress/run_log.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

#include "puzzle/grid_text.hpp"
#include "puzzle/make_grid.hpp"
#include "stress/excerpt.hpp"

namespace clumsy_crucible {
namespace {

/// Every route then loses a different amount, and a search has no reason to go another way.
Grid with_other_ends(const Grid& grid) {
  const Trip trip = corner_to_corner(grid);
  return make_grid(grid.rows(), grid.cols(), [&](Cell cell) {
    const int change = cell == trip.from ? 2 : cell == trip.to ? 1 : 0;
    return grid[cell] > 5 ? grid[cell] - change : grid[cell] + change;
  });
}

/// Whether a person may have chosen it to stand for infinity, as with 0, 255, 999 and 1500.
constexpr bool is_round(HeatLoss number) {
  return (number + number % 2) % 50 == 0 || (number + number % 2) % 128 == 0;
}

}  // namespace

RunLog::RunLog(const RunSolver& run, const SolverProfile& profile, const StressOptions& options)
    : run_(run), profile_(profile), options_(options) {
  for (const Sample& sample : profile.runs) {
    if (profile.sizes.allow(size_of(sample.grid))) keep(sample);
  }
}

const Trial* RunLog::find(const Grid& grid, Part part) const {
  const auto known = places_.find(to_text(grid));
  return known == places_.end() ? nullptr : &of(part)[known->second];
}

const Trial& RunLog::on(const Grid& grid, Part part, Seconds timeout) {
  const Trial* const known = find(grid, part);
  if (!known || (!known->answer && known->outcome.ending == Ending::kTimedOut &&
                 known->outcome.time < timeout)) {
    keep(run(grid, timeout));
  }
  return *find(grid, part);
}

Trial RunLog::run_again(const Grid& grid, Part part) {
  const Sample sample = run(grid, options_.timeout_for(grid));
  return judged(sample, Printed(sample, profile_.format.separators),
                *std::ranges::find(profile_.format.readers, part, &AnswerReader::part));
}

Trial RunLog::blank(const Grid& grid) const {
  return {grid, grid == options_.own_grid     ? "your own input"
                : grid == options_.saved_grid ? "your saved grid"
                                              : ""};
}

/// A solver that always waits after its answer is ended early, and gets longer only if it needs to.
Sample RunLog::run(const Grid& grid, Seconds timeout) {
  const Outcome& usual = profile_.usual;
  Seconds limit =
      usual.ending == Ending::kTimedOut ? 3 * usual.printed_at + Seconds(0.05) : timeout;
  for (;; limit *= 4) {
    Sample sample{grid, run_(grid, std::min(limit, timeout))};
    time_used_ += sample.outcome.time;
    if (sample.outcome.ending != Ending::kTimedOut || limit >= timeout) return sample;
    const auto has_answer = [&](auto& reader) { return answer_in(sample, reader).has_value(); };
    if (sample.outcome.printed_at < limit / 2 &&
        std::ranges::all_of(profile_.format.readers, has_answer)) {
      return sample;
    }
  }
}

void RunLog::keep(const Sample& sample) {
  const Printed printed(sample, profile_.format.separators);
  const auto [place, is_new] = places_.emplace(to_text(sample.grid), places_.size());
  for (const AnswerReader& reader : profile_.format.readers) {
    std::deque<Trial>& trials = trials_[reader.part];
    if (is_new) trials.push_back(blank(sample.grid));
    trials[place->second] = judged(sample, printed, reader);
  }
}

Trial RunLog::judged(const Sample& sample, const Printed& printed, const AnswerReader& reader) {
  Trial trial = blank(sample.grid);
  trial.outcome = excerpt_of(sample.outcome);
  trial.right = right_answer(sample.grid, reader.part);
  trial.answer = profile_.answer_in(sample.outcome, printed, reader, trial.right);
  if (trial.answer && *trial.answer && !trial.is_right() && is_infinity(trial, reader)) {
    trial.infinity = std::exchange(*trial.answer, std::nullopt);
    infinities_[reader.part] = *trial.infinity;
  }
  return trial;
}

std::optional<SolverAnswer> RunLog::answer_in(const Sample& sample,
                                              const AnswerReader& reader) const {
  const Printed printed(sample, profile_.format.separators);
  return profile_.answer_in(sample.outcome, printed, reader,
                            right_answer(sample.grid, reader.part));
}

/// A heat loss moves with the ends of the route, and a solver's own infinity does not.
bool RunLog::is_infinity(const Trial& trial, const AnswerReader& reader) {
  const HeatLoss answer = **trial.answer;
  if (infinities_.contains(reader.part)) return answer == infinities_[reader.part];
  const auto answer_on = [&](const Grid& grid) {
    return answer_in(run(grid, options_.timeout_for(grid)), reader);
  };
  const auto digits = trial.grid.digits();
  const bool is_beyond_reach = answer > std::accumulate(digits.begin(), digits.end(), HeatLoss{0});
  if (!is_beyond_reach && !is_round(answer)) return false;
  if (answer_on(with_other_ends(trial.grid)) != trial.answer) return false;
  // Unless this solver pays for neither end.
  const Grid usual = corridor_grids(profile_.sizes.smallest).front();
  return is_beyond_reach || answer_on(with_other_ends(usual)) != answer_on(usual);
}

}  // namespace clumsy_crucible
