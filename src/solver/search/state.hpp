#pragma once

#include <algorithm>
#include <array>

#include "solver/puzzle/geometry.hpp"
#include "solver/puzzle/problem.hpp"

namespace clumsy_crucible {

/// Where some moves have brought the crucible.
struct State {
  Cell cell;
  /// The straight run that ends at `cell`.
  Run run;
  HeatLoss heat_loss = 0;
};

inline State one_cell_on(const State& state, const Grid& grid) {
  const Cell next = moved(state.cell, state.run.direction);
  return {next, {state.run.direction, state.run.length + 1}, state.heat_loss + grid[next]};
}

/// Straight on and both turns, with the most promising last: among ties, the queues give the newest
/// state first. That is the turn towards the goal, except that a crucible which is rolling towards
/// it over zeros keeps straight on, and so crosses a whole field of them in a line.
inline std::array<Direction, 3> ways_on(const State& state, const Problem& problem) {
  const Direction ahead = state.run.direction;
  const Direction closer = towards({state.cell, problem.trip.to}, crossing(ahead));
  if (problem.grid[state.cell] == 0 &&
      ahead == towards({moved(state.cell, ahead), problem.trip.to}, axis_of(ahead))) {
    return {opposite(closer), closer, ahead};
  }
  return {ahead, opposite(closer), closer};
}

/// How long the run would be at the edge of the grid.
inline int length_at_edge(const State& state, const Grid& grid) {
  return state.run.length + room_ahead(grid, state.cell, state.run.direction);
}

}  // namespace clumsy_crucible
