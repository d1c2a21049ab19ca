// Holds a route to the puzzle's rules.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <variant>
#include <vector>

#include "puzzle/geometry.hpp"
#include "puzzle/problem.hpp"

namespace clumsy_crucible {

inline constexpr std::size_t kMaxCheckedSteps = 100'000'000;

/// A route as its author wrote it, legal or not: moves, or the cells that it passes.
using WrittenRoute = std::variant<std::vector<Run>, std::vector<Cell>>;

/// One move of a route, counted from 1.
struct Step {
  std::int64_t number = 0;
  Cell from;
  Cell to;
};

enum class Offence : std::uint8_t {
  kStartsElsewhere,
  kJumps,
  kLeavesGrid,
  kReverses,
  kRunsTooFar,
  kTurnsTooSoon,
  kEndsElsewhere,
  kStopsTooSoon,
};

/// The first rule that a route breaks.
struct IllegalRoute {
  Offence offence;
  /// For an offence at the start, `to` is where the route begins. At the end, it is the last step.
  Step step;
  /// The length of the run that led up to the offence.
  int run_length;
};

/// A route, followed from the start until it ends, jumps or leaves the grid.
struct FollowedRoute {
  std::vector<Direction> moves;
  HeatLoss heat_loss = 0;
  /// Whether it was followed to its end, and that is the goal.
  bool reaches_goal = false;
  std::optional<IllegalRoute> illegal;
};

/// Whether a list skips along its runs more often than it gives a cell in the middle of one. If
/// not, a gap in it is a jump.
bool are_corners(Cell from, std::span<const Cell> cells);

/// A list of cells may leave out the start, repeat a cell, or give nothing but the corners. Throws
/// std::length_error, before it takes a step, if there are more than kMaxCheckedSteps.
FollowedRoute follow(const Problem& problem, const WrittenRoute& route);

}  // namespace clumsy_crucible
