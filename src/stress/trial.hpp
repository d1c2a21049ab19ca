#pragma once

#include <algorithm>
#include <cstdint>
#include <deque>
#include <map>
#include <optional>
#include <string>

#include "stress/habits.hpp"

namespace clumsy_crucible {

enum class TrialResult : std::uint8_t {
  kRight,
  kWrong,  ///< Another number, or "no route".
  kUnreadable,
  kCrashed,
  kTimedOut,
  kFlooded,
};

/// One run of the solver, judged for one part.
struct Trial {
  Grid grid;
  SolverAnswer right;
  /// With only an excerpt of each stream, and none if the answer is right.
  Outcome outcome;
  /// Nothing if it gave none.
  std::optional<SolverAnswer> answer = std::nullopt;
  /// The number that it printed for "no route", if it has one of its own.
  std::optional<HeatLoss> infinity = std::nullopt;

  TrialResult result() const;
  int side() const { return std::max(grid.rows(), grid.cols()); }
};

/// Runs the solver, and judges every run for every part that is tested. It keeps each grid's first
/// run. References to those stay valid.
class Trials {
 public:
  Trials(Habits& habits, const StressOptions& options);

  /// It runs the solver only for a new grid, or for one that now gets more time to finish.
  const Trial& on(const Grid& grid, Part part, Seconds timeout);

  Trial run_again(const Grid& grid, Part part);

  const std::deque<Trial>& of(Part part) const { return trials_.at(part); }

  /// The solver's time only, so that Ctrl-Z does not count.
  Seconds time_used() const { return time_used_; }

 private:
  Probe run(const Grid& grid, Seconds timeout);
  void keep(const Probe& probe);
  Trial judged(const Probe& probe, AnswerReader& reader);
  bool is_infinity(const Trial& trial, const AnswerReader& reader);

  Habits& habits_;
  const StressOptions& options_;
  std::map<Part, std::deque<Trial>> trials_;
  /// Where each grid is in `trials_`, by its text.
  std::map<std::string, std::size_t> places_;
  std::map<Part, HeatLoss> infinities_;
  Seconds time_used_{};
};

}  // namespace clumsy_crucible
