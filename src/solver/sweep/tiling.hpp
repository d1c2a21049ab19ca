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

#include "solver/puzzle/geometry.hpp"

namespace clumsy_crucible {

/// A real input is one tile.
inline constexpr int kLargestTileSide = 224;
/// This many lanes are a whole number of vectors on every target.
inline constexpr int kChunk = 32;

constexpr int divided_rounding_up(int number, int divisor) {
  return (number + divisor - 1) / divisor;
}
constexpr int rounded_up(int number, int unit) { return divided_rounding_up(number, unit) * unit; }

/// The lanes in a line. It is padded to whole vectors, and to at least a chunk.
constexpr int stride_for(int cols, int lanes_per_vector) {
  return rounded_up(std::max(cols, kChunk), lanes_per_vector);
}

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

/// Tiles are numbered by rows. A run no longer than the overlap lies wholly inside some tile.
class Tiling {
 public:
  Tiling(const Grid& grid, int overlap)
      : down_(grid.rows(), overlap), across_(grid.cols(), overlap), overlap_(overlap) {}

  int count() const { return down_.count * across_.count; }
  int overlap() const { return overlap_; }

  /// How many tiles can be busy at once as the sweep crosses the grid.
  int breadth() const { return std::min(down_.count, across_.count); }

  Window window(int tile) const {
    const Cell corner{tile / across_.count * down_.step, tile % across_.count * across_.step};
    return {corner, std::min(down_.step + overlap_, down_.length - corner.row),
            std::min(across_.step + overlap_, across_.length - corner.col)};
  }

  /// A tall, thin grid is stored transposed. Padding its short rows would waste much memory.
  bool is_transposed() const { return down_.count > 1 && across_.length < 2 * kChunk; }
  Window stored_window(int tile) const {
    return is_transposed() ? transposed(window(tile)) : window(tile);
  }

  /// The last of the tiles that hold `cell`, which may be up to an overlap before the grid.
  int tile_at(Cell cell) const {
    return down_.piece_at(cell.row) * across_.count + across_.piece_at(cell.col);
  }

  /// Calls each(neighbour, the direction in which it lies).
  void for_each_neighbour(int tile, auto each) const {
    const Window all{{0, 0}, down_.count, across_.count};
    for (const Direction direction : kDirections) {
      const Cell next = moved({tile / all.cols, tile % all.cols}, direction);
      if (all.contains(next)) each(next.row * all.cols + next.col, direction);
    }
  }

 private:
  /// One side of the grid, cut into the fewest pieces. All but the last are whole vectors long.
  struct Cuts {
    Cuts(int whole, int overlap) : length(whole), step(kLargestTileSide - overlap) {
      if (length <= kLargestTileSide) return;
      count = divided_rounding_up(length - overlap, step);
      step = rounded_up(divided_rounding_up(length - overlap, count) + overlap, kChunk) - overlap;
    }

    int piece_at(int place) const { return std::min(place / step, count - 1); }

    int length;
    int step;
    int count = 1;
  };

  Cuts down_;
  Cuts across_;
  int overlap_;
};

}  // namespace clumsy_crucible
