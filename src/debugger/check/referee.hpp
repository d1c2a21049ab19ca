// Holds a route to the puzzle's rules: is it legal, and how much heat does it lose?
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "solver/puzzle/geometry.hpp"
#include "solver/puzzle/problem.hpp"

namespace clumsy_crucible {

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

/// A route, followed from the start until it ends, jumps or leaves the grid. Other offences do not
/// stop it, so an illegal route has a heat loss too.
struct FollowedRoute {
  std::vector<Direction> moves;
  HeatLoss heat_loss = 0;
  /// Nothing for a legal route.
  std::optional<IllegalRoute> illegal;
};

/// Runs in one direction that follow each other count as one. A list of cells can break off after
/// its runs: then `jumps_to` is the cell that comes next.
FollowedRoute follow(const Problem& problem, std::span<const Run> runs,
                     std::optional<Cell> jumps_to = std::nullopt);

/// Adds `run` to the end of `runs`, as part of the last run if that goes the same way.
void append(std::vector<Run>& runs, Run run);

std::vector<Run> runs_of(std::span<const Direction> moves);

}  // namespace clumsy_crucible
