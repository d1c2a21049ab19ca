#include "clumsy_crucible/grid.hpp"

#include <algorithm>
#include <stdexcept>
#include <utility>

namespace clumsy_crucible {

Grid::Grid(int rows, int cols, std::vector<std::uint8_t> digits)
    : rows_(rows), cols_(cols), digits_(std::move(digits)) {
  if (rows < 1 || cols < 1 || std::int64_t{rows} * cols != std::ssize(digits_) ||
      std::ssize(digits_) > kMaxCells) {
    throw std::invalid_argument("a grid needs rows * cols digits, from 1 to 100 million");
  }
  std::uint8_t highest = 0;
  for (const std::uint8_t digit : digits_) highest = std::max(highest, digit);
  if (highest > 9) throw std::invalid_argument("a grid's digits go from 0 to 9");
}

}  // namespace clumsy_crucible
