// Grids and problems to test on.
#pragma once

#include <fmt/format.h>

#include <fstream>
#include <iterator>
#include <random>
#include <string>

#include "clumsy_crucible/parse.hpp"
#include "solver/puzzle/grid_text.hpp"
#include "solver/puzzle/make_grid.hpp"
#include "solver/puzzle/problem.hpp"

namespace clumsy_crucible::test {

inline std::string read_file(const std::string& path) {
  std::ifstream file(path, std::ios::binary);
  return {std::istreambuf_iterator<char>(file), {}};
}

/// A grid in inputs/.
inline Grid input(const std::string& name) {
  return parse_grid(read_file(SOURCE_DIR "/inputs/" + name)).grid;
}

inline Grid filled(int rows, int cols, int digit) {
  return make_grid(rows, cols, [&](Cell) { return digit; });
}

/// Enough to repeat a failure by hand.
inline std::string describe(const Problem& problem) {
  const auto& [grid, crucible, trip] = problem;
  return fmt::format("{}x{} --min-run {} --max-run {} --from {},{} --to {},{}\n{:.500}",
                     grid.rows(), grid.cols(), crucible.min_run(), crucible.max_run(),
                     trip.from.row, trip.from.col, trip.to.row, trip.to.col, to_text(grid));
}

/// Seeded, and the same on every platform.
class Random {
 public:
  explicit Random(unsigned seed) : bits_(seed) {}

  int between(int low, int high) { return low + static_cast<int>(bits_() % (high - low + 1)); }

  Grid grid(int rows, int cols) {
    constexpr std::array<std::string_view, 7> kPalettes{"123456789", "0123456789", "19", "09",
                                                        "0001",      "0",          "9"};
    const std::string_view palette = kPalettes[between(0, 9) % kPalettes.size()];
    return make_grid(rows, cols, [&](Cell) { return palette[bits_() % palette.size()] - '0'; });
  }

  Grid grid_up_to(int side) {
    const int rows = between(1, side);
    return grid(rows, between(1, side));
  }

  Crucible crucible() {
    const int kind = between(0, 5);
    if (kind < 2) return kind == 0 ? kPart1 : kPart2;
    const int min_run = between(1, 5);
    return {min_run, kind == 2 ? Crucible::kNoLimit : min_run + between(0, 8)};
  }

  Trip trip(const Grid& grid) {
    const auto cell = [&] {
      return Cell{between(0, grid.rows() - 1), between(0, grid.cols() - 1)};
    };
    return between(0, 2) == 0 ? corner_to_corner(grid) : Trip{cell(), cell()};
  }

  Problem problem(const Grid& grid) { return {grid, crucible(), trip(grid)}; }

 private:
  std::mt19937 bits_;
};

}  // namespace clumsy_crucible::test
