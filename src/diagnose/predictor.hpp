#pragma once

#include <limits>
#include <map>
#include <utility>

#include "diagnose/heap_solver.hpp"

namespace clumsy_crucible {

/// What models answer on one grid. It counts its work, and not the time, so that the same question
/// always gets the same answer.
class Predictor {
 public:
  explicit Predictor(Grid grid, std::size_t most_work = std::numeric_limits<std::size_t>::max())
      : grid_(std::move(grid)), most_work_(most_work) {}

  const Grid& grid() const { return grid_; }

  /// The answer of a sound method. Nothing is searched twice.
  SolverAnswer least(const Rules& rules);

  /// False if least() cannot be `answer`, going by the searches that were made for other rules.
  bool may_give(const Rules& rules, SolverAnswer answer) const;

  /// Nothing if the search took too much work, and was given up.
  std::optional<SolverAnswer> answer(const Model& model, TieOrder ties);

  /// About one for each state that a heap takes.
  std::size_t work() const { return work_; }
  bool has_time_for(const Model& model);
  /// Whether some model was not run to its end, for lack of time.
  bool has_refused() const { return has_refused_; }

 private:
  std::size_t work_of(const Rules& rules) const;
  SolverAnswer with_ends(SolverAnswer answer, const Rules& rules) const;

  Grid grid_;
  std::size_t most_work_;
  std::size_t work_ = 0;
  bool has_refused_ = false;
  std::map<Rules, SolverAnswer> least_;
};

}  // namespace clumsy_crucible
