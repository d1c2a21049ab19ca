// The grids that `stress` tries before it has found a failure. They are the same in every run.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "diagnose/test_grids.hpp"

namespace clumsy_crucible {

enum class Shapes : std::uint8_t { kSquares, kAny };

inline constexpr int kLargestSmallSide = 20;
inline constexpr GridSize kRealSize{141, 141};

inline bool is_small(const Grid& grid) {
  return grid.rows() <= kLargestSmallSide && grid.cols() <= kLargestSmallSide;
}

bool has_both_routes(const Grid& grid);

/// The puzzle's first example.
Grid example_grid();

/// Digits from 1 to 9, all as likely.
Grid plain_grid(GridSize size, int seed);

/// An endless sequence of grids with sides from 5 to 20, unless `sizes` need more.
Grid trial_grid(Part part, int index, Shapes shapes, SizeLimits sizes);

/// From the smallest to the largest, which is the user's own or one like it.
std::vector<Grid> larger_grids(const std::optional<Grid>& own, SizeLimits sizes);

}  // namespace clumsy_crucible
