// Puts cells that have no order, such as the marks of a drawing, in order as a route.
#pragma once

#include <functional>
#include <span>
#include <vector>

#include "solver/puzzle/geometry.hpp"

namespace clumsy_crucible {

using MayStep = std::function<bool(Cell from, Direction direction)>;

inline bool any_step(Cell /*from*/, Direction /*direction*/) { return true; }

/// Every route from the trip's start that enters each of `cells` as often as it is listed, and no
/// other cell. So list the start only if the route comes back to it. The crucible's rules play no
/// part. Routes that end elsewhere are given only if none ends at the goal.
///
/// It gives none if a cell is off the grid, or if there are too many orders to try them all.
std::vector<std::vector<Run>> routes_through(const Grid& grid, Trip trip,
                                             std::span<const Cell> cells,
                                             const MayStep& may_step = any_step);

}  // namespace clumsy_crucible
