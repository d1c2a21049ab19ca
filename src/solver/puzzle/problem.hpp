#pragma once

#include <algorithm>
#include <functional>
#include <optional>
#include <string_view>

#include "clumsy_crucible/crucible.hpp"
#include "clumsy_crucible/route.hpp"

namespace clumsy_crucible {

/// One question about a grid. Both ends of the trip are on the grid.
struct Problem {
  const Grid& grid;
  Crucible crucible;
  Trip trip;
};

/// Whether a run fits on both axes. If not, the only possible route is a straight line.
inline bool has_room_to_turn(const Problem& problem) {
  return problem.crucible.min_run() < std::min(problem.grid.rows(), problem.grid.cols());
}

inline std::optional<HeatLoss> heat_loss_of(const std::optional<Route>& route) {
  return route ? std::optional(route->heat_loss) : std::nullopt;
}

/// Long work calls this now and then, on the caller's thread, with a rough share from 0 to 1.
using OnProgress = std::function<void(std::string_view phase, double share_done)>;

inline void ignore_progress(std::string_view /*phase*/, double /*share_done*/) {}

}  // namespace clumsy_crucible
