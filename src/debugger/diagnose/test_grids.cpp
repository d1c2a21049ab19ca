#include "debugger/diagnose/test_grids.hpp"

#include <algorithm>

#include "debugger/diagnose/corridor.hpp"
#include "solver/puzzle/make_grid.hpp"

namespace clumsy_crucible {
namespace {

/// Runs of about the legal lengths, some of them too short or too long, and some away from the
/// goal.
Grid random_corridor(Part part, GridSize size, Dice& dice) {
  const Crucible crucible = crucible_of(part);
  const Grid bounds = corridor_grid({}, size);
  Runs runs;
  Cell end;
  const int first = dice.between(0, 1);
  for (int turn = first; turn < size.rows + size.cols; ++turn) {
    const Direction forward = kDirections[turn % 2];
    const Direction direction = dice.between(0, 4) == 0 ? opposite(forward) : forward;
    const int length = dice.between(std::max(crucible.min_run() - 2, 1), crucible.max_run() + 2);
    runs.push_back({direction, std::min(length, room_ahead(bounds, end, direction))});
    end = moved(end, direction, runs.back().length);
  }
  return corridor_grid(runs, size);
}

/// On a grid of only 1s and 9s, different mistakes often give the same answer.
Grid with_noise(const Grid& grid, Dice& dice) {
  const Trip trip = corner_to_corner(grid);
  return make_grid(grid.rows(), grid.cols(), [&](Cell cell) {
    if (cell == trip.from || cell == trip.to) return dice.between(1, 9);
    return grid[cell] == 1 ? 1 + dice.between(0, 3) / 3 : dice.between(7, 9);
  });
}

}  // namespace

Grid fitted(const Grid& grid, SizeLimits limits, Corner corner) {
  if (limits.allow(size_of(grid))) return grid;
  const int rows = limits.smallest.rows;
  const int cols = limits.smallest.cols;
  const Cell offset =
      corner == Corner::kStart ? Cell{0, 0} : Cell{rows - grid.rows(), cols - grid.cols()};
  return make_grid(rows, cols, [&](Cell cell) {
    const Cell inside{cell.row - offset.row, cell.col - offset.col};
    if (grid.contains(inside)) return grid[inside];
    const auto diagonal_col = static_cast<int>(std::int64_t{cell.row} * cols / rows);
    return std::abs(cell.col - diagonal_col) <= 3 ? 1 : 9;
  });
}

Grid random_grid(Part part, GridSize size, int index) {
  Dice dice(index);
  if (index % 3 == 0) {
    return make_grid(size.rows, size.cols, [&](Cell) { return dice.between(1, 9); });
  }
  if (index % 3 == 1) return with_noise(random_corridor(part, size, dice), dice);
  // On a small grid, a long way round is only worth it when cells are very cheap or very expensive.
  return with_noise(
      make_grid(size.rows, size.cols, [&](Cell) { return dice.between(1, 9) <= 5 ? 1 : 9; }), dice);
}

}  // namespace clumsy_crucible
