#include "solver/search/losing_step.hpp"

#include "solver/search/guided_queue.hpp"
#include "solver/search/search.hpp"
#include "solver/sweep/sweep.hpp"

namespace clumsy_crucible {
namespace {

State after(State state, std::span<const Direction> moves, const Grid& grid) {
  for (const Direction direction : moves) {
    if (direction != state.run.direction) state.run = {direction, 0};
    state = one_cell_on(state, grid);
  }
  return state;
}

}  // namespace

Comparison compare_with_best(const Problem& problem, std::span<const Direction> moves,
                             const SolveOptions& options) {
  const Grid& grid = problem.grid;
  const Trip trip = problem.trip;
  const std::optional<CostToGo> guide =
      sweep(problem, {.max_threads = options.max_threads, .on_progress = options.on_progress})
          .cost_to_go;
  const SearchOptions whole{.guide = guide ? &*guide : nullptr, .on_progress = options.on_progress};
  const HeatLoss least = search(problem, whole).route.value().heat_loss;
  if (after({trip.from, {}}, moves, grid).heat_loss == least) return {least, std::nullopt};

  const auto is_on_a_best_route = [&](State state) {
    // The route is legal, so there is room for the steps that its run still owes.
    while (state.run.length < problem.crucible.min_run()) state = one_cell_on(state, grid);
    if (guide) return advance_to_best_turn(state, problem, *guide);
    const SearchOptions rest{.arrived_by = state.run, .on_progress = options.on_progress};
    return heat_loss_of(search({grid, problem.crucible, {state.cell, trip.to}}, rest).route) ==
           least - state.heat_loss;
  };
  // Once a route has lost it stays lost, so bisect.
  State last_good{trip.from, {}};
  std::span<const Direction> unknown = moves;
  while (unknown.size() > 1) {
    const std::span half = unknown.first(unknown.size() / 2);
    const State middle = after(last_good, half, grid);
    const bool is_good = is_on_a_best_route(middle);
    if (is_good) last_good = middle;
    unknown = is_good ? unknown.subspan(half.size()) : half;
  }
  return {least, static_cast<std::size_t>(unknown.data() - moves.data())};
}

}  // namespace clumsy_crucible
