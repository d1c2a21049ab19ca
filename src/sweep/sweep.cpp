// Computes the cost-to-go outwards from the goal: Dijkstra over tiles, Bellman-Ford inside each.
//
// A visit collects what the neighbours have for a tile, settles it, and notes what it now has for
// them. All that it writes is at least the distance that prompted it. So once every waiting tile is
// further than the start, every distance up to the start's is final.
//
// Where routes wind, the sweep goes over the same cells many times, and a plain search may be far
// quicker. Nothing tells us that in advance, so the two race: whenever the sweep does more work
// than an ordinary grid needs, its rival gets time to match.

#include "sweep/sweep.hpp"

#include <atomic>
#include <exception>
#include <system_error>
#include <thread>
#include <vector>

#include "sweep/long_runs.hpp"
#include "sweep/tile_queue.hpp"

namespace clumsy_crucible {
namespace {

/// Whether the grid is so long and thin that its tiles must be stored along it. Padding each short
/// row to whole vectors would waste much memory.
bool is_thin(const Tiling& tiling) {
  constexpr int kFewTiles = 18;
  const int breadth = std::min(tiling.window(0).rows, tiling.window(0).cols);
  return tiling.count() > kFewTiles && 2 * padded(breadth) > 3 * breadth;
}

/// The most lanes that storing a window may take.
int room_for(const Window& window, const Tiling& tiling) {
  const auto [least, most] = std::minmax({lanes_for(window), lanes_for(transposed(window))});
  return is_thin(tiling) ? least : most;
}

/// Each thread has room for the prefix sums of one tile, and then come the tiles.
Tiles make_tiles(const Tiling& tiling, int threads) {
  std::vector<Tile> all;
  all.reserve(tiling.count());
  std::size_t lanes = std::size_t{1} * threads * room_for(tiling.window(0), tiling);
  for (int tile = 0; tile < tiling.count(); ++tile) {
    lanes += room_for(all.emplace_back(tiling.window(tile)).window(), tiling);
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
        goal_{Distance{problem.grid[problem.trip.to]}, tiling_.tile_at(problem.trip.to)},
        queue_(tiling_, goal_) {}

  SweepStats run(int threads) {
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
    const std::string_view gave_up = overflowed_     ? "its distances overflowed"
                                     : is_overtaken_ ? "the plain search finished first"
                                                     : "";
    return {gave_up, options_.target.name, static_cast<int>(helpers.size()) + 1,
            queue_.status().visits};
  }

 private:
  /// An ordinary tile takes fewer passes than these, at its first visit and in all the later ones.
  static constexpr int kFirstPasses = 24;
  static constexpr int kLaterPasses = 12;
  /// The rival settles one state for so many lanes of work beyond that.
  static constexpr int kLanesPerState = 32;
  /// Its head start is one state for so many cells, which takes it across a large field of zeros.
  static constexpr int kCellsPerFirstState = 512;

  void work(int thread) try {
    Lane* const scratch = unused_lanes_.fetch_add(room_for(tiling_.window(0), tiling_));
    while (true) {
      const TileQueue::Status status = queue_.status();
      // The rival has its turn even if the sweep is over, so that timing cannot pick the winner.
      if (thread == 0 && (tiling_.count() > 1 || status.overrun > 0)) attend_to_caller(status);
      if (status.is_over) return;
      if (const std::optional<TileChange> change = queue_.take()) {
        queue_.finish(change->tile, visit(*change, scratch));
      }
    }
  } catch (...) {
    if (!failed_.exchange(true)) error_ = std::current_exception();
    queue_.close();
  }

  void attend_to_caller(const TileQueue::Status& status) {
    // A tile takes about two visits.
    const double share = static_cast<double>(status.visits) / (2.0 * tiling_.count());
    options_.on_progress("sweeping", std::min(share, 0.99));
    const std::int64_t head_start = std::ssize(problem_.grid.digits()) / kCellsPerFirstState;
    is_overtaken_ = options_.rival && options_.rival(head_start + status.overrun / kLanesPerState);
    if (is_overtaken_) queue_.close();
  }

  /// One pass follows a route all the way up or down a tile, but only a few runs along its rows. So
  /// a tile is transposed if routes mostly cross it sideways, going by the middle of each edge.
  void open(TileChange change) {
    Tile& tile = tiles_[change.tile];
    const Window& window = tile.window();
    const Cell middle{window.corner.row + window.rows / 2, window.corner.col + window.cols / 2};
    Distance nearest = kInfinite;
    bool is_transposed = false;
    tiling_.for_each_neighbour(change.tile, [&](int neighbour, Direction side) {
      const Distance there = tiles_[neighbour].distance(window.edge(middle, side), crossing(side));
      if (there < nearest) nearest = there, is_transposed = axis_of(side) == Axis::kHorizontal;
    });
    const auto size = [&] { return lanes_for(is_transposed ? transposed(window) : window); };
    if (size() > room_for(window, tiling_)) is_transposed = !is_transposed;
    tile.open(unused_lanes_.fetch_add(size()), is_transposed, change.lowest, options_.target);
    if (change.tile != goal_.tile) return;
    tile.lower(problem_.trip.to, Axis::kHorizontal, goal_.lowest);
    tile.lower(problem_.trip.to, Axis::kVertical, goal_.lowest);
  }

  VisitReport visit(TileChange change, Lane* scratch) {
    Tile& tile = tiles_[change.tile];
    const bool is_first = !tile.is_open();
    if (is_first) open(change);

    std::vector<OpenRun> crossed;
    tiling_.for_each_neighbour(change.tile, [&](int neighbour, Direction direction) {
      const Outbox post = std::exchange(tiles_[neighbour].outbox(opposite(direction)), {});
      if (post.has_better_overlap) tile.copy_overlap(tiles_[neighbour], direction);
      for (const OpenRun& run : post.runs) carry_on(problem_, tile, run, crossed);
    });
    if (tile.has_overflowed()) return give_up();
    const Settled settled = tile.settle(problem_, options_.target, scratch);
    if (tile.has_overflowed()) return give_up();

    VisitReport report;
    tiling_.for_each_neighbour(change.tile, [&](int neighbour, Direction direction) {
      report.changes.push_back({post(change, neighbour, direction, crossed), neighbour});
    });
    settled.is_finished ? tile.forget_changes() : report.changes.push_back(change);
    if (const Cell start = problem_.trip.from; change.tile == tiling_.tile_at(start)) {
      report.limit =
          std::min(tile.distance(start, Axis::kHorizontal), tile.distance(start, Axis::kVertical));
    }
    // The routes in a thin grid run along the stored rows, and that takes more passes.
    const int pass =
        is_first ? room_for(tile.window(), tiling_) * (is_thin(tiling_) ? 3 : 1) / 2 : 0;
    report.overrun = std::max(settled.work - kFirstPasses * pass, 0) - kLaterPasses * pass;
    return report;
  }

  /// Leaves a neighbour all that a visit has for it, and returns the lowest distance in that.
  Distance post(TileChange change, int neighbour, Direction direction,
                const std::vector<OpenRun>& crossed) {
    Tile& tile = tiles_[change.tile];
    Distance lowest = tile.best_offer(tiles_[neighbour], direction);
    tile.outbox(direction).has_better_overlap |= lowest != kInfinite;
    if (problem_.crucible.max_run() <= tiling_.overlap()) return lowest;
    for (const OpenRun& run : runs_leaving(problem_, tile, direction, tiling_.overlap(), crossed)) {
      if (run.distance < change.lowest) continue;  // It was posted after an earlier visit.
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
  const TileChange goal_;
  TileQueue queue_;
  bool is_overtaken_ = false;
  std::atomic<bool> overflowed_ = false;
  std::atomic<bool> failed_ = false;
  std::exception_ptr error_;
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
  Tiles tiles = make_tiles(tiling, threads);
  const SweepStats stats = Sweep(problem, options, tiles).run(threads);
  if (!stats.gave_up.empty()) return {std::nullopt, stats};
  return {CostToGo(problem, std::move(tiles)), stats};
}

}  // namespace clumsy_crucible
