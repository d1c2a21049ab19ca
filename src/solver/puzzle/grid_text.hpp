#pragma once

#include <string>

#include "clumsy_crucible/grid.hpp"

namespace clumsy_crucible {

/// A clean grid file: digits, and a newline after each row.
inline std::string to_text(const Grid& grid) {
  std::string text;
  for (int row = 0; row < grid.rows(); ++row) {
    for (int col = 0; col < grid.cols(); ++col) text += static_cast<char>('0' + grid[{row, col}]);
    text += '\n';
  }
  return text;
}

}  // namespace clumsy_crucible
