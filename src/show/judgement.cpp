#include "show/judgement.hpp"

#include <fmt/format.h>

#include "show/words.hpp"

namespace clumsy_crucible {
namespace {

std::string describe(Step step) {
  return fmt::format("step {}, from {} to {}", step.number, to_string(step.from),
                     to_string(step.to));
}

std::string rule_broken(const IllegalRoute& illegal, const Problem& problem) {
  const std::string step = describe(illegal.step);
  const std::string cell = to_string(illegal.step.to);
  const std::string run = counted(illegal.run_length, "cell");
  const Crucible crucible = problem.crucible;
  switch (illegal.offence) {
    case Offence::kListedBackwards:
      return fmt::format("it begins at the goal, {}, and leads back to the start; reverse the list",
                         cell);
    case Offence::kStartsElsewhere:
      return fmt::format("it begins at {}, but the start is {} (cells are row,col, counted from 0)",
                         cell, to_string(problem.trip.from));
    case Offence::kJumps:
      return fmt::format("{}, is not a move to an adjacent cell: one up, down, left or right",
                         step);
    case Offence::kLeavesGrid:
      return fmt::format("{}, leaves the {}x{} grid", step, problem.grid.rows(),
                         problem.grid.cols());
    case Offence::kReverses:
      return fmt::format("{}, reverses; a crucible may only go straight or turn left or right",
                         step);
    case Offence::kRunsTooFar:
      return fmt::format("{}, makes a straight run of {} cells; the maximum is {}", step,
                         illegal.run_length + 1, crucible.max_run());
    case Offence::kTurnsTooSoon:
      return fmt::format("{}, turns after a run of {}; the minimum is {}", step, run,
                         crucible.min_run());
    case Offence::kEndsElsewhere:
      if (illegal.step.number == 0) return "it is empty, and the start is not the goal";
      return fmt::format("it ends at {} after step {}, but the goal is {}", cell,
                         illegal.step.number, to_string(problem.trip.to));
    case Offence::kStopsTooSoon:
      break;
  }
  return fmt::format("{}, stops after a run of {}; the minimum is {}, for the last run too", step,
                     run, crucible.min_run());
}

}  // namespace

std::string to_text(const Judgement& judgement, const Problem& problem) {
  if (const auto* illegal = std::get_if<IllegalRoute>(&judgement)) {
    return fmt::format("Illegal route: {}.\n", rule_broken(*illegal, problem));
  }
  const auto& legal = std::get<LegalRoute>(judgement);
  if (!legal.losing_step) {
    return fmt::format("Legal route, with heat loss {}. That is the least.\n", legal.heat_loss);
  }
  return fmt::format(
      "Legal route, with heat loss {}. That is not the least.\nNo best route is left after {}.\n",
      legal.heat_loss, describe(*legal.losing_step));
}

}  // namespace clumsy_crucible
