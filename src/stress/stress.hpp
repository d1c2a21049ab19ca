// Runs a solver against ours: find a failure, find its cause, and make its grid small.
#pragma once

#include <optional>
#include <vector>

#include "diagnose/conclusion.hpp"
#include "stress/trial.hpp"

namespace clumsy_crucible {

struct Failed {
  /// The saved grid if that fails, or else the smallest that was found.
  Trial trial;
  /// Another run on the same grid, if it ended differently.
  std::optional<Trial> other_run = std::nullopt;
  /// What the experiments made of its wrong answers, unless it is flaky.
  Conclusion conclusion = {};
  /// For a hang that begins at some size: a quick run on a grid just below it.
  std::optional<Trial> quick_run = std::nullopt;
  /// It failed on rectangles, and on no square.
  bool needs_squares = false;
  /// It gave no answer on any grid.
  bool never_answers = false;
  /// The time ran out before the grid was as small as it could be.
  bool could_be_smaller = false;
};

struct PartResult {
  Part part;
  /// Nothing if the solver was right on every grid that it finished.
  std::optional<Failed> failed = std::nullopt;
  int designed_grids = 0;
  /// The solver is so slow that some of those were left out.
  bool skipped_designed_grids = false;
  int random_grids = 0;
  /// The runs on larger grids that were right.
  std::vector<Trial> larger = {};
  /// The runs that took too long or printed too much, and the larger grids that were then left out.
  std::vector<Trial> unfinished = {};
  std::vector<Grid> not_tried = {};
  bool is_saved_grid_right = false;

  /// The run that was slow, whether or not it finished. Null if none was.
  const Trial* slow() const;
};

/// One result for each of the habits' readers. Throws TwoAnswers.
std::vector<PartResult> stress(Habits& habits, const StressOptions& options);

/// Whether the grid's right answer would give away the answer to the user's own input. A large
/// saved grid may be that input.
bool is_secret(const Grid& grid, Part part, const StressOptions& options);

}  // namespace clumsy_crucible
