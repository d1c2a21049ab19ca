// Integer arithmetic only: floating point and <random>'s distributions differ between platforms.

#include "solver/puzzle/generate.hpp"

#include <algorithm>
#include <array>

#include "solver/puzzle/make_grid.hpp"

namespace clumsy_crucible {
namespace {

/// A well-spread number from two others. The mixing constants are SplitMix64's.
std::uint64_t mix(std::uint64_t state, std::uint64_t salt) {
  std::uint64_t bits = state + (salt + 1) * 0x9E3779B97F4A7C15;
  bits = (bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9;
  bits = (bits ^ (bits >> 27)) * 0x94D049BB133111EB;
  return bits ^ (bits >> 31);
}

/// The whole numbers from `low` to `high`, both included.
struct Span {
  int low;
  int high;

  int size() const { return high - low + 1; }
  int pick(std::uint64_t bits) const { return low + static_cast<int>((bits >> 32) * size() >> 32); }
};

/// In a real input the digits fall by one for every seventh of the way from the centre to a side.
Span puzzle_digits(const Recipe& recipe, Cell cell) {
  constexpr std::int64_t kRingWidth = 1024;
  const auto offset = [](std::int64_t at, int size) {
    return (2 * at + 1 - size) * 7 * kRingWidth / size;
  };
  const std::int64_t y = offset(cell.row, recipe.rows);
  const std::int64_t x = offset(cell.col, recipe.cols);
  const std::int64_t radius_squared = (x * x + y * y) / (kRingWidth * kRingWidth);
  int ring = 0;
  while (std::int64_t{ring + 1} * (ring + 1) <= radius_squared) ++ring;
  return {std::max(7 - ring, 1), std::clamp(11 - ring, 3, 9)};
}

/// Recursive division. Rooms stand where row and column are both even. A chamber of rooms is cut
/// in two by a wall with one door, and only the half that holds `cell` need be cut again.
bool is_wall(const Recipe& recipe, Cell cell, std::uint64_t bits) {
  if (cell.row % 2 == cell.col % 2) return cell.row % 2 == 1;
  const std::array at{cell.row, cell.col};
  std::array chamber{Span{0, (recipe.rows - 1) / 2}, Span{0, (recipe.cols - 1) / 2}};
  while (chamber[0].size() > 1 || chamber[1].size() > 1) {
    const int cut = chamber[0].size() > chamber[1].size() ? 0 : 1;
    const int before = Span{chamber[cut].low, chamber[cut].high - 1}.pick(bits);
    const int wall = 2 * before + 1;
    if (at[cut] == wall) return at[1 - cut] != 2 * chamber[1 - cut].pick(mix(bits, 2));
    chamber[cut] =
        at[cut] < wall ? Span{chamber[cut].low, before} : Span{before + 1, chamber[cut].high};
    bits = mix(bits, at[cut] < wall ? 0 : 1);
  }
  // Past the last room of a grid with an even side.
  return false;
}

}  // namespace

std::uint8_t digit_at(const Recipe& recipe, Cell cell) {
  const std::uint64_t bits = mix(recipe.seed, 0);
  if (recipe.style == Style::kMaze) return is_wall(recipe, cell, bits) ? 9 : 0;
  const Span digits = recipe.style == Style::kPuzzle ? puzzle_digits(recipe, cell) : Span{1, 9};
  const std::uint64_t index = static_cast<std::uint64_t>(cell.row) * recipe.cols + cell.col;
  return static_cast<std::uint8_t>(digits.pick(mix(bits, index)));
}

Grid generate(const Recipe& recipe) {
  return make_grid(recipe.rows, recipe.cols, [&](Cell cell) { return digit_at(recipe, cell); });
}

}  // namespace clumsy_crucible
