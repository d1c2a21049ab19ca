// The first few runs of a solver, which learn how to give it a grid and how to read its answer.
#pragma once

#include <optional>
#include <variant>
#include <vector>

#include "stress/first_run.hpp"
#include "stress/options.hpp"
#include "stress/trial.hpp"

namespace clumsy_crucible {

struct Habits {
  SizeLimits sizes;
  OutcomeReader reader;
  /// The runs that were made on grids that `sizes` allow.
  std::vector<Trial> trials;
  /// The first of those in which it printed an answer.
  std::optional<Sample> sample;
};

/// The solver finishes, but nothing that it prints changes with the grid as an answer does.
struct PrintsNoAnswer {
  Outcome outcome;
  bool prints_numbers;
};

std::variant<Habits, IgnoresGrid, PrintsNoAnswer> learn_habits(const Solver& solver,
                                                               const StressOptions& options);

}  // namespace clumsy_crucible
