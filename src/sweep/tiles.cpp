#include "sweep/tiles.hpp"

#include <algorithm>
#include <cstring>

namespace clumsy_crucible {
namespace {

Window common_part(const Window& a, const Window& b) {
  const Cell corner{std::max(a.corner.row, b.corner.row), std::max(a.corner.col, b.corner.col)};
  return {corner, std::min(a.corner.row + a.rows, b.corner.row + b.rows) - corner.row,
          std::min(a.corner.col + a.cols, b.corner.col + b.cols) - corner.col};
}

/// Lowers `to` to `from + shift`, and `least` to any lane that it writes. It has no branch, so that
/// a loop over it vectorises.
void lower_lane(Lane& to, Lane from, Lane shift, Lane& least) {
  const Lane offer = from == kUnreached ? kUnreached : static_cast<Lane>(from + shift);
  const Lane written = offer < to ? offer : kUnreached;
  least = std::min(least, written);
  to = std::min(to, offer);
}

}  // namespace

Tiles::Tiles(const Tiling& tiling, int threads)
    : tiling_(tiling),
      lanes_(Buffer<Lane>::uninitialised((tiling.count() + threads) * tiling.tile_size())),
      tiles_(tiling.count()) {
  for (int tile = 0; tile < tiling.count(); ++tile) {
    tiles_[tile].window = tiling.window(tile);
    tiles_[tile].lanes = lanes_of(tile);
  }
}

void Tiles::open(int tile, Distance first) {
  if (tiles_[tile].base != kInfinite) return;
  tiles_[tile].base = first + -kFirstLane;
  std::memset(lanes_of(tile), kUnreached & 0xFF, tiling_.tile_size() * sizeof(Lane));
}

void Tiles::copy_overlap(const Tile& from, TileChange& change) {
  Tile& to = tiles_[change.tile];
  const Window common = common_part(from.window, to.window);
  const auto shift = static_cast<Lane>(from.base - to.base);
  const int stride = tiling_.stride();
  for (int row = 0; row < common.rows; ++row) {
    const Cell first = moved(common.corner, Direction::kDown, row);
    const Cell ours = from.window.inside(first);
    const Cell theirs = to.window.inside(first);
    if (!from.changed[ours.row]) continue;
    const Lane* const source = from.lanes + 2 * ours.row * stride;
    Lane* const target = to.lanes + 2 * theirs.row * stride;
    Lane least = kUnreached;
    if (ours.col == theirs.col) {
      for (int i = 0; i < 2 * stride; ++i) lower_lane(target[i], source[i], shift, least);
    } else {
      for (int col = 0; col < common.cols; ++col) {
        for (const Axis axis : {Axis::kHorizontal, Axis::kVertical}) {
          lower_lane(target[tiling_.index({0, theirs.col + col}, axis)],
                     source[tiling_.index({0, ours.col + col}, axis)], shift, least);
        }
      }
    }
    if (least == kUnreached) continue;
    to.changed[theirs.row] = true;
    if (to.base + least < change.lowest) change = {change.tile, to.base + least, theirs.row};
  }
}

}  // namespace clumsy_crucible
