#pragma once

#include <algorithm>
#include <condition_variable>
#include <cstdint>
#include <deque>
#include <mutex>
#include <optional>
#include <set>
#include <vector>

#include "sweep/distance.hpp"

namespace clumsy_crucible {

/// The lowest distance that is waiting for a tile in its neighbours.
struct TileChange {
  Distance lowest;
  int tile;

  friend auto operator<=>(const TileChange&, const TileChange&) = default;
};

struct VisitReport {
  std::vector<TileChange> changes;
  /// A change above this is not worth a visit.
  Distance limit = kInfinite;
  /// The work done, less the work that was expected.
  std::int64_t overrun = 0;
};

/// Hands tiles to threads, lowest change first, and never two neighbours at once.
///
/// It plans several visits ahead, and reads their reports in the order of the plan, however the
/// threads finish. So any number of threads make the same visits, with the same results.
class TileQueue {
 public:
  TileQueue(const Tiling& tiling, TileChange first)
      : tiling_(tiling), lowest_(tiling.count(), kInfinite) {
    push(first);
    plan();
  }

  /// Gives a tile, which is the caller's until finish(). If none is free, it waits for a visit to
  /// finish, and may then give nothing.
  std::optional<TileChange> take() {
    std::unique_lock lock(mutex_);
    if (!status_.is_over && taken_ == planned_.size()) finished_.wait(lock);
    if (status_.is_over || taken_ == planned_.size()) return std::nullopt;
    return planned_[taken_++].change;
  }

  void finish(int tile, VisitReport report) {
    const std::scoped_lock lock(mutex_);
    const auto is_ours = [&](const Planned& visit) { return visit.change.tile == tile; };
    std::find_if(planned_.begin(), planned_.end(), is_ours)->report = std::move(report);
    while (!status_.is_over && planned_.front().report) {
      const Planned done = std::move(planned_.front());
      planned_.pop_front();
      --taken_;
      ++status_.visits;
      lowest_[done.change.tile] = kInfinite;
      for (const TileChange change : done.report->changes) push(change);
      limit_ = std::min(limit_, done.report->limit);
      overrun_ += done.report->overrun;
      plan();
      status_.is_over = planned_.empty();
      if (!status_.is_over) status_.overrun = std::max(status_.overrun, overrun_);
    }
    finished_.notify_all();
  }

  /// Ends the sweep early.
  void close() {
    const std::scoped_lock lock(mutex_);
    status_.is_over = true;
    finished_.notify_all();
  }

  struct Status {
    bool is_over = false;
    std::int64_t visits = 0;
    /// The highest that the sum of the overruns has been while there was more to do.
    std::int64_t overrun = 0;
  };
  Status status() {
    const std::scoped_lock lock(mutex_);
    return status_;
  }

 private:
  struct Planned {
    TileChange change;
    std::optional<VisitReport> report;
  };

  void push(TileChange change) {
    Distance& lowest = lowest_[change.tile];
    if (change.lowest >= lowest) return;
    waiting_.erase({lowest, change.tile});
    waiting_.insert(change);
    lowest = change.lowest;
  }

  void plan() {
    Distance front = waiting_.empty() ? kInfinite : waiting_.begin()->lowest;
    for (const Planned& visit : planned_) front = std::min(front, visit.change.lowest);
    const Distance highest = std::min(limit_, front + kLongestLead);
    for (auto next = waiting_.begin(); next != waiting_.end() && next->lowest <= highest &&
                                       std::ssize(planned_) < tiling_.breadth();) {
      const TileChange change = *next++;
      bool must_wait = false;
      tiling_.for_each_neighbour(
          change.tile, [&](int other, Direction) { must_wait |= lowest_[other] < change.lowest; });
      if (must_wait) continue;
      waiting_.erase(change);
      lowest_[change.tile] = Distance{-1};
      planned_.push_back({change, std::nullopt});
    }
  }

  const Tiling& tiling_;
  std::mutex mutex_;
  std::condition_variable finished_;
  std::set<TileChange> waiting_;
  /// For each tile, its change in `waiting_`, or kInfinite. A planned tile's is below any other.
  std::vector<Distance> lowest_;
  std::deque<Planned> planned_;
  /// How many of the planned visits have begun.
  std::size_t taken_ = 0;
  Distance limit_ = kInfinite;
  std::int64_t overrun_ = 0;
  Status status_;
};

}  // namespace clumsy_crucible
