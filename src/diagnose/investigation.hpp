// The diagnosis loop, whoever runs the solver:
//
//   the answers so far -> the theories that predict them all -> the grid that best splits those
//
// `explain` is its first turn. `stress` runs the user's program for each turn, and the page asks
// the user to run it.
#pragma once

#include <array>
#include <deque>
#include <optional>
#include <vector>

#include "diagnose/explanation.hpp"
#include "puzzle/problem.hpp"

namespace clumsy_crucible {

struct InvestigationOptions {
  SizeLimits sizes = {};
  /// How many wrong answers the favourite must predict, on grids chosen to test it.
  int confirmations = 2;
  OnProgress on_progress = ignore_progress;
};

/// Its results depend on nothing but the observations, so it can be made again from them.
class Investigation {
 public:
  explicit Investigation(Part part, InvestigationOptions options = {});
  Investigation(const Investigation&) = delete;
  Investigation& operator=(const Investigation&) = delete;

  /// Throws std::length_error for a grid of more than kMostModelledCells.
  void add(Observation observation);

  /// A grid on which the solver gave no answer. It will not be chosen again.
  void skip(Grid grid);

  // There must be an observation. The first two are parts of the third, and quicker.
  std::optional<Test> next_test();
  bool is_confirmed();
  Explanation explanation();

 private:
  void survey();
  Scope scope() const;
  const Fit* favourite() const;
  std::vector<Fit> near_misses() const;
  std::vector<Fit> rivals() const;
  std::vector<Fit> untried_mistakes();
  std::vector<Diagnosis> suspects() const;
  std::optional<Diagnosis> partial_diagnosis() const;
  Diagnosis diagnosis_of(const Theory& theory) const;

  Part part_;
  InvestigationOptions options_;
  std::deque<Evidence> evidence_;
  std::vector<Grid> skipped_;

  // What survey() makes of the evidence.
  bool is_surveyed_ = false;
  std::array<std::vector<Theory>, kMostMistakes> theories_;
  /// Of every theory tried, those with the fewest mistakes first.
  std::vector<Fit> fits_;
  /// The supported ones with the fewest mistakes.
  std::vector<Fit> matches_;
};

/// The loop's first turn.
Explanation explain(Grid grid, Part part, SolverAnswer answer,
                    const OnProgress& on_progress = ignore_progress);

}  // namespace clumsy_crucible
