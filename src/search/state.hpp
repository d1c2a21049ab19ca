#pragma once

#include <algorithm>

#include "puzzle/geometry.hpp"
#include "puzzle/problem.hpp"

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

/// How long the run would be at the edge of the grid.
inline int length_at_edge(const State& state, const Grid& grid) {
  return state.run.length + room_ahead(grid, state.cell, state.run.direction);
}

/// How long the run can get.
inline int longest_run(const State& state, const Problem& problem) {
  return std::min(problem.crucible.max_run(), length_at_edge(state, problem.grid));
}

}  // namespace clumsy_crucible
