// What the sweep's numbers mean.
//
// It prices a step between neighbours a and b at heat(a) + heat(b). That is the same both ways, so
// one prefix sum for each axis prices every run. With the goal priced at its own heat, a cell's
// "cost" is 2 * (heat still to lose) + heat(cell), and it never falls along a route from the goal.
//
// A lane holds a cost less its tile's base. Costs within a tile are close, so 16 bits nearly
// always do, on a grid of any size.
#pragma once

#include <limits>

#include "sweep/tiling.hpp"

namespace clumsy_crucible {

using Cost = std::int64_t;

inline constexpr Cost kInfinite = std::numeric_limits<Cost>::max();
inline constexpr int kDearestStep = 9 + 9;

template <class Lane>
struct LaneRange {
  /// No prefix sum is larger. A lane has room for a cost and two of them, so nothing wraps.
  static constexpr Lane kPrefix = kDearestStep * kTileSide;

  static constexpr Lane kUnreached = std::numeric_limits<Lane>::max() - 2 * kPrefix;
  /// A cost below this can be extended by any run and still be told from kUnreached.
  static constexpr Lane kTooHigh = kUnreached - kPrefix;
  /// Where a tile's first cost is put: later ones are mostly higher, but need not be.
  static constexpr Lane kFirst = -kUnreached / 2;
  static constexpr Lane kTooLow = -kTooHigh;
  /// Fills the end of each row. Nothing improves on it, so it never counts as a change.
  static constexpr Lane kPadding = -kUnreached;
};

}  // namespace clumsy_crucible
