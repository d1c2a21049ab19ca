// The experiment that shows which of a solver's numbers is its answer.
//
// Any solver, faulty or not, follows a cheap corridor through nines. So when we heat the corridor,
// the answer is the number that rises with it. The grid has one corridor for each part, and closing
// one of them shows which part a number belongs to.
#pragma once

#include <deque>

#include "debugger/stress/solver_output.hpp"

namespace clumsy_crucible {

/// Indexes into corridor_grids(). The first three have both corridors, made of 1s, 2s or 4s. The
/// last two have one corridor of 1s.
enum Corridors : std::uint8_t { kHeat1, kHeat2, kHeat4, kOnlyPart1, kOnlyPart2 };

std::array<Grid, 5> corridor_grids(GridSize size);

/// A number that rises with the corridors' heat, and so may be the answer.
struct Candidate {
  /// How it rises: by some amount, in proportion to the heat, or exactly as a right answer does.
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

/// `runs` are those on corridor_grids(size). The candidates are in the order of
/// SolverOutput::numbers().
std::vector<Candidate> candidates_in(const std::deque<SolverOutput>& runs, GridSize size);

}  // namespace clumsy_crucible
