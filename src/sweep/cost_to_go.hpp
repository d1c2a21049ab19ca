#pragma once

#include <cstdint>
#include <variant>
#include <vector>

#include "platform/memory.hpp"
#include "puzzle/problem.hpp"
#include "sweep/lanes.hpp"

namespace clumsy_crucible {

/// The least heat still to lose on the way to the goal. It is exact for every state on a best
/// route from the start, and for other states it is never too low.
class CostToGo {
 public:
  static constexpr HeatLoss kNoRoute = kInfinite / 4;

  using Costs = std::variant<Buffer<std::int16_t>, Buffer<std::int32_t>>;

  /// A tile whose base is kInfinite was never reached, and its costs are not read.
  CostToGo(const Problem& problem, Tiling tiling, Costs costs, const std::vector<Cost>& bases);

  HeatLoss from_start() const { return from_start_; }

  /// For a crucible at `cell` that may turn now, or after any part of `ahead`.
  HeatLoss from_mid_run(Cell cell, Run ahead) const;

 private:
  /// Worked out once, since the search asks about every state that it meets.
  struct Tile {
    Window window;
    std::size_t offset;
    Cost base;
  };

  template <class Lane>
  HeatLoss best_turn(const Buffer<Lane>& costs, Cell cell, Run ahead) const;

  const Grid& grid_;
  Tiling tiling_;
  Costs costs_;
  std::vector<Tile> tiles_;
  HeatLoss from_start_ = kNoRoute;
};

}  // namespace clumsy_crucible
