#include "debugger/check/referee.hpp"

#include <algorithm>

namespace clumsy_crucible {
namespace {

/// The rule that is broken by a step in `direction` after `run`.
std::optional<Offence> offence_of(Run run, Direction direction, Crucible crucible) {
  if (run.length == 0) return std::nullopt;
  if (direction == opposite(run.direction)) return Offence::kReverses;
  if (direction == run.direction && run.length == crucible.max_run()) return Offence::kRunsTooFar;
  if (direction != run.direction && run.length < crucible.min_run()) return Offence::kTurnsTooSoon;
  return std::nullopt;
}

}  // namespace

void append(std::vector<Run>& runs, Run run) {
  if (run.length == 0) return;
  if (runs.empty() || runs.back().direction != run.direction) runs.push_back({run.direction, 0});
  // A longer run is off any grid, and could overflow.
  runs.back().length = std::min(runs.back().length + run.length, 2 * Grid::kMaxCells);
}

std::vector<Run> runs_of(std::span<const Direction> moves) {
  std::vector<Run> runs;
  for (const Direction move : moves) append(runs, {move, 1});
  return runs;
}

FollowedRoute follow(const Problem& problem, std::span<const Run> runs,
                     std::optional<Cell> jumps_to) {
  FollowedRoute route;
  Step last{0, problem.trip.from, problem.trip.from};
  Run run;
  const auto blame = [&](Offence offence, Step step) {
    if (!route.illegal) route.illegal = IllegalRoute{offence, step, run.length};
  };

  for (const auto [direction, length] : runs) {
    for (int i = 0; i < length; ++i) {
      const Step step{last.number + 1, last.to, moved(last.to, direction)};
      if (!problem.grid.contains(step.to)) {
        blame(Offence::kLeavesGrid, step);
        return route;
      }
      if (const auto offence = offence_of(run, direction, problem.crucible)) blame(*offence, step);
      last = step;
      run = {direction, direction == run.direction ? run.length + 1 : 1};
      route.moves.push_back(direction);
      route.heat_loss += problem.grid[step.to];
    }
  }
  if (jumps_to && runs.empty()) blame(Offence::kStartsElsewhere, {0, last.to, *jumps_to});
  if (jumps_to) blame(Offence::kJumps, {last.number + 1, last.to, *jumps_to});
  if (last.to != problem.trip.to) blame(Offence::kEndsElsewhere, last);
  if (run.length > 0 && run.length < problem.crucible.min_run())
    blame(Offence::kStopsTooSoon, last);
  return route;
}

}  // namespace clumsy_crucible
