// Makes a failing grid small enough to debug by hand.
#pragma once

#include <functional>

#include "debugger/diagnose/test_grids.hpp"

namespace clumsy_crucible {

/// Thrown by a function that runs the user's solver, when the time for that is used up.
struct NoMoreRuns {};

/// Cuts rows and columns from `grid`, and turns its digits into 9s, for as long as the result
/// `still_fails`. That is asked only about grids that `sizes` allow and that have a route for both
/// parts, and a square stays a square. If it throws NoMoreRuns, the best grid so far is returned.
Grid shrink(Grid grid, const std::function<bool(const Grid&)>& still_fails, SizeLimits sizes = {});

}  // namespace clumsy_crucible
