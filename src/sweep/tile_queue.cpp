#include "sweep/tile_queue.hpp"

#include <algorithm>

namespace clumsy_crucible {

TileQueue::TileQueue(const Tiling& tiling) : tiling_(tiling) {
  // With all the room taken now, no worker thread can run out of memory.
  waiting_.reserve(tiling.count());
  taken_.reserve(tiling.count());
}

void TileQueue::push(News news) {
  const std::scoped_lock lock(mutex_);
  const auto known = std::find_if(waiting_.begin(), waiting_.end(),
                                  [&](const News& other) { return other.tile == news.tile; });
  if (known == waiting_.end()) {
    waiting_.push_back(news);
  } else if (news.lowest < known->lowest) {
    *known = news;
  }
}

std::optional<TileQueue::News> TileQueue::take() {
  for (std::unique_lock lock(mutex_);; released_.wait(lock)) {
    auto best = waiting_.end();
    for (auto news = waiting_.begin(); news != waiting_.end(); ++news) {
      const bool is_better =
          best == waiting_.end() ? news->lowest <= limit_ : news->lowest < best->lowest;
      if (is_better && is_free(news->tile)) best = news;
    }
    if (best != waiting_.end()) {
      const News news = *best;
      waiting_.erase(best);
      taken_.push_back(news.tile);
      return news;
    }
    if (taken_.empty()) return std::nullopt;
  }
}

void TileQueue::release(int tile) {
  const std::scoped_lock lock(mutex_);
  std::erase(taken_, tile);
  released_.notify_all();
}

void TileQueue::ignore_above(Cost cost) {
  const std::scoped_lock lock(mutex_);
  limit_ = std::min(limit_, cost);
}

bool TileQueue::is_free(int tile) const {
  return std::none_of(kDirections.begin(), kDirections.end(), [&](Direction direction) {
    const std::optional<int> neighbour = tiling_.neighbour(tile, direction);
    return neighbour && std::find(taken_.begin(), taken_.end(), *neighbour) != taken_.end();
  });
}

}  // namespace clumsy_crucible
