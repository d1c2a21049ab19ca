#pragma once

#include <algorithm>

#include "search/state.hpp"
#include "sweep/cost_to_go.hpp"

namespace clumsy_crucible {

/// Moves `state` straight on to the first cell where a best route turns or ends, which may be its
/// own. Returns false if there is none: the state is then on no best route.
inline bool advance_to_best_turn(State& state, const Problem& problem, const CostToGo& cost_to_go) {
  constexpr int kCellsPerLook = 16;
  const int min_run = problem.crucible.min_run();
  const Axis along = axis_of(state.run.direction);
  const auto is_best = [&](Axis leaving) {
    return state.heat_loss + cost_to_go.leaving(state.cell, leaving) <= cost_to_go.from_start();
  };
  int longest = longest_run(state, problem);
  if (longest < min_run) return false;
  while (state.run.length < min_run) state = one_cell_on(state, problem.grid);
  while (!is_best(other(along))) {
    // If even a new run from here would lose, so will the rest of a long one.
    if (state.run.length % kCellsPerLook == 0 && !is_best(along)) {
      longest = std::min(longest, state.run.length + min_run - 1);
    }
    if (state.run.length >= longest) return false;
    state = one_cell_on(state, problem.grid);
  }
  return true;
}

}  // namespace clumsy_crucible
