// The first few runs of a solver, which learn what grids it takes and how to read its answers.
#pragma once

#include "debugger/stress/options.hpp"
#include "debugger/stress/reader.hpp"

namespace clumsy_crucible {

struct SolverProfile {
  /// It has no readers if no answer was found.
  OutputFormat format = {};
  SizeLimits sizes = {};
  /// How it ends after its answer. Some always fail an assert, or wait at a window.
  Outcome usual = {};
  /// The runs that were made. The first may have included a build.
  std::vector<Sample> runs = {};

  /// Its answer for a grid, or nothing. A run that ends in an unusual way counts only if it is
  /// right, because what it printed may be only its working.
  std::optional<SolverAnswer> answer_in(const Outcome& outcome, const SolverOutput& printed,
                                        const AnswerReader& reader, SolverAnswer right) const;
};

/// Throws Refusal if the answer or its part is not clear.
SolverProfile learn_profile(const RunSolver& run, const StressOptions& options);

}  // namespace clumsy_crucible
