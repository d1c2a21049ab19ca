// Computes the cost-to-go outwards from the goal: Dijkstra over tiles, Bellman-Ford inside each.
//
// A visit settles one tile and shares what changed with its neighbours. All that a visit writes is
// at least the cost that prompted it, so once every waiting tile is dearer than the start, every
// cost up to the start's is final.

#include "sweep/sweep.hpp"

#include <algorithm>
#include <atomic>
#include <system_error>
#include <thread>
#include <vector>

#include "sweep/tile_queue.hpp"
#include "sweep/tiles.hpp"

namespace clumsy_crucible {
namespace {

constexpr std::string_view kOverflowed = "its costs overflowed";
constexpr std::string_view kOverBudget = "it ran over its work budget";

template <class Lane>
class Sweep {
 public:
  Sweep(const Problem& problem, const Tiling& tiling, const SweepOptions& options,
        SweepStats so_far)
      : problem_(problem),
        tiling_(tiling),
        options_(options),
        budget_(options.work_per_cell * (std::ssize(problem.grid.digits()) + kCellsOfGrace)),
        tiles_(tiling),
        queue_(tiling),
        work_(so_far.work),
        visits_(so_far.tile_visits) {}

  SweepResult run() {
    const Cell goal = problem_.trip.to;
    queue_.push(tiles_.seed(goal, problem_.grid[goal]));
    const int threads = work_on_threads();

    SweepStats stats{"", LaneWidth{8 * sizeof(Lane)}, threads, visits_, work_};
    if (overflowed_) stats.gave_up = kOverflowed;
    if (work_ > budget_) stats.gave_up = kOverBudget;
    if (!stats.gave_up.empty()) return {std::nullopt, stats};
    return {std::move(tiles_).finish(problem_), stats};
  }

 private:
  static constexpr int kCellsOfGrace = 10'000;
  static constexpr int kTilesPerThread = 8;

  /// Returns how many threads took part.
  int work_on_threads() {
    const int wanted = std::clamp(std::min(tiling_.breadth(), tiling_.count() / kTilesPerThread), 1,
                                  options_.max_threads);
    const Window largest = tiling_.window(0);
    const std::size_t scratch_size = std::size_t{2} * largest.rows * largest.stride();
    const auto scratch = Buffer<Lane>::uninitialised(wanted * scratch_size);
    std::vector<std::thread> helpers;
    try {
      for (int i = 1; i < wanted; ++i) {
        helpers.emplace_back([&, i] { work(&scratch[i * scratch_size], ignore_progress); });
      }
    } catch (const std::system_error&) {
      // The system has no more threads to give. Those that started will do.
    }
    work(scratch.data(), options_.on_progress);
    for (std::thread& helper : helpers) helper.join();
    return static_cast<int>(helpers.size()) + 1;
  }

  void work(Lane* scratch, const OnProgress& on_progress) {
    while (const std::optional<TileQueue::News> news = queue_.take()) {
      visit(*news, scratch);
      if (overflowed_ || work_ > budget_) queue_.ignore_above(-1);
      queue_.release(news->tile);
      // A tile takes about three visits.
      const double share = static_cast<double>(++visits_) / (3.0 * tiling_.count());
      on_progress("sweeping", std::min(share, 0.99));
    }
  }

  void visit(TileQueue::News news, Lane* scratch) {
    const int tile = news.tile;
    const Window window = tiling_.window(tile);
    const std::int64_t work_per_row = row_work(window);
    const VisitResult result = options_.target.settle(
        Visit<Lane>{problem_.grid, problem_.crucible, window, tiles_.costs(tile), scratch,
                    tiles_.changed(tile), news.row, (budget_ - work_) / work_per_row});
    // Summing prefixes and sharing cost about as much as one more pass.
    work_ += (result.rows_relaxed + window.rows) * work_per_row;
    if (result.highest >= LaneRange<Lane>::kTooHigh) overflowed_ = true;

    for (const Direction direction : kDirections) {
      const std::optional<int> neighbour = tiling_.neighbour(tile, direction);
      if (!neighbour) continue;
      const auto shared =
          tiles_.share(tile, *neighbour, news.lowest, tiles_.base(tile) + result.highest);
      if (!shared) overflowed_ = true;
      if (shared && shared->lowest != kInfinite) queue_.push(*shared);
    }
    tiles_.changed(tile) = {};
    if (const Cell start = problem_.trip.from; tile == tiling_.tile_at(start)) {
      queue_.ignore_above(tiles_.cost_at(tile, start));
    }
  }

  /// Relaxing a chunk has a fixed part, and a part for each length that a run may have.
  std::int64_t row_work(const Window& window) const {
    const int lengths = problem_.crucible.max_run() - problem_.crucible.min_run() + 1;
    return std::int64_t{sizeof(Lane) / 2} * (window.stride() / kChunk) * (5 + lengths);
  }

  const Problem& problem_;
  const Tiling& tiling_;
  const SweepOptions& options_;
  const std::int64_t budget_;
  Tiles<Lane> tiles_;
  TileQueue queue_;
  std::atomic<std::int64_t> work_;
  std::atomic<std::int64_t> visits_;
  std::atomic<bool> overflowed_ = false;
};

SweepResult decline(std::string_view why) { return {std::nullopt, {.gave_up = why}}; }

}  // namespace

SweepResult sweep(const Problem& problem, const SweepOptions& options) {
  const Grid& grid = problem.grid;
  if (!has_room_to_turn(problem)) return decline("there is no room to turn");
  // No run is longer than the grid, whatever the crucible allows.
  const int max_run = std::min(problem.crucible.max_run(), std::max(grid.rows(), grid.cols()) - 1);
  if (max_run > kLongestSweptRun) return decline("the runs are too long");
  const Tiling tiling(grid, max_run);
  if (tiling.total_costs() > 8 * grid.digits().size() + (16 << 20)) {
    return decline("padding so few columns would take too much memory");
  }

  const Problem capped{grid, Crucible(problem.crucible.min_run(), max_run), problem.trip};
  SweepStats so_far;
  if (options.first_width == LaneWidth::kNarrow) {
    SweepResult result = Sweep<std::int16_t>(capped, tiling, options, so_far).run();
    if (result.stats.gave_up != kOverflowed) return result;
    so_far = result.stats;
  }
  return Sweep<std::int32_t>(capped, tiling, options, so_far).run();
}

}  // namespace clumsy_crucible
