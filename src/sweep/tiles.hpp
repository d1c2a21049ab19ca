#pragma once

#include <mutex>
#include <vector>

#include "platform/memory.hpp"
#include "sweep/distance.hpp"
#include "sweep/kernel.hpp"
#include "sweep/tile_queue.hpp"

namespace clumsy_crucible {

/// A run that has come to the edge of a tile and may go on: see long_runs.hpp.
struct OpenRun {
  /// The last cell that it has reached, and its distance there.
  Cell cell;
  Run so_far;
  Distance distance;
};

struct Tile {
  bool has_changed() const { return changed != RowFlags{}; }

  Window window{};
  Lane* lanes = nullptr;
  /// kInfinite until the sweep gets here. Before that the lanes hold nothing.
  Distance base = kInfinite;
  /// The rows that were lowered since the last visit.
  RowFlags changed{};
  /// The runs that have crossed the whole tile since the last visit.
  std::vector<OpenRun> crossed_by;
  /// Held by a neighbour that writes to this tile. Nobody is visiting it then, but the neighbour on
  /// its other side may be writing too.
  std::mutex mutex;
};

/// The distances of a whole grid. A cell where tiles overlap has a copy in each of them.
class Tiles {
 public:
  /// Also makes room for one more tile for each thread.
  Tiles(const Tiling& tiling, int threads);

  const Tiling& tiling() const { return tiling_; }
  Tile& operator[](int tile) { return tiles_[tile]; }
  Lane* scratch(int thread) const { return lanes_of(tiling_.count() + thread); }

  Distance distance(const Tile& tile, Cell cell, Axis leaving) const {
    if (tile.base == kInfinite) return kInfinite;
    const Lane lane = tile.lanes[tiling_.index(tile.window.inside(cell), leaving)];
    return lane == kUnreached ? kInfinite : tile.base + lane;
  }
  Distance distance(Cell cell, Axis leaving) const {
    return distance(tiles_[tiling_.tile_at(cell)], cell, leaving);
  }

  /// Gives a tile its base, unless it has one. No later distance may be far below `first`.
  void open(int tile, Distance first);

  /// Lowers a cell of the open tile `change.tile` to `offer`, which must fit in a lane.
  void lower(Cell cell, Axis leaving, Distance offer, TileChange& change) {
    Tile& tile = tiles_[change.tile];
    const Cell inside = tile.window.inside(cell);
    Lane& lane = tile.lanes[tiling_.index(inside, leaving)];
    if (offer - tile.base >= lane) return;
    lane = static_cast<Lane>(offer - tile.base);
    tile.changed[inside.row] = true;
    if (offer < change.lowest) change = {change.tile, offer, inside.row};
  }

  /// Lowers the open tile `change.tile` to the changed rows of `from`, where the two overlap.
  void copy_overlap(const Tile& from, TileChange& change);

 private:
  Lane* lanes_of(int tile) const { return lanes_.data() + tile * tiling_.tile_size(); }

  Tiling tiling_;
  Buffer<Lane> lanes_;
  std::vector<Tile> tiles_;
};

}  // namespace clumsy_crucible
