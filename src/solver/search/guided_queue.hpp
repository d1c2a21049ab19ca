#pragma once

#include <algorithm>
#include <cstddef>
#include <optional>
#include <vector>

#include "solver/search/search.hpp"
#include "solver/search/state.hpp"
#include "solver/sweep/sweep.hpp"

namespace clumsy_crucible {

/// Moves `state`, which must be free to turn, straight on to the first cell where a best route
/// turns or ends. That may be its own. Returns false if there is none: the state is then on no best
/// route.
[[gnu::always_inline]] inline bool advance_to_best_turn(State& state, const Problem& problem,
                                                        const CostToGo& cost_to_go) {
  constexpr int kCellsPerLook = 16;
  const int min_run = problem.crucible.min_run();
  const Axis along = axis_of(state.run.direction);
  const auto is_best = [&](Axis leaving) {
    return state.heat_loss + cost_to_go.leaving(state.cell, leaving) <= cost_to_go.from_start();
  };
  int longest = problem.crucible.max_run();
  while (!is_best(other(along))) {
    // If even a new run from here would lose, so will the rest of a long one.
    if (state.run.length % kCellsPerLook == 0 && !is_best(along)) {
      longest = std::min(longest, state.run.length + min_run - 1);
    }
    if (state.run.length >= longest ||
        !problem.grid.contains(moved(state.cell, state.run.direction)))
      return false;
    state = one_cell_on(state, problem.grid);
  }
  return true;
}

/// The guided search's queue. Its priority is the heat lost plus the heat still to lose. That is
/// the same for every state on a best route, and no other state is worth keeping. So it is a stack,
/// and it gives only the states where a best route turns.
class GuidedQueue {
 public:
  GuidedQueue(const Problem& problem, const SearchOptions& options)
      : problem_(problem), cost_to_go_(*options.guide), most_ties_(options.most_ties) {}

  /// A best route can pass a cell twice only by a loop that loses no heat.
  bool may_come_back_to(Cell cell) const { return problem_.grid[cell] == 0; }

  void push(const State& state) { stack_.push_back(state); }

  std::optional<State> pop() {
    // In a large field of zeros the stack would grow with the route, and the oldest states are the
    // least likely to be needed.
    if (stack_.size() > most_ties_)
      stack_.erase(stack_.begin(), stack_.begin() + std::ssize(stack_) / 2);
    while (!stack_.empty()) {
      State state = stack_.back();
      stack_.pop_back();
      if (!advance_to_best_turn(state, problem_, cost_to_go_)) continue;
      // Only among zeros can a best route lead back to a settled state. So once the search has lost
      // more heat, it will never need to back up past here.
      if (state.heat_loss > heat_loss_) stack_.clear();
      heat_loss_ = state.heat_loss;
      return state;
    }
    return std::nullopt;
  }

 private:
  const Problem problem_;
  const CostToGo& cost_to_go_;
  std::size_t most_ties_;
  std::vector<State> stack_;
  HeatLoss heat_loss_ = 0;
};

}  // namespace clumsy_crucible
