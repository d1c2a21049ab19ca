// Every answer that the solver gave, and the check that each finding must pass.
#pragma once

#include <deque>

#include "debugger/diagnose/diagnose.hpp"

namespace clumsy_crucible {

struct Observation {
  Grid grid;
  Reply reply;
  SolverAnswer right;

  /// These are all false if there was no reply.
  bool is(Verdict verdict) const { return reply && verdict_on(*reply, right) == verdict; }
  bool is_wrong() const { return reply && *reply != right; }
  bool gives(SolverAnswer answer) const { return reply && *reply == answer; }

  /// Nothing for no reply, and for "no route".
  std::optional<HeatLoss> number() const { return reply.value_or(std::nullopt); }
};

class RunLog {
 public:
  explicit RunLog(const Subject& subject) : subject_(subject) {}

  /// Runs the solver, unless it has had this grid. It may throw NoMoreRuns.
  const Observation& run(const Grid& grid);

  /// Null if the solver has not had this grid.
  const Observation* find(const Grid& grid) const;
  /// Null if no answer was wrong.
  const Observation* smallest_failure() const;
  const std::deque<Observation>& observations() const { return observations_; }
  bool was_cut_short() const { return was_cut_short_; }

  Part part() const { return subject_.part; }
  SizeLimits sizes() const { return subject_.sizes; }
  /// A size that the solver takes, as near to a square of `side` as can be.
  GridSize size_near(int side) const {
    return sizes().allow({side, side}) ? GridSize{side, side} : sizes().smallest;
  }

  /// Keeps only the findings that the log and the referee bear out, and fills in their answers.
  Conclusion conclude(std::vector<Finding> findings) const;

 private:
  bool bears_out(const Finding& finding) const;

  const Subject& subject_;
  std::deque<Observation> observations_;
  bool was_cut_short_ = false;
};

/// Runs `work` until it ends, or until the runs run out. The log knows which it was.
template <class Work>
void while_runs_last(Work work) {
  try {
    work();
  } catch (const NoMoreRuns&) {
    return;
  }
}

/// One of the routes of least heat loss. The grid must have one.
Runs best_runs(const Grid& grid, Part part);

}  // namespace clumsy_crucible
