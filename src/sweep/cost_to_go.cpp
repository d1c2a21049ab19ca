#include "sweep/cost_to_go.hpp"

#include <algorithm>
#include <utility>

namespace clumsy_crucible {

CostToGo::CostToGo(const Problem& problem, Tiling tiling, Costs costs, std::vector<Cost> bases)
    : grid_(problem.grid),
      tiling_(tiling),
      costs_(std::move(costs)),
      bases_(std::move(bases)),
      from_start_(std::min(from_mid_run(problem.trip.from, {Direction::kRight, 0}),
                           from_mid_run(problem.trip.from, {Direction::kDown, 0}))) {}

HeatLoss CostToGo::from_mid_run(Cell cell, Run ahead) const {
  return std::visit([&](const auto& costs) { return best_turn(costs, cell, ahead); }, costs_);
}

// The sweep knows costs at turning points only, so try each point at which this run could end.
template <class Lane>
HeatLoss CostToGo::best_turn(const Buffer<Lane>& costs, Cell cell, Run ahead) const {
  const Cell end = moved(cell, ahead.direction, ahead.length);
  const int tile = tiling_.tile_at({std::min(cell.row, end.row), std::min(cell.col, end.col)});
  if (bases_[tile] == kInfinite) return kNoRoute;
  const Window window = tiling_.window(tile);
  const Lane* const lanes = costs.data() + tiling_.offset(tile);

  HeatLoss best = kNoRoute;
  HeatLoss lost = -grid_[cell];
  for (int step = 0; step <= ahead.length; ++step) {
    const Cell turn = moved(cell, ahead.direction, step);
    lost += grid_[turn];
    const Lane lane = lanes[window.index(turn, crossing(ahead.direction))];
    if (lane == LaneRange<Lane>::kUnreached) continue;
    best = std::min(best, lost + (bases_[tile] + lane - grid_[turn]) / 2);
  }
  return best;
}

}  // namespace clumsy_crucible
