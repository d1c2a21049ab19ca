#pragma once

#include <functional>

#include "debugger/stress/result.hpp"
#include "solver/puzzle/problem.hpp"

namespace clumsy_crucible {

/// A solver that takes longer than this is slow, or it hangs.
inline constexpr Seconds kUsualTimeout{10};
inline constexpr int kLargestSmallSide = 20;

inline int side_of(const Grid& grid) { return std::max(grid.rows(), grid.cols()); }
inline bool is_small(const Grid& grid) { return side_of(grid) <= kLargestSmallSide; }

using RunSolver = std::function<Outcome(const Grid&, Seconds timeout)>;

struct StressOptions {
  /// Without one, every part that the solver prints.
  std::optional<Part> part = std::nullopt;
  /// How many random grids to try. Without it, 200, or fewer for a solver that is slow to start.
  std::optional<int> runs = std::nullopt;
  /// For each run.
  std::optional<Seconds> timeout = std::nullopt;
  bool tries_rectangles = false;
  std::optional<int> pick = std::nullopt;
  std::optional<Grid> own_grid = std::nullopt;
  /// One to try before any other.
  std::optional<Grid> saved_grid = std::nullopt;
  OnProgress on_progress = ignore_progress;

  std::string name_of(const Grid& grid) const {
    return grid == own_grid ? "your own input" : grid == saved_grid ? "your saved grid" : "";
  }
  Seconds short_timeout() const { return timeout.value_or(kUsualTimeout); }
  Seconds timeout_for(const Grid& grid) const {
    return is_small(grid) ? short_timeout() : timeout.value_or(Seconds(45));
  }
};

}  // namespace clumsy_crucible
