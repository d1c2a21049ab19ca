// A corridor is a route of cheap cells through 9s, from the top left to the bottom right. It leaves
// a solver nothing to search for, so it shows which moves the solver makes.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <utility>
#include <vector>

#include "debugger/diagnose/test_grids.hpp"
#include "solver/puzzle/geometry.hpp"

namespace clumsy_crucible {

using Runs = std::vector<Run>;

inline const char* name_of(Direction direction) {
  return std::array{"right", "down", "left", "up"}[ordinal(direction)];
}

/// "R4 D4" is four cells right and four down.
Runs to_runs(std::string_view text);
/// The cells that the runs enter, from the top left.
std::vector<Cell> cells_of(const Runs& runs);

Grid with_digit(const Grid& grid, std::span<const Cell> cells, int digit);
Grid with_digit(const Grid& grid, Cell cell, int digit);
/// The start and the route's cells keep their digits. All other cells become 9s.
Grid only_route(const Grid& grid, const Runs& route);
/// Swaps rows and columns.
Grid transposed(const Grid& grid);

/// 1s through 9s.
Grid corridor_grid(const Runs& runs, GridSize size);

struct Corridor {
  /// The goal is where the runs end.
  explicit Corridor(Runs runs);
  Corridor(Runs runs, Grid digits) : route(std::move(runs)), grid(std::move(digits)) {}

  Runs route;
  Grid grid;
};

Corridor transposed(Corridor corridor);

/// `second` starts at the goal of `first`.
Corridor joined(const Corridor& first, const Corridor& second);

/// Where a corridor must stand in a longer one, for its first or last run to keep its meaning.
enum class Place : std::uint8_t { kAnywhere, kStart, kEnd };

/// Joins plain runs to the corridor, until `sizes` allow it. Nothing if that cannot be done.
std::optional<Corridor> lengthened(const Corridor& corridor, Place place, Part part,
                                   SizeLimits sizes);

}  // namespace clumsy_crucible
