#pragma once

#include <cstdint>
#include <vector>

#include "clumsy_crucible/grid.hpp"

namespace clumsy_crucible {

using HeatLoss = std::int64_t;

enum class Direction : std::uint8_t { kRight, kDown, kLeft, kUp };

/// Where a route starts and where it must end.
struct Trip {
  Cell from;
  Cell to;
};

/// The puzzle's trip: top left to bottom right.
inline Trip corner_to_corner(const Grid& grid) {
  return {{0, 0}, {grid.rows() - 1, grid.cols() - 1}};
}

struct Route {
  HeatLoss heat_loss = 0;
  std::vector<Direction> moves;  ///< One for each cell entered.
};

}  // namespace clumsy_crucible
