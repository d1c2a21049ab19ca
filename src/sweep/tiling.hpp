#pragma once

#include <algorithm>
#include <cstddef>
#include <optional>

#include "puzzle/geometry.hpp"

namespace clumsy_crucible {

/// A real input is one tile.
inline constexpr int kTileSide = 160;
/// Rows are padded to a multiple of this, which is a whole number of vectors on every target.
inline constexpr int kChunk = 32;

/// The cells that a tile covers.
struct Window {
  Cell corner;
  int rows;
  int cols;

  int stride() const { return (cols + kChunk - 1) / kChunk * kChunk; }

  /// A tile holds, row after row, the costs of leaving each cell horizontally, then vertically.
  int index(Cell cell, Axis leaving) const {
    const int line = 2 * (cell.row - corner.row) + static_cast<int>(leaving);
    return line * stride() + cell.col - corner.col;
  }
};

/// Covers a grid with tiles that overlap by the longest run, so that every run lies wholly inside
/// some tile and each tile can be treated as a small grid of its own. Tiles are numbered by rows.
class Tiling {
 public:
  Tiling(const Grid& grid, int overlap)
      : grid_rows_(grid.rows()),
        grid_cols_(grid.cols()),
        step_(kTileSide - overlap),
        rows_(std::max(1, (grid_rows_ - overlap + step_ - 1) / step_)),
        cols_(std::max(1, (grid_cols_ - overlap + step_ - 1) / step_)) {}

  int count() const { return rows_ * cols_; }

  /// How many tiles a front that crosses the grid can keep busy.
  int breadth() const { return std::min(rows_, cols_); }

  Window window(int tile) const {
    const Cell corner{tile / cols_ * step_, tile % cols_ * step_};
    return {corner, std::min(kTileSide, grid_rows_ - corner.row),
            std::min(kTileSide, grid_cols_ - corner.col)};
  }

  /// A tile that holds `cell` and every run that goes right or down from it.
  int tile_at(Cell cell) const {
    return std::min(cell.row / step_, rows_ - 1) * cols_ + std::min(cell.col / step_, cols_ - 1);
  }

  std::optional<int> neighbour(int tile, Direction direction) const {
    const Cell next = moved({tile / cols_, tile % cols_}, direction);
    if (next.row < 0 || next.row >= rows_ || next.col < 0 || next.col >= cols_) return std::nullopt;
    return next.row * cols_ + next.col;
  }

  /// Where a tile's costs begin when all are packed in order.
  std::size_t offset(int tile) const {
    const std::size_t strides = std::size_t{kTileSide} * (cols_ - 1) + window(cols_ - 1).stride();
    const std::size_t before_in_row = static_cast<std::size_t>(tile % cols_) * window(tile).rows;
    return std::size_t{2} * kTileSide * (tile / cols_ * strides + before_in_row);
  }

  std::size_t total_costs() const {
    const Window last = window(count() - 1);
    return offset(count() - 1) + std::size_t{2} * last.rows * last.stride();
  }

 private:
  int grid_rows_;
  int grid_cols_;
  int step_;
  int rows_;
  int cols_;
};

}  // namespace clumsy_crucible
