#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

#include "stress/pick.hpp"
#include "stress/solver.hpp"

namespace clumsy_crucible {

enum class TrialResult : std::uint8_t {
  kRight,
  kWrong,  ///< Another number, or "no route".
  kUnreadable,
  kCrashed,
  kTimedOut,
  kFlooded,
};

/// One run of the solver.
struct Trial {
  Grid grid;
  SolverAnswer right;
  /// With only an excerpt of each stream.
  Outcome outcome;
  /// Nothing if it did not finish, or printed no number that the pick finds.
  std::optional<Number> number;

  TrialResult result() const;
  bool has_answer() const { return number.has_value(); }
  SolverAnswer answer() const { return number ? number->value : std::nullopt; }
  int side() const { return std::max(grid.rows(), grid.cols()); }
};

/// Reads a solver's outcomes. When the possible picks disagree, it keeps those that find the right
/// answer, so that a misreading is not blamed on the solver.
class OutcomeReader {
 public:
  /// With no picks, every outcome is unreadable.
  OutcomeReader(Part part, std::vector<Pick> picks) : part_(part), picks_(std::move(picks)) {}

  Trial read(const Grid& grid, Outcome outcome);

  /// The best so far. There must be one.
  const Pick& pick() const { return picks_.front(); }

 private:
  Part part_;
  std::vector<Pick> picks_;
};

Printed printed_in(const Outcome& outcome);

}  // namespace clumsy_crucible
