#include "sweep/tile_queue.hpp"

#include <algorithm>

namespace clumsy_crucible {
namespace {

auto find_tile(auto& changes, int tile) {
  return std::find_if(changes.begin(), changes.end(),
                      [&](const TileChange& change) { return change.tile == tile; });
}

Distance lowest_of(const std::vector<TileChange>& changes) {
  Distance lowest = kInfinite;
  for (const TileChange& change : changes) lowest = std::min(lowest, change.lowest);
  return lowest;
}

}  // namespace

void TileQueue::push(TileChange change) {
  const std::scoped_lock lock(mutex_);
  const auto known = find_tile(waiting_, change.tile);
  if (known == waiting_.end()) {
    waiting_.push_back(change);
  } else if (change.lowest < known->lowest) {
    *known = change;
  }
}

std::optional<TileChange> TileQueue::take() {
  for (std::unique_lock lock(mutex_); limit_ >= Distance{0}; released_.wait(lock)) {
    const Distance front = std::min(lowest_of(waiting_), lowest_of(taken_));
    const Distance highest = std::min(limit_, front + kLongestLead);
    auto best = waiting_.end();
    for (auto change = waiting_.begin(); change != waiting_.end(); ++change) {
      const bool is_better =
          best == waiting_.end() ? change->lowest <= highest : change->lowest < best->lowest;
      if (is_better && is_free(change->tile)) best = change;
    }
    if (best != waiting_.end()) {
      taken_.push_back(*best);
      waiting_.erase(best);
      return taken_.back();
    }
    if (taken_.empty()) break;
  }
  return std::nullopt;
}

void TileQueue::release(int tile) {
  const std::scoped_lock lock(mutex_);
  taken_.erase(find_tile(taken_, tile));
  released_.notify_all();
}

void TileQueue::ignore_above(Distance distance) {
  const std::scoped_lock lock(mutex_);
  limit_ = std::min(limit_, distance);
  released_.notify_all();
}

bool TileQueue::is_free(int tile) const {
  if (find_tile(taken_, tile) != taken_.end()) return false;
  return std::none_of(kDirections.begin(), kDirections.end(), [&](Direction direction) {
    const std::optional<int> neighbour = tiling_.neighbour(tile, direction);
    return neighbour && find_tile(taken_, *neighbour) != taken_.end();
  });
}

}  // namespace clumsy_crucible
