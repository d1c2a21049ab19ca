#pragma once

#include <limits>
#include <string>

#include "debugger/check/check.hpp"
#include "show/answer.hpp"

namespace clumsy_crucible {

/// The defaults suit a pipe.
struct MapStyle {
  bool has_colour = false;
  /// A wider grid is drawn in panels, one under another.
  int width = std::numeric_limits<int>::max();
};

/// The grid's rows, with an arrow in each cell that `moves` enter. A cell entered twice shows the
/// later move.
std::string draw(const Grid& grid, Cell start, std::span<const Direction> moves,
                 MapStyle style = {});

/// Each answer that has a route, with its heat loss under it.
std::string to_map(const Report& report, MapStyle style);

/// The user's route, with an X at its first bad step and the judgement under it.
std::string to_map(const CheckedRoute& checked, const Problem& problem, MapStyle style);

}  // namespace clumsy_crucible
