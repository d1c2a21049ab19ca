// The puzzle as a mistaken solver understands it, and what such a solver answers.
#pragma once

#include <cstdint>
#include <optional>

#include "debugger/diagnose/answer.hpp"
#include "solver/puzzle/geometry.hpp"

namespace clumsy_crucible {

class DirectionSet {
 public:
  void add(Direction direction) { bits_ |= 1 << ordinal(direction); }
  bool has(Direction direction) const { return (bits_ >> ordinal(direction) & 1) != 0; }
  bool is_empty() const { return bits_ == 0; }

 private:
  int bits_ = 0;
};

/// Which cells of a run are paid for.
enum class Paid : std::uint8_t { kEvery, kLast, kFromMinimum };

/// The defaults are the true rules.
struct Rules {
  Part part;
  int min_run = crucible_of(part).min_run();
  int max_run = crucible_of(part).max_run();
  /// The directions in which the first run has the true limits, whatever the later ones have.
  DirectionSet starts_with_true_limits = {};
  DirectionSet never_starts = {};
  DirectionSet never_goes = {};
  DirectionSet reverses_after = {};
  /// The directions in which the first run has one cell before it moves.
  DirectionSet start_is_a_step = {};
  bool first_run_has_minimum = true;
  bool last_run_has_minimum = true;

  Paid paid = Paid::kEvery;
  int extra_heat_per_cell = 0;
  int times_start_is_paid = 0;
  int times_goal_is_paid = 1;
  int extra_heat = 0;
};

/// What a solver with these rules and a right search finds, from the top left to `goal`.
std::optional<Route> route_under(const Rules& rules, const Grid& grid, Cell goal);

/// Its answer, from corner to corner.
SolverAnswer answer_under(const Rules& rules, const Grid& grid);

}  // namespace clumsy_crucible
