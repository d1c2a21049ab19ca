#pragma once

#include <algorithm>
#include <utility>

#include "puzzle/problem.hpp"
#include "sweep/tiles.hpp"

namespace clumsy_crucible {

/// The least heat still to lose on the way to the goal. It is exact wherever a best route from the
/// start could pass, and elsewhere it is never too low.
class CostToGo {
 public:
  /// `is_transposed` says that the tiles have the grid's rows as their columns.
  CostToGo(const Problem& problem, Tiles tiles, bool is_transposed)
      : grid_(problem.grid),
        tiles_(std::move(tiles)),
        is_transposed_(is_transposed),
        from_start_(std::min(leaving(problem.trip.from, Axis::kHorizontal),
                             leaving(problem.trip.from, Axis::kVertical))) {}

  bool has_route() const { return from_start_ < (kInfinite - Distance{0}) / 4; }
  HeatLoss from_start() const { return from_start_; }

  /// For a crucible that starts a new run at `cell`. With no route it is far above any real loss.
  HeatLoss leaving(Cell cell, Axis axis) const {
    const Distance distance = is_transposed_ ? tiles_.distance(transposed(cell), other(axis))
                                             : tiles_.distance(cell, axis);
    return (distance - Distance{grid_[cell]}) >> 1;
  }

 private:
  const Grid& grid_;
  Tiles tiles_;
  bool is_transposed_;
  HeatLoss from_start_;
};

}  // namespace clumsy_crucible
