// A corridor is a route of cheap cells through nines, from the top left to the bottom right. It
// leaves a solver nothing to search for, so it shows which moves the solver makes.
#pragma once

#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "diagnose/test_grids.hpp"

namespace clumsy_crucible {

using Runs = std::vector<Run>;

/// "R4 D4" is four cells right and four down.
Runs to_runs(std::string_view text);
Runs transposed(Runs runs);
std::vector<Direction> moves_of(const Runs& runs);
/// Whether it ever goes left or up.
bool makes_detour(const std::vector<Direction>& moves);
/// The cells that it enters.
std::vector<Cell> cells_of(const Runs& runs);

/// `grid`, with `digit_of(cell)` in each of `cells`.
template <class DigitOf>
Grid with_digits(const Grid& grid, std::span<const Cell> cells, DigitOf digit_of) {
  std::vector<std::uint8_t> digits(grid.digits().begin(), grid.digits().end());
  for (const Cell cell : cells)
    digits[grid.index(cell)] = static_cast<std::uint8_t>(digit_of(cell));
  return {grid.rows(), grid.cols(), std::move(digits)};
}

inline Grid with_digit(const Grid& grid, std::span<const Cell> cells, int digit) {
  return with_digits(grid, cells, [&](Cell) { return digit; });
}

inline Grid with_digit(const Grid& grid, Cell cell, int digit) {
  return with_digit(grid, std::span(&cell, 1), digit);
}

/// Ones through nines. The goal is where the runs end, unless a size is given.
Grid corridor_grid(const Runs& runs, std::optional<GridSize> size = std::nullopt);

/// The length of run that the fewest bugs affect.
constexpr int plain_run(Part part) { return part == Part::kOne ? 2 : 6; }

/// Adds plain runs before run number `at`, until `sizes` allow the corridor. Nothing if it cannot.
std::optional<Runs> stretched(Runs runs, std::size_t at, Part part, SizeLimits sizes);

/// Longer than either part allows, by more than a slip of one or two.
inline constexpr int kLongestTriedRun = 13;

enum class Legality : std::uint8_t { kLegal, kOneOffence };

/// Many corridors, the smallest first, and the same in every run. Unless it turns back, each is the
/// cheapest way to every one of its cells, even with no rules. So a faulty key cannot lose it.
std::vector<Runs> corridors(Part part, Legality legality, SizeLimits sizes);

/// Legal corridors of up to 40 a side, each made of several. They test much at once.
std::vector<Runs> tours(Part part, SizeLimits sizes);

}  // namespace clumsy_crucible
