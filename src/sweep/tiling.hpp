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
#include <cstddef>
#include <cstdint>
#include <optional>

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
};

/// Tiles are numbered by rows. A run no longer than the overlap lies wholly inside some tile.
class Tiling {
 public:
  Tiling(const Grid& grid, int overlap, int lanes_per_vector)
      : down_(grid.rows(), overlap),
        across_(grid.cols(), overlap),
        overlap_(overlap),
        stride_(padded(across_.side)) {
    const int vectors = stride_ / lanes_per_vector;
    for (int lane = 0, col = 0; lane < lanes_per_vector; ++lane) {
      for (int vector = 0; vector < vectors; ++vector) {
        striped_[col++] = static_cast<std::uint8_t>(vector * lanes_per_vector + lane);
      }
    }
  }

  int count() const { return down_.count * across_.count; }
  int overlap() const { return overlap_; }

  /// How many tiles a front that crosses the grid can keep busy.
  int breadth() const { return std::min(down_.count, across_.count); }

  /// The lanes in a line, and in a tile.
  int stride() const { return stride_; }
  std::size_t tile_size() const { return std::size_t{2} * down_.side * stride_; }

  /// Where a tile keeps a cell that is counted from its corner.
  int index(Cell inside, Axis leaving) const {
    return (2 * inside.row + static_cast<int>(leaving)) * stride_ + striped_[inside.col];
  }

  Window window(int tile) const {
    const Cell corner{tile / across_.count * down_.step, tile % across_.count * across_.step};
    return {corner, std::min(down_.side, down_.length - corner.row),
            std::min(across_.side, across_.length - corner.col)};
  }

  /// One of the tiles that hold `cell`.
  int tile_at(Cell cell) const {
    return down_.piece_at(cell.row) * across_.count + across_.piece_at(cell.col);
  }

  std::optional<int> neighbour(int tile, Direction direction) const {
    const auto [row, col] = moved({tile / across_.count, tile % across_.count}, direction);
    if (row < 0 || row >= down_.count || col < 0 || col >= across_.count) return std::nullopt;
    return row * across_.count + col;
  }

 private:
  /// One side of the grid, cut into the fewest pieces, of about the same size.
  struct Cuts {
    Cuts(int whole, int overlap) : length(whole), side(whole), step(whole) {
      if (length <= kLargestTileSide) return;
      const int fewest = divided_rounding_up(length - overlap, kLargestTileSide - overlap);
      step = divided_rounding_up(length - overlap, fewest);
      side = step + overlap;
      count = divided_rounding_up(length - overlap, step);
    }

    int piece_at(int place) const { return count == 1 ? 0 : std::min(place / step, count - 1); }

    int length;
    int side;
    int step;
    int count = 1;
  };

  Cuts down_;
  Cuts across_;
  int overlap_;
  int stride_;
  std::array<std::uint8_t, kLargestTileSide> striped_{};
};

}  // namespace clumsy_crucible
