// A route that winds along a corridor of zeros is the kernel's worst case: each bend costs a pass
// or a visit, and gains only a few cells. This search follows such corridors a cell at a time,
// across any number of tiles.
//
// It is Dijkstra that takes only cheap runs, so it may miss a way. That does no harm. Each distance
// that it writes belongs to a real route, and the kernel goes over every row that it changes.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <queue>
#include <vector>

#include "solver/sweep/long_runs.hpp"

namespace clumsy_crucible {

class CorridorSearch {
 public:
  /// Every distance below `lowest` is final. `tile_at` gives an open tile that holds a cell.
  CorridorSearch(const Problem& problem, Distance lowest, std::function<Tile&(Cell)> tile_at)
      : problem_(problem),
        tile_at_(std::move(tile_at)),
        level_(lowest),
        furthest_(lowest + kLongestLead) {}

  /// Sets out from all that has changed in a tile.
  void start_in(const Tile& tile) {
    for (const OpenRun& run : tile.crossed_by) follow(run);
    for (const Axis axis : {Axis::kHorizontal, Axis::kVertical}) {
      tile.changes().for_each_line(Axis::kHorizontal, [&](Cell cell, int count) {
        for (; count > 0; --count, ++cell.col) {
          const Distance distance = tile.distance(cell, axis);
          if (distance >= level_ && distance < level_ + kOneNine / 2) turn(cell, axis, distance);
        }
      });
    }
  }

  /// Goes on for as long as most runs lose no heat: each that loses none adds to the budget, and
  /// each other takes from it. It also stops in a wide field of zeros, where the kernel is quicker.
  void run() {
    const std::size_t most_free = 2 * (problem_.grid.rows() + problem_.grid.cols());
    for (std::int64_t budget = kFirstBudget; budget > 0 && free_.size() < most_free;) {
      if (!free_.empty()) {
        turn(free_.front().cell, axis_of(free_.front().so_far.direction), level_);
        free_.pop();
        ++budget;
      } else {
        if (costly_.empty() || costly_.top().distance > furthest_) return;
        const OpenRun run = costly_.top();
        costly_.pop();
        level_ = run.distance;
        if (arrive(run) > level_) follow(run);
        budget -= kPriceOfCostlyRun;
      }
    }
  }

 private:
  /// The distance across a nine, in and out.
  static constexpr int kOneNine = 18;
  /// The queue takes runs that lose a little heat until it is this long.
  static constexpr std::size_t kMostCheap = 16384;
  /// The same for runs that cross a wall.
  static constexpr std::size_t kMostCrossings = 256;
  static constexpr int kFirstBudget = 4096;
  static constexpr int kPriceOfCostlyRun = 4;

  struct IsFurther {
    bool operator()(const OpenRun& a, const OpenRun& b) const { return a.distance > b.distance; }
  };

  /// With all of it inlined, each direction is known to the compiler, which halves the time.
  [[gnu::flatten]] void turn(Cell cell, Axis leaving, Distance distance) {
    if (leaving == Axis::kHorizontal) {
      follow({cell, {Direction::kDown, 0}, distance});
      follow({cell, {Direction::kUp, 0}, distance});
    } else {
      follow({cell, {Direction::kRight, 0}, distance});
      follow({cell, {Direction::kLeft, 0}, distance});
    }
  }

  /// A run that loses heat waits in the queue. While there is room, that is worth it for a little
  /// heat, or to cross one costly cell and get back among zeros.
  void follow(OpenRun run) {
    const int room = room_ahead(problem_.grid, run.cell, run.so_far.direction);
    roll(problem_, run, room, [&](const OpenRun& at) -> std::optional<Distance> {
      const std::int64_t loss = at.distance - level_;
      if (loss <= 0) return arrive(at);
      const bool is_cheap = loss < kOneNine / 2;
      if (loss > kOneNine || costly_.size() > (is_cheap ? kMostCheap : kMostCrossings))
        return std::nullopt;
      if (!is_cheap && problem_.grid[at.cell] != 0) return kInfinite;
      costly_.push(at);
      return std::nullopt;
    });
  }

  /// Returns the distance from which a new run would go on from there.
  Distance arrive(const OpenRun& run) {
    if (tile_ == nullptr || !tile_->window().contains(run.cell)) tile_ = &tile_at_(run.cell);
    if (tile_->lower(run.cell, axis_of(run.so_far.direction), run.distance)) free_.push(run);
    return tile_->distance(run.cell, crossing(run.so_far.direction));
  }

  const Problem problem_;
  std::function<Tile&(Cell)> tile_at_;
  Tile* tile_ = nullptr;
  /// The distance of the runs in `free_`. Those in `costly_` are further.
  Distance level_;
  Distance furthest_;
  std::queue<OpenRun> free_;
  std::priority_queue<OpenRun, std::vector<OpenRun>, IsFurther> costly_;
};

}  // namespace clumsy_crucible
