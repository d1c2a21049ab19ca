// Diagnosis by experiment. We choose the grids, so we can measure what a solver does.
#pragma once

#include "diagnose/notebook.hpp"

namespace clumsy_crucible {

/// The solver that is being diagnosed.
struct Subject {
  Part part;
  SizeLimits sizes;
  Ask ask;
  /// A grid whose right answer the user must not learn. No conclusion shows one.
  std::function<bool(const Grid&)> is_secret = [](const Grid&) { return false; };
};

/// Tries the table of experiments, small grids first, and looks into any wrong answer.
Conclusion diagnose(const Subject& subject);

/// Shrinks a grid that the solver gets wrong, and looks for the cause.
Conclusion look_into(const Subject& subject, const Grid& failing);

}  // namespace clumsy_crucible
