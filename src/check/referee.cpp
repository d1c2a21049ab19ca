#include "check/referee.hpp"

#include <algorithm>
#include <stdexcept>
#include <utility>

namespace clumsy_crucible {
namespace {

/// How many steps the runs take before they end or leave the grid.
std::size_t steps_on_grid(const Problem& problem, std::span<const Run> runs) {
  std::size_t steps = 0;
  for (Cell at = problem.trip.from; const Run run : runs) {
    const int room = room_ahead(problem.grid, at, run.direction);
    steps += std::min(room, run.length);
    if (room < run.length) break;
    at = moved(at, run.direction, run.length);
  }
  return steps;
}

/// The rule that is broken by a step in `direction` after `run`.
std::optional<Offence> offence_of(Run run, Direction direction, Crucible crucible) {
  if (run.length == 0) return std::nullopt;
  if (direction == opposite(run.direction)) return Offence::kReverses;
  if (direction == run.direction && run.length == crucible.max_run()) return Offence::kRunsTooFar;
  if (direction != run.direction && run.length < crucible.min_run()) return Offence::kTurnsTooSoon;
  return std::nullopt;
}

/// Follows the runs. If a list of cells broke off after them, `jump` is where it went next.
FollowedRoute follow_runs(const Problem& problem, std::span<const Run> runs,
                          std::optional<Cell> jump) {
  if (steps_on_grid(problem, runs) > kMaxCheckedSteps) {
    throw std::length_error("the route is over the limit of 100 million steps");
  }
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
  if (jump && runs.empty()) blame(Offence::kStartsElsewhere, {0, last.to, *jump});
  if (jump) blame(Offence::kJumps, {last.number + 1, last.to, *jump});
  if (last.to != problem.trip.to) blame(Offence::kEndsElsewhere, last);
  if (run.length > 0 && run.length < problem.crucible.min_run())
    blame(Offence::kStopsTooSoon, last);
  route.reaches_goal = !jump && last.to == problem.trip.to;
  return route;
}

}  // namespace

bool are_corners(Cell from, std::span<const Cell> cells) {
  std::int64_t skips = 0;
  std::optional<Direction> heading;
  for (const Cell to : cells) {
    const Trip leg{std::exchange(from, to), to};
    if (leg.from == leg.to || !is_straight(leg)) continue;
    const Run run = run_of(leg);
    if (run.length > 1) ++skips;
    if (std::exchange(heading, run.direction) == run.direction) --skips;
  }
  return skips > 0;
}

FollowedRoute follow(const Problem& problem, const WrittenRoute& route) {
  const auto* const cells = std::get_if<std::vector<Cell>>(&route);
  if (cells == nullptr) return follow_runs(problem, std::get<std::vector<Run>>(route), {});
  const bool may_skip = are_corners(problem.trip.from, *cells);
  std::vector<Run> runs;
  for (Cell from = problem.trip.from; const Cell to : *cells) {
    const Trip leg{std::exchange(from, to), to};
    if (!is_straight(leg) || (run_of(leg).length > 1 && !may_skip)) {
      return follow_runs(problem, runs, to);
    }
    runs.push_back(run_of(leg));
  }
  return follow_runs(problem, runs, {});
}

}  // namespace clumsy_crucible
