#pragma once

#include <cstdint>
#include <utility>
#include <vector>

#include "clumsy_crucible/grid.hpp"

namespace clumsy_crucible {

/// Calls `digit_of` for each Cell, row by row.
template <class DigitOf>
Grid make_grid(int rows, int cols, DigitOf digit_of) {
  std::vector<std::uint8_t> digits;
  for (int row = 0; row < rows; ++row) {
    for (int col = 0; col < cols; ++col) {
      digits.push_back(static_cast<std::uint8_t>(digit_of(Cell{row, col})));
    }
  }
  return {rows, cols, std::move(digits)};
}

}  // namespace clumsy_crucible
