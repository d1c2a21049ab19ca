// The experiments that turn answers into findings. Each may throw NoMoreRuns. None depends on a
// belief about the solver, so what it reports is true whatever else is wrong.
#pragma once

#include "debugger/diagnose/run_log.hpp"
#include "debugger/diagnose/table.hpp"

namespace clumsy_crucible {

// rows.cpp

/// Runs one row of the table.
std::optional<Finding> try_row(RunLog& log, const Experiment& experiment);

/// The first rule that a route breaks, to follow "a route that", and the cell where it does so.
struct BrokenRule {
  std::string words;
  Cell cell;
};
std::optional<BrokenRule> broken_rule(const Corridor& corridor, Part part);

HeatLoss heat_of(const Corridor& corridor, Part part);

// lost_routes.cpp

/// A right search never answers more when cells get cheaper. `cheaper` has no higher digit than
/// `before`. `meeting` is the cell on its best route where that may be dropped, if it is known.
std::optional<Finding> lost_route(RunLog& log, const Grid& before, const Grid& cheaper,
                                  std::optional<Cell> meeting = std::nullopt);

/// Looks for such a pair among all the grids so far. It runs nothing.
std::optional<Finding> lost_route_in(RunLog& log);

/// Whether the solver's answer is too high, but right when every cell off the best route is a 9.
bool finds_route_only_alone(RunLog& log, const Grid& grid);

/// For a grid of which that is true: makes it as simple as it can, and shows both grids.
std::optional<Finding> simplest_lost_route(RunLog& log, const Grid& grid);

/// Whether the solver takes one route, whatever the digits are.
std::optional<Finding> try_fixed_route(RunLog& log);

// sums.cpp

struct SumResult {
  /// Whether the solver was shown to add up a route as it should.
  bool adds_up = false;
  std::vector<Finding> findings = {};
};

/// Tries plain corridors, until the solver is right on one with `digit_sets` sets of digits, or a
/// known slip gives its answers.
SumResult try_sums(RunLog& log, int digit_sets);

/// Whether grids of this size go wrong when their heat loss is large, and from which total.
std::optional<Finding> try_large_totals(RunLog& log, GridSize size);

// paid_cells.cpp

/// Finds the cells that the solver pays for, one at a time, and judges them.
SumResult try_paid_cells(RunLog& log, const Grid& grid, bool adds_up);

// naming.cpp

/// Gives the findings the ids of the known mistakes that account for the solver's answers.
void name_mistakes(RunLog& log, std::vector<Finding>& findings);

}  // namespace clumsy_crucible
