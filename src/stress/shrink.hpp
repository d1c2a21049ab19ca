#pragma once

#include <functional>

#include "stress/trial_grids.hpp"

namespace clumsy_crucible {

struct ShrinkOptions {
  /// It is asked only about grids that have a route for both parts.
  std::function<bool(const Grid&)> still_fails;
  Shapes shapes = Shapes::kSquares;
  SizeLimits sizes = {};
  std::function<bool()> has_time = [] { return true; };
};

/// Cuts rows and columns from `grid` and makes its digits simpler, for as long as some change
/// leaves a grid that still fails.
Grid shrink(Grid grid, const ShrinkOptions& options);

}  // namespace clumsy_crucible
