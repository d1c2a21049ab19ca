// Computes the cost-to-go outwards from the goal: Dijkstra over tiles, Bellman-Ford inside each.
//
// A visit settles one tile and shares what changed with its neighbours. All that a visit writes is
// at least the distance that prompted it. So once every waiting tile is further than the start,
// every distance up to the start's is final.

#include "sweep/sweep.hpp"

#include <algorithm>
#include <atomic>
#include <exception>
#include <system_error>
#include <thread>
#include <vector>

#include "sweep/long_runs.hpp"
#include "sweep/tile_queue.hpp"
#include "sweep/tiles.hpp"

namespace clumsy_crucible {
namespace {

class Sweep {
 public:
  Sweep(const Problem& problem, const SweepOptions& options, Tiles& tiles)
      : problem_(problem), options_(options), tiles_(tiles), queue_(tiles.tiling()) {}

  SweepStats run(int threads) {
    const Cell goal = problem_.trip.to;
    const Distance at_goal{problem_.grid[goal]};
    TileChange seed{tiles_.tiling().tile_at(goal)};
    tiles_.open(seed.tile, at_goal);
    tiles_.lower(goal, Axis::kHorizontal, at_goal, seed);
    tiles_.lower(goal, Axis::kVertical, at_goal, seed);
    queue_.push(seed);

    std::vector<std::thread> helpers;
    helpers.reserve(threads - 1);
    try {
      for (int i = 1; i < threads; ++i) helpers.emplace_back([this, i] { work(i); });
    } catch (const std::system_error&) {
      // The system has no more threads to give. Those that started will do.
    }
    work(0);
    for (std::thread& helper : helpers) helper.join();
    if (error_) std::rethrow_exception(error_);
    return {overflowed_ ? "its distances overflowed" : "", options_.target.name,
            static_cast<int>(helpers.size()) + 1, visits_};
  }

 private:
  void work(int thread) try {
    while (true) {
      if (thread == 0 && tiles_.tiling().count() > 1) report_progress();
      const std::optional<TileChange> change = queue_.take();
      if (!change) return;
      visit(*change, tiles_.scratch(thread));
      if (overflowed_) queue_.close();
      queue_.release(change->tile);
      ++visits_;
    }
  } catch (...) {
    if (!failed_.exchange(true)) error_ = std::current_exception();
    queue_.close();
  }

  void report_progress() const {
    // A tile takes about three visits.
    const double share = static_cast<double>(visits_) / (3.0 * tiles_.tiling().count());
    options_.on_progress("sweeping", std::min(share, 0.99));
  }

  void visit(TileChange change, Lane* scratch) {
    const Tiling& tiling = tiles_.tiling();
    Tile& tile = tiles_[change.tile];
    Lane highest = -kUnreached;
    if (tile.has_changed()) {
      highest =
          options_.target.settle({problem_.grid, problem_.crucible, tile.window, tiling.stride(),
                                  tile.lanes, scratch, tile.changed, change.row});
    }
    if (highest >= kOverflowing) overflowed_ = true;
    for (const Direction direction : kDirections) {
      if (const std::optional<int> neighbour = tiling.neighbour(change.tile, direction)) {
        share(tile, *neighbour, direction, change.lowest, tile.base + highest);
      }
    }
    tile.changed = {};
    tile.crossed_by = {};
    if (const Cell start = problem_.trip.from; change.tile == tiling.tile_at(start)) {
      queue_.ignore_above(std::min(tiles_.distance(start, Axis::kHorizontal),
                                   tiles_.distance(start, Axis::kVertical)));
    }
  }

  /// All that has changed in `tile` is from `lowest` to `highest`.
  void share(const Tile& tile, int neighbour, Direction direction, Distance lowest,
             Distance highest) {
    std::vector<OpenRun> runs;
    if (problem_.crucible.max_run() > tiles_.tiling().overlap()) {
      runs = runs_leaving(problem_, tiles_, tile, direction, lowest);
    }
    for (const OpenRun& run : runs) highest = std::max(highest, run.distance);

    const std::scoped_lock lock(tiles_[neighbour].mutex);
    tiles_.open(neighbour, lowest);
    if (highest - tiles_[neighbour].base >= kOverflowing) overflowed_ = true;
    if (overflowed_) return;
    TileChange change{neighbour};
    tiles_.copy_overlap(tile, change);
    for (const OpenRun& run : runs) carry_on(problem_, tiles_, run, change);
    if (change.lowest != kInfinite) queue_.push(change);
  }

  const Problem& problem_;
  const SweepOptions& options_;
  Tiles& tiles_;
  TileQueue queue_;
  std::atomic<std::int64_t> visits_ = 0;
  std::atomic<bool> overflowed_ = false;
  std::atomic<bool> failed_ = false;
  std::exception_ptr error_;
};

/// Enough for every run of a usual crucible, and for nearly all long runs to be beaten inside it.
int overlap_for(Crucible crucible) { return std::min(crucible.max_run(), crucible.min_run() + 12); }

int threads_for(const Problem& problem, const Tiling& tiling, int max_threads) {
  constexpr int kTilesPerThread = 4;
  // A crucible with a long minimum may need such detours that distances overflow. With several
  // threads that would depend on their timing, and so would the route that the search picks.
  constexpr int kLongestSafeMinRun = 16;
  if (problem.crucible.min_run() > kLongestSafeMinRun) return 1;
  return std::clamp(std::min(tiling.breadth(), tiling.count() / kTilesPerThread), 1, max_threads);
}

/// Whether padding the rows to whole vectors would waste much memory.
bool is_too_narrow(const Grid& grid) {
  constexpr int kFewRows = 4096;
  return grid.rows() > kFewRows && 2 * padded(grid.cols()) > 3 * grid.cols();
}

Grid transposed(const Grid& grid) {
  std::vector<std::uint8_t> digits(grid.digits().size());
  for (int row = 0; row < grid.rows(); ++row) {
    for (int col = 0; col < grid.cols(); ++col) {
      digits[col * grid.rows() + row] = static_cast<std::uint8_t>(grid[{row, col}]);
    }
  }
  return {grid.cols(), grid.rows(), std::move(digits)};
}

SweepResult decline(std::string_view why) { return {std::nullopt, {.gave_up = why}}; }

}  // namespace

SweepResult sweep(const Problem& problem, const SweepOptions& options) {
  const auto& [grid, crucible, trip] = problem;
  if (!has_room_to_turn(problem)) return decline("there is no room to turn");
  if (crucible.min_run() > kLongestSweptMinRun) return decline("the minimum run is too long");

  const std::optional<Grid> turned =
      is_too_narrow(grid) ? std::optional(transposed(grid)) : std::nullopt;
  const Problem swept =
      turned ? Problem{*turned, crucible, {transposed(trip.from), transposed(trip.to)}} : problem;
  const Tiling tiling(swept.grid, overlap_for(crucible), options.target.lanes_per_vector);
  const int threads = threads_for(problem, tiling, options.max_threads);
  Tiles tiles(tiling, threads);
  const SweepStats stats = Sweep(swept, options, tiles).run(threads);
  if (!stats.gave_up.empty()) return {std::nullopt, stats};
  return {CostToGo(problem, std::move(tiles), turned.has_value()), stats};
}

}  // namespace clumsy_crucible
