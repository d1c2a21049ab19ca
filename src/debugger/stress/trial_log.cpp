#include "debugger/stress/trial_log.hpp"

#include <algorithm>

#include "debugger/stress/solver_output.hpp"
#include "solver/puzzle/grid_text.hpp"

namespace clumsy_crucible {

TrialLog::TrialLog(const RunSolver& run, const SolverProfile& profile, const StressOptions& options)
    : run_(run), profile_(profile), options_(options) {
  for (const Sample& sample : profile.runs) {
    if (profile.sizes.allow(size_of(sample.grid))) keep(judged(sample));
  }
}

const Trial* TrialLog::find(const Grid& grid, Part part) const {
  const auto known = places_.find(to_text(grid));
  return known == places_.end() ? nullptr : &of(part)[known->second];
}

const Trial& TrialLog::on(const Grid& grid, Part part, Seconds timeout) {
  const Trial* const known = find(grid, part);
  if (!known || (known->has_timed_out() && known->outcome.time < timeout)) {
    keep(run(grid, timeout));
  }
  return *find(grid, part);
}

Trial TrialLog::run_again(const Grid& grid, Part part) {
  const std::vector<Trial> trials = run(grid, options_.timeout_for(grid));
  return *std::ranges::find(trials, part, &Trial::part);
}

/// A solver that always waits after its answer is ended early, and gets longer only if it needs to.
std::vector<Trial> TrialLog::run(const Grid& grid, Seconds timeout) {
  const Outcome& usual = profile_.usual;
  Seconds limit =
      usual.ending == Ending::kTimedOut ? 3 * usual.printed_at + Seconds(0.05) : timeout;
  for (;; limit *= 4) {
    const Outcome outcome = run_(grid, std::min(limit, timeout));
    time_used_ += outcome.time;
    std::vector<Trial> trials = judged({grid, outcome});
    const bool has_answered =
        outcome.printed_at < limit / 2 &&
        std::ranges::all_of(trials, [](const Trial& one) { return one.answer.has_value(); });
    if (outcome.ending != Ending::kTimedOut || limit >= timeout || has_answered) return trials;
  }
}

std::vector<Trial> TrialLog::judged(const Sample& sample) const {
  const SolverOutput printed(sample, profile_.format.separators);
  std::vector<Trial> trials;
  for (const AnswerReader& reader : profile_.format.readers) {
    const SolverAnswer right = right_answer(sample.grid, reader.part);
    trials.push_back({sample.grid, reader.part, options_.name_of(sample.grid),
                      excerpt_of(sample.outcome),
                      profile_.answer_in(sample.outcome, printed, reader, right), right});
    const Number* const best = reader.find(printed);
    trials.back().may_be_misread = trials.back().is_right() && !(best && *best->value == right);
  }
  return trials;
}

void TrialLog::keep(const std::vector<Trial>& trials) {
  const auto [place, is_new] = places_.emplace(to_text(trials.front().grid), places_.size());
  for (const Trial& trial : trials) {
    if (is_new) trials_[trial.part].push_back(trial);
    trials_[trial.part][place->second] = trial;
  }
}

}  // namespace clumsy_crucible
