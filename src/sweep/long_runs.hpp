// A run that is longer than the overlap may lie in no tile. So it is carried from tile to tile, a
// cell at a time, as an OpenRun.
//
// Few runs need that. A run is beaten when it passes a cell from which a new run could start at no
// greater distance: the new one reaches as far, and then further. Nearly all are beaten inside the
// overlap.
#pragma once

#include <vector>

#include "puzzle/problem.hpp"
#include "sweep/tiles.hpp"

namespace clumsy_crucible {

/// The unbeaten runs that leave a settled tile in `direction`, and that its neighbour cannot see.
/// Those below `lowest` are left out, since they were carried on after an earlier visit.
std::vector<OpenRun> runs_leaving(const Problem& problem, const Tiles& tiles, const Tile& tile,
                                  Direction direction, Distance lowest);

/// Carries a run into the tile `change.tile`, until it ends, is beaten or reaches the far edge.
void carry_on(const Problem& problem, Tiles& tiles, OpenRun run, TileChange& change);

}  // namespace clumsy_crucible
