// Runs a solver against ours: find a failure, find its cause, and make its grid small.
#pragma once

#include <optional>

#include "diagnose/explanation.hpp"
#include "stress/habits.hpp"

namespace clumsy_crucible {

/// The solver was right on every grid that it finished.
struct Passed {
  int small_grids;
  std::vector<Trial> larger;
  /// The run that took too long, whether or not it finished.
  std::optional<Trial> slow;
};

struct Failed {
  /// The smallest that was found.
  Trial trial;
  /// Another run on the same grid, if it ended differently.
  std::optional<Trial> other_run = std::nullopt;
  /// For a wrong answer that the solver repeats.
  std::optional<Explanation> explanation = std::nullopt;
  /// It failed on rectangles, and on no square.
  bool needs_squares = false;
  /// It gave no answer on any grid.
  bool never_answers = false;
  /// In its first run, it failed before it read the grid.
  bool never_reads = false;
};

std::variant<Passed, Failed> stress(const Solver& solver, Habits& habits,
                                    const StressOptions& options);

}  // namespace clumsy_crucible
