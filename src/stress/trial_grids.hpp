// The grids that a solver is tried on. Like real inputs, all have digits from 1 to 9 and a route
// for both parts, so a solver is never blamed for a case that the puzzle does not have.
#pragma once

#include <cstdint>
#include <vector>

#include "clumsy_crucible/grid.hpp"
#include "puzzle/part.hpp"

namespace clumsy_crucible {

enum class Shapes : std::uint8_t { kSquares, kAny };

/// Below this an ultra crucible cannot turn.
inline constexpr int kSmallestSide = 5;

/// The nearer of 1 and 9.
constexpr int starkened(int digit) { return digit <= 5 ? 1 : 9; }

bool has_both_routes(const Grid& grid);

/// The puzzle's first example.
Grid example_grid();

/// Grids whose answers differ from each other's, under any mistake.
std::vector<Grid> probe_grids();

/// One for each known mistake, the smallest first.
std::vector<Grid> specimen_grids(Part part);

/// An endless sequence, the same in every run. Sides grow from 5 to 20, and then start again.
Grid random_grid(int index, Shapes shapes);

}  // namespace clumsy_crucible
