#pragma once

#include <cstdint>
#include <optional>

#include "puzzle/problem.hpp"
#include "sweep/cost_to_go.hpp"
#include "sweep/kernel.hpp"

namespace clumsy_crucible {

enum class LaneWidth : std::uint8_t { kNarrow = 16, kWide = 32 };

struct SweepOptions {
  Target target = supported_targets().front();
  /// A narrow sweep that overflows is done again in wide lanes.
  LaneWidth first_width = LaneWidth::kNarrow;
  int max_threads = 1;
  /// The work allowed for each cell, in units of about a nanosecond. It is counted, not timed, so
  /// on one thread the outcome is the same on every machine.
  int work_per_cell = 30;
  OnProgress on_progress = ignore_progress;
};

struct SweepStats {
  /// Why there is no result, or empty.
  std::string_view gave_up;
  LaneWidth width = LaneWidth::kNarrow;
  int threads = 1;
  std::int64_t tile_visits = 0;
  std::int64_t work = 0;
};

struct SweepResult {
  /// Nothing where sweeping would lose to the plain search. Half-swept costs are no use as a guide.
  std::optional<CostToGo> cost_to_go;
  SweepStats stats;
};

SweepResult sweep(const Problem& problem, const SweepOptions& options);

}  // namespace clumsy_crucible
