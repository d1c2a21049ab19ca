#pragma once

#include <deque>
#include <map>

#include "debugger/stress/profile.hpp"

namespace clumsy_crucible {

/// Runs the solver, and judges every run for every part that is tested. References to its trials
/// stay valid.
class TrialLog {
 public:
  /// It begins with the profile's runs.
  TrialLog(const RunSolver& run, const SolverProfile& profile, const StressOptions& options);

  /// It runs the solver only for a new grid, or for one that now gets more time to finish.
  const Trial& on(const Grid& grid, Part part, Seconds timeout);
  /// Null if the grid has not been run.
  const Trial* find(const Grid& grid, Part part) const;
  /// One more run, which is not kept.
  Trial run_again(const Grid& grid, Part part);

  const std::deque<Trial>& of(Part part) const { return trials_.at(part); }

  /// The solver's time only, so that Ctrl-Z does not count.
  Seconds time_used() const { return time_used_; }

 private:
  /// These have one trial for each part.
  std::vector<Trial> run(const Grid& grid, Seconds timeout);
  std::vector<Trial> judged(const Sample& sample) const;
  void keep(const std::vector<Trial>& trials);

  const RunSolver& run_;
  const SolverProfile& profile_;
  const StressOptions& options_;
  std::map<Part, std::deque<Trial>> trials_;
  /// Where each grid is in `trials_`, by its text.
  std::map<std::string, std::size_t> places_;
  Seconds time_used_{};
};

}  // namespace clumsy_crucible
