#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace clumsy_crucible {

/// A place on the grid, counted from 0 at the top left.
struct Cell {
  int row = 0;
  int col = 0;

  friend bool operator==(Cell, Cell) = default;
};

/// A rectangle of heat losses, each from 0 to 9.
class Grid {
 public:
  static constexpr int kMaxCells = 100'000'000;

  /// Takes the digits row by row. Throws std::invalid_argument unless there are rows * cols of
  /// them, from 1 to kMaxCells, and none is above 9.
  Grid(int rows, int cols, std::vector<std::uint8_t> digits);

  int rows() const { return rows_; }
  int cols() const { return cols_; }
  std::span<const std::uint8_t> digits() const { return digits_; }

  bool contains(Cell cell) const {
    return cell.row >= 0 && cell.row < rows_ && cell.col >= 0 && cell.col < cols_;
  }

  /// Where `cell`, which must be on the grid, stands in digits().
  std::size_t index(Cell cell) const {
    return static_cast<std::size_t>(cell.row) * cols_ + cell.col;
  }

  /// The heat lost by entering `cell`, which must be on the grid.
  int operator[](Cell cell) const { return digits_[index(cell)]; }

  friend bool operator==(const Grid&, const Grid&) = default;

 private:
  int rows_;
  int cols_;
  std::vector<std::uint8_t> digits_;
};

}  // namespace clumsy_crucible
