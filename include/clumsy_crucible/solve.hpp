#pragma once

#include <optional>

#include "clumsy_crucible/crucible.hpp"
#include "clumsy_crucible/grid.hpp"
#include "clumsy_crucible/route.hpp"

namespace clumsy_crucible {

// Both functions give nothing when there is no route, and throw std::invalid_argument when the
// trip is not on the grid. They run on the calling thread alone.

std::optional<HeatLoss> least_heat_loss(const Grid& grid, Crucible crucible, Trip trip);

/// One of the routes of least heat loss.
std::optional<Route> best_route(const Grid& grid, Crucible crucible, Trip trip);

}  // namespace clumsy_crucible
