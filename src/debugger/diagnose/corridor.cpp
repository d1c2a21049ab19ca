#include "debugger/diagnose/corridor.hpp"

#include <algorithm>
#include <utility>

#include "debugger/check/numbers.hpp"
#include "solver/puzzle/make_grid.hpp"

namespace clumsy_crucible {
namespace {

GridSize size_for(const Runs& runs) {
  const Cell goal = cells_of(runs).back();
  return {goal.row + 1, goal.col + 1};
}

}  // namespace

Runs to_runs(std::string_view text) {
  Runs runs;
  for (auto length = next_number(text); length; length = next_number(text, length->end())) {
    const std::size_t way = std::string_view("RDLU").find(text[length->begin - 1]);
    runs.push_back({kDirections.at(way), static_cast<int>(length->value.value())});
  }
  return runs;
}

std::vector<Cell> cells_of(const Runs& runs) {
  std::vector<Cell> cells;
  for (Cell cell; const Run run : runs) {
    for (int step = 0; step < run.length; ++step)
      cells.push_back(cell = moved(cell, run.direction));
  }
  return cells;
}

Grid with_digit(const Grid& grid, std::span<const Cell> cells, int digit) {
  std::vector<std::uint8_t> digits(grid.digits().begin(), grid.digits().end());
  for (const Cell cell : cells) digits[grid.index(cell)] = static_cast<std::uint8_t>(digit);
  return {grid.rows(), grid.cols(), std::move(digits)};
}

Grid with_digit(const Grid& grid, Cell cell, int digit) {
  return with_digit(grid, std::span(&cell, 1), digit);
}

Grid only_route(const Grid& grid, const Runs& route) {
  const Grid ones = corridor_grid(route, size_of(grid));
  return make_grid(grid.rows(), grid.cols(),
                   [&](Cell cell) { return ones[cell] == 1 ? grid[cell] : 9; });
}

Grid transposed(const Grid& grid) {
  return make_grid(grid.cols(), grid.rows(), [&](Cell cell) { return grid[transposed(cell)]; });
}

Grid corridor_grid(const Runs& runs, GridSize size) {
  const auto digit = [](Cell cell) { return cell == Cell{} ? 1 : 9; };
  return with_digit(make_grid(size.rows, size.cols, digit), cells_of(runs), 1);
}

Corridor::Corridor(Runs runs)
    : route(std::move(runs)), grid(corridor_grid(route, size_for(route))) {}

Corridor transposed(Corridor corridor) {
  for (Run& run : corridor.route) run.direction = kDirections[ordinal(run.direction) ^ 1];
  corridor.grid = transposed(corridor.grid);
  return corridor;
}

Corridor joined(const Corridor& first, const Corridor& second) {
  Corridor both = first;
  both.route.insert(both.route.end(), second.route.begin(), second.route.end());
  const Cell corner = corner_to_corner(first.grid).to;
  const auto [rows, cols] = size_for(both.route);
  both.grid = make_grid(rows, cols, [&](Cell cell) {
    if (first.grid.contains(cell)) return first.grid[cell];
    const Cell inside{cell.row - corner.row, cell.col - corner.col};
    return second.grid.contains(inside) ? second.grid[inside] : 9;
  });
  return both;
}

std::optional<Corridor> lengthened(const Corridor& corridor, Place place, Part part,
                                   SizeLimits sizes) {
  if (sizes.allow(size_of(corridor.grid))) return corridor;
  const Crucible crucible = crucible_of(part);
  int rows = sizes.smallest.rows - corridor.grid.rows();
  int cols = sizes.smallest.cols - corridor.grid.cols();
  if (!sizes.is_fixed) rows = cols = std::max({rows, cols, crucible.min_run() + 1});

  // A staircase, with runs that stay clear of the maximum, where many solvers go wrong.
  const int longest = crucible.max_run() - 1;
  const int stairs = (std::max(rows, cols) + longest - 1) / longest;
  if (stairs < 1 || std::min(rows, cols) < stairs * crucible.min_run()) return std::nullopt;
  // It must meet the corridor at a turn.
  const bool starts_down = place == Place::kEnd
                               ? corridor.route.front().direction == Direction::kDown
                               : corridor.route.back().direction == Direction::kRight;
  Runs runs;
  for (int stair = 0; stair < stairs; ++stair) {
    const Run right{Direction::kRight, (cols + stair) / stairs};
    const Run down{Direction::kDown, (rows + stair) / stairs};
    runs.insert(runs.end(), {starts_down ? down : right, starts_down ? right : down});
  }
  return place == Place::kEnd ? joined(Corridor(runs), corridor) : joined(corridor, Corridor(runs));
}

}  // namespace clumsy_crucible
