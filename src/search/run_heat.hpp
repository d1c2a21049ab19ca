#pragma once

#include <cstdint>
#include <vector>

#include "puzzle/geometry.hpp"

namespace clumsy_crucible {

/// The heat lost by making `run` from `cell`, which is not itself entered.
inline HeatLoss add_up_heat(const Grid& grid, Cell cell, Run run) {
  HeatLoss heat = 0;
  for (int step = 1; step <= run.length; ++step) heat += grid[moved(cell, run.direction, step)];
  return heat;
}

/// add_up_heat in bounded time. Long runs pay 8 bytes a cell for prefix sums.
class RunHeat {
 public:
  RunHeat(const Grid& grid, int longest_run) : grid_(grid) {
    if (longest_run <= kShortRun) return;
    sums_.reserve(grid.digits().size());
    for (int row = 0; row < grid.rows(); ++row) {
      for (int col = 0; col < grid.cols(); ++col) {
        const int heat = grid[{row, col}];
        sums_.push_back({heat + (col > 0 ? sums_.back().across : 0),
                         heat + (row > 0 ? sums_[grid.index({row - 1, col})].down : 0)});
      }
    }
  }

  HeatLoss operator()(Cell cell, Run run) const {
    if (run.length <= kShortRun) return add_up_heat(grid_, cell, run);
    const Cell end = moved(cell, run.direction, run.length);
    const Sums before = sums_[grid_.index(cell)];
    const Sums after = sums_[grid_.index(end)];
    const int difference = axis_of(run.direction) == Axis::kHorizontal
                               ? after.across - before.across
                               : after.down - before.down;
    // A difference counts the right or lower end, and a run counts the end where it stops.
    const bool forward = grid_.index(end) > grid_.index(cell);
    return forward ? difference : grid_[end] - grid_[cell] - difference;
  }

 private:
  static constexpr int kShortRun = 16;

  /// From the left edge and from the top edge, up to and including a cell.
  struct Sums {
    std::int32_t across;
    std::int32_t down;
  };

  const Grid& grid_;
  std::vector<Sums> sums_;
};

}  // namespace clumsy_crucible
