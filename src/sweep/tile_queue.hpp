#pragma once

#include <condition_variable>
#include <mutex>
#include <optional>
#include <vector>

#include "sweep/distance.hpp"

namespace clumsy_crucible {

/// The lowest distance that has changed in a tile since its last visit.
struct TileChange {
  int tile;
  Distance lowest = kInfinite;
  int row = 0;  ///< Where in the tile that distance is.
};

/// Hands tiles to threads, lowest change first, and never two neighbours at once.
class TileQueue {
 public:
  explicit TileQueue(const Tiling& tiling) : tiling_(tiling) {}

  void push(TileChange change);

  /// Waits for a tile, which is the caller's until release(). Gives nothing when all is done.
  std::optional<TileChange> take();
  void release(int tile);

  /// From now on, a change above `distance` is not worth a visit.
  void ignore_above(Distance distance);
  /// From now on, take() gives nothing.
  void close() { ignore_above(Distance{-1}); }

 private:
  bool is_free(int tile) const;

  const Tiling& tiling_;
  std::mutex mutex_;
  std::condition_variable released_;
  // Both hold only the front, so a scan is cheap beside a visit.
  std::vector<TileChange> waiting_;
  std::vector<TileChange> taken_;
  Distance limit_ = kInfinite;
};

}  // namespace clumsy_crucible
