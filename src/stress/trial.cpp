#include "stress/trial.hpp"

#include <algorithm>
#include <utility>

#include "diagnose/rule_search.hpp"
#include "stress/excerpt.hpp"

namespace clumsy_crucible {

TrialResult Trial::result() const {
  switch (outcome.ending) {
    case Ending::kCrashed:
      return TrialResult::kCrashed;
    case Ending::kHung:
      return TrialResult::kTimedOut;
    case Ending::kFlooded:
      return TrialResult::kFlooded;
    case Ending::kFinished:
      break;
  }
  if (!number) return TrialResult::kUnreadable;
  return number->value == right ? TrialResult::kRight : TrialResult::kWrong;
}

Trial OutcomeReader::read(const Grid& grid, Outcome outcome) {
  Trial trial{grid, right_answer(grid, part_), std::move(outcome), std::nullopt};
  if (trial.outcome.ending == Ending::kFinished && !picks_.empty()) {
    const Printed printed = printed_in(trial.outcome);
    const auto is_not_right = [&](const Pick& pick) {
      const Number* const number = pick.among(printed);
      return number == nullptr || number->value != trial.right;
    };
    if (!std::ranges::all_of(picks_, is_not_right)) std::erase_if(picks_, is_not_right);
    if (const Number* const number = pick().among(printed)) trial.number = *number;
  }
  trial.outcome.output = excerpt_of(trial.outcome.output);
  trial.outcome.errors = excerpt_of(trial.outcome.errors);
  return trial;
}

Printed printed_in(const Outcome& outcome) {
  return {numbers_in(outcome.output), numbers_in(outcome.errors)};
}

}  // namespace clumsy_crucible
