#pragma once

#include <algorithm>
#include <atomic>
#include <condition_variable>
#include <cstdint>
#include <deque>
#include <mutex>
#include <optional>
#include <set>
#include <utility>
#include <vector>

#include "solver/sweep/distance.hpp"

namespace clumsy_crucible {

/// The lowest distance that is waiting for a tile in its neighbours.
struct TileChange {
  Distance lowest;
  int tile;

  friend bool operator<(TileChange a, TileChange b) {
    return std::pair(a.lowest, a.tile) < std::pair(b.lowest, b.tile);
  }
};

struct VisitReport {
  std::vector<TileChange> changes;
  /// A change above this is not worth a visit.
  Distance limit = kInfinite;
  /// Whether to plan no more visits until resume().
  bool pauses = false;
};

/// Hands tiles to threads, lowest change first, and never two neighbours at once.
///
/// It plans several visits ahead, and reads their reports in the order of the plan, however the
/// threads finish. So any number of threads make the same visits, with the same results.
class TileQueue {
 public:
  explicit TileQueue(const Tiling& tiling) : tiling_(tiling), lowest_(tiling.count(), kInfinite) {}

  /// Starts, or goes on after a pause. No thread may be at work.
  void resume(const std::vector<TileChange>& changes) {
    for (const TileChange change : changes) push(change);
    is_paused_ = false;
    plan();
  }

  /// The waiting changes that tie for lowest, if the sweep has only paused. No thread may be at
  /// work.
  std::vector<TileChange> lowest_waiting() const {
    if (waiting_.empty() || waiting_.begin()->lowest > limit_) return {};
    return {waiting_.begin(), waiting_.lower_bound({waiting_.begin()->lowest + 1, 0})};
  }

  /// Gives a tile, which is the caller's until finish(). If none is free, it waits for a visit to
  /// finish, and may then give nothing.
  std::optional<TileChange> take() {
    std::unique_lock lock(mutex_);
    if (!is_over() && taken_ == planned_.size()) finished_.wait(lock);
    if (is_over() || taken_ == planned_.size()) return std::nullopt;
    return planned_[taken_++].change;
  }

  void finish(int tile, VisitReport report) {
    const std::scoped_lock lock(mutex_);
    const auto is_ours = [&](const Planned& visit) { return visit.change.tile == tile; };
    std::find_if(planned_.begin(), planned_.end(), is_ours)->report = std::move(report);
    while (!is_over() && planned_.front().report) {
      const Planned done = std::move(planned_.front());
      planned_.pop_front();
      --taken_;
      ++visits_;
      lowest_[done.change.tile] = kInfinite;
      for (const TileChange change : done.report->changes) push(change);
      limit_ = std::min(limit_, done.report->limit);
      is_paused_ |= done.report->pauses;
      if (!is_paused_) plan();
    }
    finished_.notify_all();
  }

  /// Ends the sweep early.
  void close() {
    const std::scoped_lock lock(mutex_);
    limit_ = kClosed;
    finished_.notify_all();
  }

  bool has_visits_planned() {
    const std::scoped_lock lock(mutex_);
    return !is_over();
  }
  std::int64_t visits() const { return visits_; }

 private:
  /// These are below every real distance.
  static constexpr Distance kClosed{-1};
  static constexpr Distance kPlanned{-1};

  struct Planned {
    TileChange change;
    std::optional<VisitReport> report;
  };

  bool is_over() const { return planned_.empty() || limit_ == kClosed; }

  void push(TileChange change) {
    Distance& lowest = lowest_[change.tile];
    if (change.lowest >= lowest) return;
    waiting_.erase({lowest, change.tile});
    waiting_.insert(change);
    lowest = change.lowest;
  }

  void plan() {
    Distance least = waiting_.empty() ? kInfinite : waiting_.begin()->lowest;
    for (const Planned& visit : planned_) least = std::min(least, visit.change.lowest);
    const Distance highest = std::min(limit_, least + kLongestLead);
    for (auto next = waiting_.begin(); next != waiting_.end() && next->lowest <= highest &&
                                       std::ssize(planned_) < tiling_.breadth();) {
      const TileChange change = *next++;
      bool must_wait = false;
      tiling_.for_each_neighbour(
          change.tile, [&](int other, Direction) { must_wait |= lowest_[other] < change.lowest; });
      if (must_wait) continue;
      waiting_.erase(change);
      lowest_[change.tile] = kPlanned;
      planned_.push_back({change, std::nullopt});
    }
  }

  const Tiling& tiling_;
  std::mutex mutex_;
  std::condition_variable finished_;
  std::set<TileChange> waiting_;
  /// For each tile, its change in `waiting_`, or kPlanned, or kInfinite.
  std::vector<Distance> lowest_;
  std::deque<Planned> planned_;
  /// How many of the planned visits have begun.
  std::size_t taken_ = 0;
  Distance limit_ = kInfinite;
  bool is_paused_ = false;
  std::atomic<std::int64_t> visits_ = 0;
};

}  // namespace clumsy_crucible
