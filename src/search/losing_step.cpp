#include "search/losing_step.hpp"

#include <algorithm>

#include "search/run_heat.hpp"
#include "search/search.hpp"

namespace clumsy_crucible {
namespace {

/// Where some legal moves have brought the crucible.
struct Position {
  Cell cell;
  Run run = {};
  HeatLoss heat_loss = 0;
};

Position after(Position position, std::span<const Direction> moves, const Grid& grid) {
  for (const Direction direction : moves) {
    const Cell next = moved(position.cell, direction);
    const int run_before = direction == position.run.direction ? position.run.length : 0;
    position = {next, {direction, run_before + 1}, position.heat_loss + grid[next]};
  }
  return position;
}

/// The least heat still to lose. It may be too high for a position that is on no best route.
HeatLoss look_up_rest(const Problem& problem, const CostToGo& guide, const Position& position) {
  const auto& [grid, crucible, trip] = problem;
  const Direction direction = position.run.direction;
  const Run owed{direction, std::max(crucible.min_run() - position.run.length, 0)};
  const int reach = std::min(crucible.max_run() - position.run.length,
                             room_ahead(grid, position.cell, direction));
  return add_up_heat(grid, position.cell, owed) +
         guide.from_mid_run(moved(position.cell, direction, owed.length),
                            {direction, reach - owed.length});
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
  if (after({trip.from}, moves, grid).heat_loss == least) return {least, std::nullopt};

  const auto is_on_a_best_route = [&](const Position& position) {
    if (guide) return position.heat_loss + look_up_rest(problem, *guide, position) == least;
    const SearchOptions rest{.arrived_by = position.run, .on_progress = options.on_progress};
    return heat_loss_of(search({grid, problem.crucible, {position.cell, trip.to}}, rest).route) ==
           least - position.heat_loss;
  };
  // Once a route has lost it stays lost, so bisect.
  Position last_good{trip.from};
  std::span<const Direction> suspects = moves;
  while (suspects.size() > 1) {
    const std::span half = suspects.first(suspects.size() / 2);
    const Position middle = after(last_good, half, grid);
    const bool is_good = is_on_a_best_route(middle);
    if (is_good) last_good = middle;
    suspects = is_good ? suspects.subspan(half.size()) : half;
  }
  return {least, static_cast<std::size_t>(suspects.data() - moves.data())};
}

}  // namespace clumsy_crucible
