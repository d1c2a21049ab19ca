// The first few runs of a solver, which learn what grids it takes and how to read its answers.
#pragma once

#include <functional>
#include <optional>
#include <utility>
#include <vector>

#include "puzzle/problem.hpp"
#include "stress/pick.hpp"
#include "stress/solver.hpp"
#include "stress/trial_grids.hpp"

namespace clumsy_crucible {

/// A solver that takes longer than this is slow, or it hangs.
inline constexpr Seconds kUsualTimeout{10};
/// For all the larger grids together.
inline constexpr Seconds kLongTimeout{45};

struct StressOptions {
  std::function<Outcome(const Grid&, Seconds timeout)> run = {};
  /// Without one, every part that the solver prints.
  std::optional<Part> part = std::nullopt;
  /// How many random grids to try. Without it, 200, or fewer for a solver that is slow to start.
  std::optional<int> runs = std::nullopt;
  Seconds timeout = kUsualTimeout;
  Seconds long_timeout = kLongTimeout;
  Shapes shapes = Shapes::kSquares;
  /// It is learnt unless it is given.
  std::optional<Pick> pick = std::nullopt;
  std::optional<Grid> own_grid = std::nullopt;
  /// One to try before any other.
  std::optional<Grid> saved_grid = std::nullopt;
  OnProgress on_progress = ignore_progress;

  Seconds timeout_for(const Grid& grid) const { return is_small(grid) ? timeout : long_timeout; }
};

struct Probe {
  Probe(Grid grid, Outcome of_run);

  Sample sample;
  Outcome outcome;
};

struct Habits {
  SizeLimits sizes = {};
  /// One for each part that is tested.
  std::vector<AnswerReader> readers = {};
  /// The runs that were made on grids that `sizes` allow. The first may have included a build.
  std::vector<Probe> probes = {};
  /// How it fails on every grid, after it has printed its answer.
  std::optional<Outcome> usual_failure = std::nullopt;

  /// Whether it got as far as it usually does.
  bool has_answered(const Outcome& outcome) const;
};

/// Thrown when the solver finishes, but nothing that it prints changes as an answer does.
struct NoAnswer {
  Outcome outcome;
  bool prints_numbers;
};

/// `on_example` is what the solver did with example_grid(). Throws NoAnswer and TwoAnswers.
Habits learn_habits(const StressOptions& options, Outcome on_example);

}  // namespace clumsy_crucible
