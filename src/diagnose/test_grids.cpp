#include "diagnose/test_grids.hpp"

#include <algorithm>
#include <array>
#include <utility>
#include <vector>

#include "diagnose/corridor.hpp"
#include "puzzle/make_grid.hpp"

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

Grid to_grid(const Specimen& specimen) {
  return corridor_grid(to_runs(specimen.corridor), GridSize{specimen.side, specimen.side});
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

Grid small_grid(Part part, int index) {
  if (index % 4 == 3) {
    const std::vector<const Mistake*> mistakes = mistakes_of(part);
    const Specimen& specimen = mistakes[index / 4 % mistakes.size()]->specimen(part);
    Dice dice(index);
    if (specimen.side > 0) return with_noise(to_grid(specimen), dice);
  }
  const int side = kSmallestSide + (index - index / 4) % 8;
  return random_grid(part, {side, side}, index);
}

Grid all_round_grid(Part part) {
  constexpr std::array kDigits{
      "176919493979122255611914199894656733114118188198219942997591172969939981"
      "118189975814997161919557539127892199975289918133949195996877289111311123",
      "781613593199384993911912165111959691181913118198991259797289215929474981"
      "626163121818959131291526939968282732981219549633949969769524786416916598"};
  return make_grid(
      12, 12, [&](Cell cell) { return kDigits[number(part) - 1][12 * cell.row + cell.col] - '0'; });
}

}  // namespace clumsy_crucible
