#pragma once

#include <functional>

#include "stress/trial_grids.hpp"

namespace clumsy_crucible {

/// Cuts rows and columns from `grid` and makes its digits plainer, for as long as some change
/// leaves a grid that `still_fails`. That is asked only about grids that have both routes.
Grid shrink(Grid grid, Shapes shapes, const std::function<bool(const Grid&)>& still_fails);

}  // namespace clumsy_crucible
