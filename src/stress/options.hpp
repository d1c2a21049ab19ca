#pragma once

#include <optional>

#include "puzzle/problem.hpp"
#include "stress/pick.hpp"
#include "stress/solver.hpp"
#include "stress/trial_grids.hpp"

namespace clumsy_crucible {

/// A solver that takes longer than this is slow, or on a small grid it hangs.
inline constexpr Seconds kUsualTimeout{10};
/// For all the larger grids together.
inline constexpr Seconds kLongTimeout{45};

struct StressOptions {
  Part part;
  /// How many small grids to try. Without it, 200, or fewer for a solver that is slow to start.
  std::optional<int> runs;
  Seconds timeout;
  Seconds long_timeout;
  Shapes shapes;
  /// It is learnt unless it is given.
  std::optional<Pick> pick;
  OnProgress on_progress = ignore_progress;

  Seconds timeout_for(const Grid& grid) const { return is_small(grid) ? timeout : long_timeout; }
};

}  // namespace clumsy_crucible
