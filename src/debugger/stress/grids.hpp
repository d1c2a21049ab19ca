// The grids that `stress` tries after the table of experiments. They are the same in every run.
#pragma once

#include "debugger/stress/options.hpp"

namespace clumsy_crucible {

bool has_both_routes(const Grid& grid);

/// An endless sequence of grids with sides from 5 to 20, unless `sizes` need more.
Grid trial_grid(Part part, int index, bool may_be_rectangle, SizeLimits sizes);

/// From the smallest to the largest, which is the user's own or one like it.
std::vector<Grid> larger_grids(const std::optional<Grid>& own, SizeLimits sizes);

/// Whether the grid's right answer would give away the answer to the user's own input. A large
/// saved grid may be that input.
bool is_secret(const Grid& grid, Part part, const StressOptions& options);

}  // namespace clumsy_crucible
