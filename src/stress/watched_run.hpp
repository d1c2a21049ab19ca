#pragma once

#include <filesystem>
#include <optional>
#include <vector>

#include "stress/solver.hpp"

namespace clumsy_crucible {

/// One run of a solver, with what it was seen to read.
struct WatchedRun {
  Outcome outcome;
  bool read_our_grid = false;
  /// We ended it early, because it seemed busy with another grid.
  bool was_cut_short = false;
  /// The suspects that it read in the scratch copy, and those that it read in the user's folder.
  std::vector<std::filesystem::path> copies_read = {};
  std::vector<std::filesystem::path> originals_read = {};
};

/// Runs a solver that may have to be built first. Its time runs from when it reads our grid, and
/// does not run out while it makes files. It is cut short if it reads one of `suspects` instead.
WatchedRun watched_run(const Solver& solver, const Grid& grid, Seconds timeout,
                       const std::vector<std::filesystem::path>& suspects);

}  // namespace clumsy_crucible
