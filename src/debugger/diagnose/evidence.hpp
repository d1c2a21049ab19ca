// The solver's answers, and the experiments that turn them into findings. Each experiment may throw
// NoMoreRuns. None assumes anything about the solver, so its finding is true whatever else is
// wrong.
#pragma once

#include <deque>

#include "debugger/diagnose/diagnose.hpp"
#include "debugger/diagnose/table.hpp"

namespace clumsy_crucible {

/// One run of the solver.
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

/// Every answer that the solver gave. References to its observations stay valid.
class AnswerLog {
 public:
  explicit AnswerLog(const Subject& subject) : subject_(subject) {}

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
  /// A square of this `side` if the solver takes it, and otherwise the smallest size that it takes.
  GridSize size_near(int side) const {
    return sizes().allow({side, side}) ? GridSize{side, side} : sizes().smallest;
  }

  /// Keeps only the findings that the log and the referee confirm, and fills in their answers.
  Conclusion conclude(std::vector<Finding> findings) const;

 private:
  bool confirms(const Finding& finding) const;

  const Subject& subject_;
  std::deque<Observation> observations_;
  bool was_cut_short_ = false;
};

/// Runs `work` until it ends, or until the runs run out. `was_cut_short` tells which.
template <class Work>
void until_out_of_runs(Work work) {
  try {
    work();
  } catch (const NoMoreRuns&) {
    return;
  }
}

/// One of the routes of least heat loss. The grid must have one.
Runs best_runs(const Grid& grid, Part part);

// rows.cpp

/// Runs one row of the table.
std::optional<Finding> try_row(AnswerLog& log, const Experiment& experiment);

/// The first rule that a route breaks, and the cell where it does so. `words` completes the phrase
/// "a route that".
struct BrokenRule {
  std::string words;
  Cell cell;
};
std::optional<BrokenRule> broken_rule(const Corridor& corridor, Part part);

// lost_routes.cpp

/// A right search never answers more when cells get cheaper. `cheaper` has no higher digit than
/// `before`. `meeting` is the cell on its best route where that may be dropped, if it is known.
std::optional<Finding> lost_route(AnswerLog& log, const Grid& before, const Grid& cheaper,
                                  std::optional<Cell> meeting = std::nullopt);

/// Looks for such a pair of grids in the log, without running the solver.
std::optional<Finding> lost_route_in(AnswerLog& log);

/// Whether the solver's answer is too high, but right when every cell off the best route is a 9.
bool is_right_only_among_nines(AnswerLog& log, const Grid& grid);

/// Shrinks a grid for which that is true, and shows it with and without the 9s.
std::optional<Finding> simplest_lost_route(AnswerLog& log, const Grid& grid);

/// Whether the solver takes one route, whatever the digits are.
std::optional<Finding> try_fixed_route(AnswerLog& log);

// sums.cpp

struct SumResult {
  /// Whether the solver was shown to add up a route as it should.
  bool adds_up = false;
  std::vector<Finding> findings = {};
};

/// Tries plain corridors, until the solver is right on one with `digit_sets` sets of digits, or a
/// known mistake gives its answers.
SumResult try_sums(AnswerLog& log, int digit_sets);

/// Whether grids of this size go wrong when their heat loss is large, and from which total.
std::optional<Finding> try_large_totals(AnswerLog& log, GridSize size);

// paid_cells.cpp

/// Finds the cells that the solver pays for, one at a time, and judges them.
SumResult try_paid_cells(AnswerLog& log, const Grid& grid, bool adds_up);

}  // namespace clumsy_crucible
