// Holds a route to the puzzle's rules.

#include "check/referee.hpp"

#include <stdexcept>

#include "check/reading.hpp"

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

}  // namespace

std::optional<Offence> offence_of(Run run, Direction direction, Crucible crucible) {
  if (run.length == 0) return std::nullopt;
  if (direction == opposite(run.direction)) return Offence::kReverses;
  if (direction == run.direction && run.length == crucible.max_run()) return Offence::kRunsTooFar;
  if (direction != run.direction && run.length < crucible.min_run()) return Offence::kTurnsTooSoon;
  return std::nullopt;
}

FollowedRoute follow_written(const Problem& problem, const WrittenRoute& written) {
  const auto& [runs, rest] = written;
  if (steps_on_grid(problem, runs) > kMaxCheckedSteps) {
    throw std::length_error("the route is over the limit of 100 million steps");
  }
  return follow(problem, runs, rest ? std::optional(rest->from) : std::nullopt);
}

void append(std::vector<Run>& runs, Run run) {
  if (runs.empty() || runs.back().direction != run.direction) runs.push_back({run.direction, 0});
  runs.back().length += run.length;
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
  route.reaches_goal = !jumps_to && last.to == problem.trip.to;
  return route;
}

std::int64_t miss_of(const WrittenRoute& written, Trip trip) {
  if (written.rest) return distance(written.rest->to, trip.to);
  std::int64_t rows = trip.to.row - trip.from.row;
  std::int64_t cols = trip.to.col - trip.from.col;
  for (const Run run : written.runs) {
    const Cell change = moved({}, run.direction, run.length);
    rows -= change.row;
    cols -= change.col;
  }
  return std::abs(rows) + std::abs(cols);
}

}  // namespace clumsy_crucible
