#pragma once

#include <deque>
#include <optional>

#include "diagnose/explain.hpp"
#include "stress/numbers.hpp"
#include "stress/solver.hpp"
#include "stress/trial_grids.hpp"

namespace clumsy_crucible {

struct StressOptions {
  Part part;
  int runs = 200;
  Seconds timeout = {};
  Shapes shapes = Shapes::kSquares;
  /// Learnt from the example unless given.
  std::optional<Pick> pick = std::nullopt;
  OnProgress on_progress = ignore_progress;
};

/// One run of the solver.
struct Trial {
  Grid grid;
  Claim right;
  Claim claim;
  /// With only the end of each stream.
  Outcome outcome;

  bool finished() const { return outcome.ending == Ending::kFinished; }
  bool gave_a_number() const { return finished() && claim; }
  bool is_right() const { return gave_a_number() && claim == right; }
};

/// Runs a solver against ours. The constructor runs it on the example.
class StressTest {
 public:
  StressTest(const Solver& solver, StressOptions options);

  const Trial& example() const { return trials_.front(); }
  const std::vector<Number>& numbers_on_example() const { return numbers_on_example_; }
  const Pick& pick() const { return pick_; }

  /// Whether the solver crashed on the example for want of a file, which is no fault of any grid.
  bool misses_a_file() const { return misses_a_file_; }

  /// The first trial that is not right, or null.
  const Trial* find_failure();

  /// Whether the solver gives one answer to grids whose answers differ.
  bool ignores_the_grid();

  /// The smallest trial found that fails in the same way.
  const Trial& shrunk(const Trial& failure);

  /// Narrows the matches to those that also fit every other trial, if any do.
  Explanation explain_with_all_trials(const Trial& failure) const;

 private:
  const Trial& trial_of(const Grid& grid);
  const Trial& record(const Grid& grid, Outcome outcome);

  const Solver& solver_;
  StressOptions options_;
  std::vector<Number> numbers_on_example_;
  Pick pick_;
  bool misses_a_file_ = false;
  std::deque<Trial> trials_;
};

}  // namespace clumsy_crucible
