#pragma once

#include <optional>

#include "puzzle/problem.hpp"
#include "sweep/cost_to_go.hpp"
#include "sweep/kernel.hpp"
#include "sweep/sweep_stats.hpp"

namespace clumsy_crucible {

/// Tiles overlap by at least the minimum run, and more overlap would take too much memory.
inline constexpr int kLongestSweptMinRun = 64;

struct SweepOptions {
  Target target = supported_targets().front();
  int max_threads = 1;
  OnProgress on_progress = ignore_progress;
};

struct SweepResult {
  /// Whether there is one does not depend on the target or on the number of threads.
  std::optional<CostToGo> cost_to_go;
  SweepStats stats;
};

SweepResult sweep(const Problem& problem, const SweepOptions& options);

}  // namespace clumsy_crucible
