// The experiment that shows which of a solver's numbers is its answer.
//
// Any solver, faulty or not, follows a cheap corridor through nines. So when we heat the corridor,
// the answer is the number that rises with it. The grid has one corridor for each part, and closing
// one of them shows which part a number belongs to.
#pragma once

#include <deque>

#include "debugger/stress/printed.hpp"

namespace clumsy_crucible {

/// The places in corridor_grids().
enum Corridors : std::uint8_t { kHeat1, kHeat2, kHeat4, kOnlyPart1, kOnlyPart2 };

std::array<Grid, 5> corridor_grids(GridSize size);

/// A number that rises with the corridors' heat.
struct Follower {
  enum class Fit : std::uint8_t { kRough, kInProportion, kExact };

  /// In the run on the first grid.
  const Number* number;
  /// The picks that find it in every run, the best first.
  std::vector<Pick> picks = {};
  /// On the first three grids.
  std::array<HeatLoss, 3> values = {};
  Fit fit = Fit::kRough;
  /// The part whose corridor it needs. Nothing if either will do, as for a solver that ignores a
  /// limit on runs.
  std::optional<Part> part = std::nullopt;
};

/// `runs` are those on corridor_grids(size). The followers are in the order of Printed::numbers().
std::vector<Follower> followers_in(const std::deque<Printed>& runs, GridSize size);

}  // namespace clumsy_crucible
