#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string_view>
#include <utility>
#include <vector>

#include "platform/memory.hpp"
#include "solver/sweep/tile.hpp"

namespace clumsy_crucible {

/// Tiles overlap by at least the minimum run, and more overlap would take too much memory.
inline constexpr int kLongestSweptMinRun = 64;

/// The distances of a whole grid. A cell where tiles overlap has a copy in each of them.
struct Tiles {
  /// Only the tile in which a run ends knows of it, and that may be on either side of an overlap.
  Distance distance(Cell cell, Axis leaving) const {
    if (all.size() == 1) return all[0].distance(cell, leaving);
    const Tile& tile = all[tiling.tile_at(cell)];
    const Distance distance = tile.distance(cell, leaving);
    const auto [row, col] = tile.window().inside(cell);
    const bool is_across = leaving == Axis::kHorizontal;
    if ((is_across ? col : row) >= tiling.overlap()) return distance;
    const Cell before =
        moved(cell, is_across ? Direction::kLeft : Direction::kUp, tiling.overlap());
    return std::min(distance, all[tiling.tile_at(before)].distance(cell, leaving));
  }

  Tiling tiling;
  Buffer<Lane> lanes;
  std::vector<Tile> all = {};
};

/// The least heat still to lose on the way to the goal. It is exact wherever a best route from the
/// start could pass, and elsewhere it is never too low.
class CostToGo {
 public:
  CostToGo(const Problem& problem, Tiles tiles)
      : grid_(problem.grid),
        tiles_(std::move(tiles)),
        from_start_(std::min(leaving(problem.trip.from, Axis::kHorizontal),
                             leaving(problem.trip.from, Axis::kVertical))) {}

  bool has_route() const { return from_start_ < (kInfinite - Distance{0}) / 4; }
  HeatLoss from_start() const { return from_start_; }

  /// For a crucible that starts a new run at `cell`. With no route it is far above any real loss.
  HeatLoss leaving(Cell cell, Axis axis) const {
    return (tiles_.distance(cell, axis) - Distance{grid_[cell]}) >> 1;
  }

 private:
  const Grid& grid_;
  Tiles tiles_;
  HeatLoss from_start_;
};

struct SweepOptions {
  Target target = supported_targets().front();
  int max_threads = 1;
  OnProgress on_progress = ignore_progress;
};

struct SweepStats {
  /// Why there is no result, or empty.
  std::string_view gave_up;
  std::string_view instruction_set = {};
  int threads = 1;
  std::int64_t tile_visits = 0;
};

struct SweepResult {
  /// Whether there is one does not depend on the target or on the number of threads.
  std::optional<CostToGo> cost_to_go;
  SweepStats stats;
};

SweepResult sweep(const Problem& problem, const SweepOptions& options);

}  // namespace clumsy_crucible
