#pragma once

#include <functional>

#include "diagnose/test_grids.hpp"

namespace clumsy_crucible {

/// Cuts rows and columns from `grid`, for as long as some cut leaves a grid that `still_fails`.
/// That is asked only about grids that `sizes` allow, and that have a route for both parts.
Grid cut_down(Grid grid, SizeLimits sizes, bool keeps_shape,
              const std::function<bool(const Grid&)>& still_fails);

}  // namespace clumsy_crucible
