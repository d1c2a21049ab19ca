#include "stress/stress.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "stress/first_run.hpp"
#include "stress/shrink.hpp"

namespace clumsy_crucible {
namespace {

using Clock = std::chrono::steady_clock;

/// A slow or hanging solver gets a grid that is small enough, rather than the smallest.
constexpr Seconds kTimeToShrink{25};
/// Enough to tell mistakes apart. A long run forgets its later trials that were right.
constexpr std::size_t kMostTrialsKept = 2000;
constexpr std::size_t kBytesKept = 2000;

bool fails_like(const Trial& trial, const Trial& failure) {
  return !trial.is_right() && trial.outcome.ending == failure.outcome.ending &&
         trial.gave_a_number() == failure.gave_a_number();
}

std::string tail_of(const std::string& text) {
  return text.substr(text.size() - std::min(text.size(), kBytesKept));
}

}  // namespace

StressTest::StressTest(const Solver& solver, StressOptions options)
    : solver_(solver), options_(std::move(options)) {
  const Grid example = example_grid();
  auto first = first_run(solver_, example, options_.timeout);
  misses_a_file_ = std::holds_alternative<IgnoresGrid>(first);
  Outcome outcome =
      misses_a_file_ ? std::get<IgnoresGrid>(first).outcome : std::get<Outcome>(first);
  numbers_on_example_ = numbers_in(outcome.output);
  pick_ = options_.pick ? *options_.pick : learn_pick(numbers_on_example_, example, options_.part);
  record(example, std::move(outcome));
}

const Trial* StressTest::find_failure() {
  if (!example().finished()) return &example();
  const std::vector<Grid> specimens = specimen_grids(options_.part);
  const int count = static_cast<int>(specimens.size());
  for (int run = 0; run < options_.runs; ++run) {
    options_.on_progress("trying grids", static_cast<double>(run) / options_.runs);
    const Trial& trial =
        trial_of(run < count ? specimens[run] : random_grid(run - count, options_.shapes));
    if (!trial.is_right()) return &trial;
    if (trials_.size() > kMostTrialsKept) trials_.pop_back();
  }
  return example().is_right() ? nullptr : &example();
}

bool StressTest::ignores_the_grid() {
  const auto is_like_example = [&](const Trial& trial) {
    return trial.finished() && trial.claim == example().claim;
  };
  return std::ranges::all_of(trials_, is_like_example) &&
         std::ranges::all_of(probe_grids(),
                             [&](const Grid& grid) { return is_like_example(trial_of(grid)); });
}

const Trial& StressTest::shrunk(const Trial& failure) {
  const auto began = Clock::now();
  return trial_of(shrink(failure.grid, options_.shapes, [&](const Grid& grid) {
    if (Clock::now() - began > kTimeToShrink) return false;
    options_.on_progress("shrinking", -1);
    return fails_like(trial_of(grid), failure);
  }));
}

Explanation StressTest::explain_with_all_trials(const Trial& failure) const {
  Explanation explanation = explain(failure.grid, options_.part, failure.claim);
  std::vector<Diagnosis> consistent = explanation.matches;
  std::erase_if(consistent, [&](const Diagnosis& diagnosis) {
    return std::ranges::any_of(trials_, [&](const Trial& trial) {
      return trial.finished() && !fits(diagnosis, trial.grid, options_.part, trial.claim);
    });
  });
  if (!consistent.empty()) explanation.matches = std::move(consistent);
  return explanation;
}

const Trial& StressTest::trial_of(const Grid& grid) {
  const auto known = std::ranges::find(trials_, grid, &Trial::grid);
  return known != trials_.end() ? *known : record(grid, solver_.run(grid, options_.timeout));
}

const Trial& StressTest::record(const Grid& grid, Outcome outcome) {
  const std::vector<Number> numbers = numbers_in(outcome.output);
  const Number* const answer = pick_.among(numbers);
  outcome.output = tail_of(outcome.output);
  outcome.errors = tail_of(outcome.errors);
  return trials_.emplace_back(Trial{grid, right_answer(grid, options_.part),
                                    answer ? answer->value : std::nullopt, std::move(outcome)});
}

}  // namespace clumsy_crucible
