// Computes the cost-to-go outwards from the goal: Dijkstra over tiles, Bellman-Ford inside each.
//
// A visit collects what the neighbours have for a tile, settles it, and notes what it now has for
// them. All that it writes is at least the distance that prompted it. So once every waiting tile is
// further than the start, every distance up to the start's is final.

#include "solver/sweep/sweep.hpp"

#include <atomic>
#include <future>
#include <vector>

#include "solver/sweep/corridor_search.hpp"
#include "solver/sweep/tile_queue.hpp"

namespace clumsy_crucible {
namespace {

/// Room for the scratch space of each thread, and for every tile.
Tiles make_tiles(const Tiling& tiling, const Target& target, int threads) {
  std::vector<Tile> all;
  all.reserve(tiling.count());
  std::size_t lanes = std::size_t{2} * threads * target.scratch_for(tiling.stored_window(0));
  for (int tile = 0; tile < tiling.count(); ++tile) {
    all.emplace_back(tiling.window(tile), tiling.is_transposed());
    lanes += target.lanes_for(tiling.stored_window(tile));
  }
  return {tiling, Buffer<Lane>::uninitialised(lanes), std::move(all)};
}

class Sweep {
 public:
  Sweep(const Problem& problem, const SweepOptions& options, Tiles& tiles)
      : problem_(problem),
        options_(options),
        tiles_(tiles.all),
        tiling_(tiles.tiling),
        unused_lanes_(tiles.lanes.data()),
        queue_(tiling_) {}

  SweepStats run(int threads) {
    const int scratch = 2 * options_.target.scratch_for(tiling_.stored_window(0));
    for (int i = 0; i < threads; ++i) scratch_.push_back(unused_lanes_.fetch_add(scratch));
    const Cell goal = problem_.trip.to;
    const TileChange first{Distance{problem_.grid[goal]}, tiling_.tile_at(goal)};
    open(first).lower(goal, Axis::kHorizontal, first.lowest);
    open(first).lower(goal, Axis::kVertical, first.lowest);
    for (queue_.resume({first});; queue_.resume(follow_corridors())) {
      work_on(threads);
      if (queue_.lowest_waiting().empty() || passes_ > kMostPasses * tiling_.count()) break;
    }
    const bool is_done = queue_.lowest_waiting().empty();
    return {overflowed_ ? "its distances overflowed"
            : is_done   ? ""
                        : "the routes wind too much",
            options_.target.name, threads, queue_.visits()};
  }

 private:
  /// So many passes over every tile take as long as a plain search of the whole grid.
  static constexpr std::int64_t kMostPasses = 250;

  /// Until the queue ends or pauses. If the system has no more threads, those that start will do.
  void work_on(int threads) {
    std::vector<std::future<void>> helpers;
    for (int i = 1; i < threads; ++i) helpers.push_back(std::async([this, i] { work(i); }));
    work(0);
    for (std::future<void>& helper : helpers) helper.get();
  }

  void work(int thread) try {
    do {
      if (thread == 0) report_progress();
      if (const std::optional<TileChange> change = queue_.take()) {
        queue_.finish(change->tile, visit(*change, scratch_[thread]));
      }
    } while (queue_.has_visits_planned());
  } catch (...) {
    queue_.close();
    throw;
  }

  void report_progress() const {
    // A tile takes about two visits.
    const double share = static_cast<double>(queue_.visits()) / (2.0 * tiling_.count());
    if (tiling_.count() > 1) options_.on_progress("sweeping", std::min(share, 0.99));
  }

  /// Searches from the tiles that are next in the queue, and returns what has changed.
  std::vector<TileChange> follow_corridors() {
    const std::vector<TileChange> next = queue_.lowest_waiting();
    const Distance lowest = next[0].lowest;
    CorridorSearch search(problem_, lowest, [&](Cell cell) -> Tile& {
      report_progress();
      return open({lowest, tiling_.tile_at(cell)});
    });
    for (const TileChange change : next) search.start_in(collect(change));
    search.run();
    std::vector<TileChange> changes;
    for (Tile& tile : tiles_) {
      changes.push_back({tile.lowest_change(), static_cast<int>(changes.size())});
      tile.passes = 0;
    }
    return changes;
  }

