// Tells a slow solver from one that hangs, by timing it on growing grids.
#pragma once

#include "debugger/stress/trial_log.hpp"

namespace clumsy_crucible {

struct Timing {
  /// Nothing if no smaller grid was finished.
  std::optional<Growth> growth = std::nullopt;
  /// The run that timed out far beyond what that growth explains. Null if the solver is only slow.
  const Trial* hang = nullptr;
};

/// `slow` is a run that timed out, or took too long.
Timing measure_growth(const Trial& slow, Part part, TrialLog& log, SizeLimits sizes,
                      Seconds timeout);

}  // namespace clumsy_crucible
