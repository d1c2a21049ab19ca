// Runs a solver against ours: find a failure, find its cause, and make its grid small.
#pragma once

#include "debugger/stress/profile.hpp"

namespace clumsy_crucible {

/// Tests each part that the profile can read. Throws Refusal if two numbers turn out to differ, or
/// if the only failure is an assert on a known answer.
StressResult judge(const RunSolver& run, const SolverProfile& profile,
                   const StressOptions& options);

}  // namespace clumsy_crucible
