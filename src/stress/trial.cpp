#include "stress/trial.hpp"

#include <numeric>
#include <utility>

#include "diagnose/answer.hpp"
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

}  // namespace

TrialResult Trial::result() const {
  if (answer) return *answer == right ? TrialResult::kRight : TrialResult::kWrong;
  if (outcome.ending == Ending::kCrashed) return TrialResult::kCrashed;
  if (outcome.ending == Ending::kHung) return TrialResult::kTimedOut;
  return outcome.ending == Ending::kFlooded ? TrialResult::kFlooded : TrialResult::kUnreadable;
}

Trials::Trials(Habits& habits, const StressOptions& options) : habits_(habits), options_(options) {
  for (const Probe& probe : habits.probes) keep(probe);
}

const Trial& Trials::on(const Grid& grid, Part part, Seconds timeout) {
  const std::string text = to_text(grid);
  const auto known = places_.find(text);
  const Outcome* const before = known != places_.end() ? &of(part)[known->second].outcome : nullptr;
  if (!before || (before->ending == Ending::kHung && before->time < timeout)) {
    keep(run(grid, timeout));
  }
  return of(part)[places_.at(text)];
}

Trial Trials::run_again(const Grid& grid, Part part) {
  return judged(run(grid, options_.timeout_for(grid)),
                *std::ranges::find(habits_.readers, part, &AnswerReader::part));
}

Probe Trials::run(const Grid& grid, Seconds timeout) {
  Outcome outcome = options_.run(grid, timeout);
  time_used_ += outcome.time;
  return {grid, std::move(outcome)};
}

void Trials::keep(const Probe& probe) {
  const auto [place, is_new] = places_.emplace(to_text(probe.sample.grid), places_.size());
  for (AnswerReader& reader : habits_.readers) {
    Trial trial = judged(probe, reader);
    std::deque<Trial>& trials = trials_[reader.part()];
    is_new ? trials.push_back(std::move(trial)) : void(trials[place->second] = std::move(trial));
  }
}

Trial Trials::judged(const Probe& probe, AnswerReader& reader) {
  const auto& [sample, outcome] = probe;
  const auto finds_right = [&probe](const AnswerReader& one) {
    const Number* const number = one.find(probe.sample);
    return number && number->value == right_answer(probe.sample.grid, one.part());
  };
  Trial trial{sample.grid,
              right_answer(sample.grid, reader.part()),
              {.ending = outcome.ending, .crash = outcome.crash, .time = outcome.time}};
  if (habits_.has_answered(outcome)) {
    reader.learn_from(sample);
    if (const Number* const number = reader.find(sample)) trial.answer = number->value;
  } else if (finds_right(reader) &&
             (habits_.usual_failure || !std::ranges::all_of(habits_.readers, finds_right))) {
    trial.answer = trial.right;  // The failure came later, or in the other part.
  }
  if (trial.result() == TrialResult::kRight) return trial;

  trial.outcome = outcome;
  trial.outcome.output = excerpt_of(outcome.output);
  trial.outcome.errors = excerpt_of(outcome.errors);
  if (trial.answer && *trial.answer && is_infinity(trial, reader)) {
    trial.infinity = std::exchange(*trial.answer, std::nullopt);
    infinities_[reader.part()] = *trial.infinity;
  }
  return trial;
}

/// A heat loss moves with the ends of the route, and a solver's own infinity does not.
bool Trials::is_infinity(const Trial& trial, const AnswerReader& reader) {
  const HeatLoss answer = **trial.answer;
  if (infinities_.contains(reader.part())) return answer == infinities_[reader.part()];
  const auto answer_on = [&](const Grid& grid) {
    const Probe probe = run(grid, options_.timeout_for(grid));
    const Number* const number = reader.find(probe.sample);
    return number ? number->value : std::nullopt;
  };
  const auto digits = trial.grid.digits();
  const bool is_beyond_reach = answer > std::accumulate(digits.begin(), digits.end(), HeatLoss{0});
  if (!is_beyond_reach && !is_round(answer)) return false;
  if (answer_on(with_other_ends(trial.grid)) != answer) return false;
  // Unless this solver pays for neither end.
  const Grid& usual = habits_.probes.back().sample.grid;
  return is_beyond_reach || answer_on(with_other_ends(usual)) != answer_on(usual);
}

}  // namespace clumsy_crucible
