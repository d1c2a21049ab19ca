// Diagnosis by experiment. We choose the grids, so we can measure what a solver does, with no model
// of it. docs/experiments.md explains the method, and table.cpp has the experiments.
#pragma once

#include <functional>

#include "debugger/diagnose/conclusion.hpp"
#include "debugger/diagnose/shrink.hpp"

namespace clumsy_crucible {

/// Nothing if the solver crashed, hung, printed no answer or was not run.
using Reply = std::optional<SolverAnswer>;

/// Runs the solver. It may throw NoMoreRuns, and then what was found so far is kept.
using Ask = std::function<Reply(const Grid&)>;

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
