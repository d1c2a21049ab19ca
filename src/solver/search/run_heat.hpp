#pragma once

#include <cstdint>
#include <vector>

#include "solver/puzzle/geometry.hpp"

namespace clumsy_crucible {

/// The heat lost by making `run` from `cell`, which is not itself entered.
inline HeatLoss add_up_heat(const Grid& grid, Cell cell, Run run) {
  const Cell unit = moved({0, 0}, run.direction);
  const std::ptrdiff_t stride = unit.row * grid.cols() + unit.col;
  const std::uint8_t* const digits = &grid.digits()[grid.index(cell)];
  HeatLoss heat = 0;
  for (int step = 1; step <= run.length; ++step) heat += digits[step * stride];
  return heat;
}

/// add_up_heat in bounded time. Once long runs have taken as many steps as the grid has cells, it
/// pays a byte a cell for prefix sums at every eighth.
class RunHeat {
 public:
  explicit RunHeat(const Grid& grid) : grid_(grid) {}

  HeatLoss operator()(Cell cell, Run run) {
    return run.length <= kShortRun ? add_up_heat(grid_, cell, run) : of_long_run(cell, run);
  }

 private:
  static constexpr int kShortRun = 16;
  static constexpr int kGap = 8;

  HeatLoss of_long_run(Cell cell, Run run) {
    steps_ += run.length;
    if (steps_ < std::ssize(grid_.digits())) return add_up_heat(grid_, cell, run);
    if (across_.empty()) sum_prefixes();
    const Cell end = moved(cell, run.direction, run.length);
    const int difference = axis_of(run.direction) == Axis::kHorizontal
                               ? sum_across(end) - sum_across(cell)
                               : sum_down(end) - sum_down(cell);
    // A difference counts the right or lower end, and a run counts the end where it stops.
    const bool forward = grid_.index(end) > grid_.index(cell);
    return forward ? difference : grid_[end] - grid_[cell] - difference;
  }

  void sum_prefixes() {
    across_.resize(grid_.rows() * (grid_.cols() / kGap + 1));
    down_.resize(grid_.cols() * (grid_.rows() / kGap + 1));
    for (int row = 0; row < grid_.rows(); ++row) {
      for (int col = 0; col < grid_.cols(); ++col) {
        if (col > 0 && col % kGap == 0)
          across_[across_index({row, col})] = sum_across({row, col - 1}) + grid_[{row, col}];
        if (row > 0 && row % kGap == 0)
          down_[down_index({row, col})] = sum_down({row - 1, col}) + grid_[{row, col}];
      }
    }
  }

  int across_index(Cell cell) const {
    return cell.row * (grid_.cols() / kGap + 1) + cell.col / kGap;
  }
  int down_index(Cell cell) const { return cell.row / kGap * grid_.cols() + cell.col; }

  /// The heat lost on the way to `cell` from the left edge, and from the top edge.
  int sum_across(Cell cell) const {
    const Run rest{Direction::kRight, cell.col % kGap};
    return across_[across_index(cell)] +
           static_cast<int>(add_up_heat(grid_, {cell.row, cell.col - rest.length}, rest));
  }
  int sum_down(Cell cell) const {
    const Run rest{Direction::kDown, cell.row % kGap};
    return down_[down_index(cell)] +
           static_cast<int>(add_up_heat(grid_, {cell.row - rest.length, cell.col}, rest));
  }

  const Grid& grid_;
  std::int64_t steps_ = 0;
  std::vector<std::int32_t> across_;
  std::vector<std::int32_t> down_;
};

}  // namespace clumsy_crucible