  Tile& open(TileChange change) {
    Tile& tile = tiles_[change.tile];
    if (tile.is_open()) return tile;
    const int size = options_.target.lanes_for(tiling_.stored_window(change.tile));
    tile.open(unused_lanes_.fetch_add(size), change.lowest, options_.target);
    return tile;
  }

  /// Gives a tile all that its neighbours have for it.
  Tile& collect(TileChange change) {
    Tile& tile = open(change);
    tiling_.for_each_neighbour(change.tile, [&](int neighbour, Direction direction) {
      const Outbox outbox = std::exchange(tiles_[neighbour].outbox(opposite(direction)), {});
      if (outbox.has_better_overlap) tile.copy_overlap(tiles_[neighbour], direction);
      for (const OpenRun& run : outbox.runs) carry_on(problem_, tile, run);
    });
    return tile;
  }

  VisitReport visit(TileChange change, Lane* scratch) {
    Tile& tile = collect(change);
    if (tile.has_overflowed()) return give_up();
    const Settled settled = tile.settle(problem_, options_.target, scratch);
    if (tile.has_overflowed()) return give_up();

    VisitReport report;
    tiling_.for_each_neighbour(change.tile, [&](int neighbour, Direction direction) {
      report.changes.push_back({fill_outbox(tile, neighbour, direction), neighbour});
    });
    tile.crossed_by = {};
    if (settled.is_finished) {
      tile.forget_changes();
    } else {
      report.changes.push_back({tile.lowest_change(), change.tile});
    }
    if (const Cell start = problem_.trip.from; change.tile == tiling_.tile_at(start)) {
      report.limit =
          std::min(tile.distance(start, Axis::kHorizontal), tile.distance(start, Axis::kVertical));
    }
    // An ordinary tile takes 10 to 30 passes in all. Far more suggest a corridor.
    tile.passes += settled.passes;
    passes_ += settled.passes;
    report.pauses = tile.passes > 48;
    return report;
  }

  /// Leaves a neighbour all that a visit has for it, and returns the lowest distance in that.
  Distance fill_outbox(Tile& tile, int neighbour, Direction direction) {
    Distance lowest = tile.best_offer(tiles_[neighbour], direction);
    tile.outbox(direction).has_better_overlap |= lowest != kInfinite;
    if (problem_.crucible.max_run() <= tiling_.overlap()) return lowest;
    for (const OpenRun& run : runs_leaving(problem_, tile, direction, tiling_.overlap())) {
      tile.outbox(direction).runs.push_back(run);
      lowest = std::min(lowest, run.distance);
    }
    return lowest;
  }

  VisitReport give_up() {
    overflowed_ = true;
    queue_.close();
    return {};
  }

  const Problem& problem_;
  const SweepOptions& options_;
  std::vector<Tile>& tiles_;
  const Tiling& tiling_;
  /// Tiles get their lanes as they open, so the pages of the others are never touched.
  std::atomic<Lane*> unused_lanes_;
  std::vector<Lane*> scratch_;
  TileQueue queue_;
  std::atomic<std::int64_t> passes_ = 0;
  std::atomic<bool> overflowed_ = false;
};

/// Enough for every run of a usual crucible, and for nearly all long runs to be beaten inside it.
int overlap_for(Crucible crucible) { return std::min(crucible.max_run(), crucible.min_run() + 12); }

int threads_for(const Tiling& tiling, int max_threads) {
  constexpr int kTilesPerThread = 4;
  return std::clamp(std::min(tiling.breadth(), tiling.count() / kTilesPerThread), 1, max_threads);
}

SweepResult decline(std::string_view why) { return {std::nullopt, {.gave_up = why}}; }

}  // namespace

SweepResult sweep(const Problem& problem, const SweepOptions& options) {
  if (!has_room_to_turn(problem)) return decline("there is no room to turn");
  if (problem.crucible.min_run() > kLongestSweptMinRun)
    return decline("the minimum run is too long");

  const Tiling tiling(problem.grid, overlap_for(problem.crucible));
  const int threads = threads_for(tiling, options.max_threads);
  Tiles tiles = make_tiles(tiling, options.target, threads);
  const SweepStats stats = Sweep(problem, options, tiles).run(threads);
  if (!stats.gave_up.empty()) return {std::nullopt, stats};
  return {CostToGo(problem, std::move(tiles)), stats};
}

}  // namespace clumsy_crucible
