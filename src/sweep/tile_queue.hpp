#pragma once

#include <condition_variable>
#include <mutex>
#include <optional>
#include <vector>

#include "sweep/lanes.hpp"

namespace clumsy_crucible {

/// Hands tiles to threads, lowest changed cost first, and never two neighbours at once.
class TileQueue {
 public:
  /// The lowest cost that has changed in a tile since its last visit.
  struct News {
    int tile;
    Cost lowest;
    int row;  ///< Where in the tile that cost is.
  };

  explicit TileQueue(const Tiling& tiling);

  void push(News news);

  /// Waits for a tile, which is the caller's until release(). Gives nothing when all is done.
  std::optional<News> take();
  void release(int tile);

  /// From now on, news of costs above `cost` is not worth a visit.
  void ignore_above(Cost cost);

 private:
  bool is_free(int tile) const;

  const Tiling& tiling_;
  std::mutex mutex_;
  std::condition_variable released_;
  // Both hold only the front, so a scan is cheap beside a visit.
  std::vector<News> waiting_;
  std::vector<int> taken_;
  Cost limit_ = kInfinite;
};

}  // namespace clumsy_crucible
