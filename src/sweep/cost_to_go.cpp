#include "sweep/cost_to_go.hpp"

#include <algorithm>
#include <utility>

namespace clumsy_crucible {

CostToGo::CostToGo(const Problem& problem, Tiling tiling, Costs costs,
                   const std::vector<Cost>& bases)
    : grid_(problem.grid), tiling_(tiling), costs_(std::move(costs)) {
  for (int tile = 0; tile < tiling.count(); ++tile) {
    tiles_.push_back({tiling.window(tile), tiling.offset(tile), bases[tile]});
  }
  for (const Direction direction : {Direction::kRight, Direction::kDown}) {
    from_start_ = std::min(from_start_, from_mid_run(problem.trip.from, {direction, 0}));
  }
}

HeatLoss CostToGo::from_mid_run(Cell cell, Run ahead) const {
  return std::visit([&](const auto& costs) { return best_turn(costs, cell, ahead); }, costs_);
}

// The sweep knows costs at turning points only, so try each point at which this run could end.
template <class Lane>
HeatLoss CostToGo::best_turn(const Buffer<Lane>& costs, Cell cell, Run ahead) const {
  const Cell end = moved(cell, ahead.direction, ahead.length);
  const Tile& tile =
      tiles_[tiling_.tile_at({std::min(cell.row, end.row), std::min(cell.col, end.col)})];
  if (tile.base == kInfinite) return kNoRoute;

  const Cell unit = moved({0, 0}, ahead.direction);
  const Lane* const lanes =
      &costs[tile.offset + tile.window.index(cell, crossing(ahead.direction))];
  const std::uint8_t* const heats = &grid_.digits()[grid_.index(cell)];
  const std::ptrdiff_t lane_step = unit.row * 2 * tile.window.stride() + unit.col;
  const std::ptrdiff_t heat_step = unit.row * grid_.cols() + unit.col;

  Cost best = kInfinite;
  Cost walked = 0;  // Priced as the sweep prices it.
  for (int step = 0; step <= ahead.length; ++step) {
    if (step > 0) walked += heats[(step - 1) * heat_step] + heats[step * heat_step];
    const Lane lane = lanes[step * lane_step];
    if (lane != LaneRange<Lane>::kUnreached) best = std::min(best, walked + lane);
  }
  return best == kInfinite ? kNoRoute : (tile.base + best - *heats) / 2;
}

}  // namespace clumsy_crucible
