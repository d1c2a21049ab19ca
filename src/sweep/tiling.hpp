// Where the sweep keeps each cell.
//
// The grid is covered with overlapping tiles, each small enough for the cache. A tile has two lines
// of lanes for each of its rows: one for leaving a cell horizontally, and one for leaving it
// vertically.
//
// A line is striped. With three vectors of four lanes, it holds the columns in this order:
//
//     0 3 6 9   1 4 7 10   2 5 8 11
//
// So the cells next to those of one vector are the next vector, in the same lanes. Only a run that
// passes the last vector needs a shuffle.
#pragma once

#include <algorithm>
#include <array>

#include "puzzle/geometry.hpp"

namespace clumsy_crucible {

/// A real input is one tile.
inline constexpr int kLargestTileSide = 224;
/// Lines are padded to a multiple of this, which is a whole number of vectors on every target.
inline constexpr int kChunk = 32;

constexpr int divided_rounding_up(int number, int divisor) {
  return (number + divisor - 1) / divisor;
}
constexpr int padded(int cols) { return divided_rounding_up(cols, kChunk) * kChunk; }

/// The cells that a tile covers.
struct Window {
  Cell corner;
  int rows;
  int cols;

  /// A cell of the grid, counted from the window's corner.
  Cell inside(Cell cell) const { return {cell.row - corner.row, cell.col - corner.col}; }

  bool contains(Cell cell) const {
    const auto [row, col] = inside(cell);
    return row >= 0 && row < rows && col >= 0 && col < cols;
  }

  /// How many cells of the window lie ahead of `cell`. It is negative past the edge.
  int room_ahead(Cell cell, Direction direction) const {
    const auto [row, col] = inside(cell);
    return std::array{cols - 1 - col, rows - 1 - row, col, row}[ordinal(direction)];
  }

  /// The last cell of the window on the way from `cell`.
  Cell edge(Cell cell, Direction direction) const {
    return moved(cell, direction, room_ahead(cell, direction));
  }

  /// Calls each(first cell, length) for the rows or the columns. A window may have none.
  void for_each_line(Axis along, auto each) const {
    for (int i = 0; along == Axis::kHorizontal && cols > 0 && i < rows; ++i) {
      each(moved(corner, Direction::kDown, i), cols);
    }
    for (int i = 0; along == Axis::kVertical && rows > 0 && i < cols; ++i) {
      each(moved(corner, Direction::kRight, i), rows);
    }
  }

  Window common_part(const Window& other) const {
    const Cell first{std::max(corner.row, other.corner.row),
                     std::max(corner.col, other.corner.col)};
    return {first, std::min(corner.row + rows, other.corner.row + other.rows) - first.row,
            std::min(corner.col + cols, other.corner.col + other.cols) - first.col};
  }
};

constexpr Window transposed(const Window& window) {
  return {transposed(window.corner), window.cols, window.rows};
}

constexpr int lanes_for(const Window& window) { return 2 * window.rows * padded(window.cols); }

/// Tiles are numbered by rows. A run no longer than the overlap lies wholly inside some tile.
class Tiling {
 public:
  Tiling(const Grid& grid, int overlap)
      : grid_rows_(grid.rows()),
        grid_cols_(grid.cols()),
        step_(kLargestTileSide - overlap),
        down_(std::max(divided_rounding_up(grid.rows() - overlap, step_), 1)),
        across_(std::max(divided_rounding_up(grid.cols() - overlap, step_), 1)) {}

  int count() const { return down_ * across_; }
  int overlap() const { return kLargestTileSide - step_; }

  /// How many tiles a front that crosses the grid can keep busy.
  int breadth() const { return std::min(down_, across_); }

  Window window(int tile) const {
    const Cell corner{tile / across_ * step_, tile % across_ * step_};
    return {corner, std::min(kLargestTileSide, grid_rows_ - corner.row),
            std::min(kLargestTileSide, grid_cols_ - corner.col)};
  }

  /// The last of the tiles that hold `cell`, which may be up to an overlap before the grid.
  int tile_at(Cell cell) const {
    return std::min(cell.row / step_, down_ - 1) * across_ +
           std::min(cell.col / step_, across_ - 1);
  }

  /// Calls each(neighbour, the direction in which it lies).
  void for_each_neighbour(int tile, auto each) const {
    for (const Direction direction : kDirections) {
      const auto [row, col] = moved({tile / across_, tile % across_}, direction);
      if (row >= 0 && row < down_ && col >= 0 && col < across_)
        each(row * across_ + col, direction);
    }
  }

 private:
  int grid_rows_;
  int grid_cols_;
  int step_;
  int down_;
  int across_;
};

}  // namespace clumsy_crucible
