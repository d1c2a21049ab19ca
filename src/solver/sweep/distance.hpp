// What the sweep's numbers mean.
//
// The sweep gives a step between neighbours a and b the length heat(a) + heat(b). That is the same
// in both directions, so one prefix sum for each axis measures every run. The goal's distance is
// its own heat, which makes a cell's distance 2 * (heat still to lose) + heat(cell).
//
// Distances within a tile are close together. So a lane holds a distance minus its tile's base, and
// 16 bits are enough on a grid of any size.
#pragma once

#include <cstdint>
#include <limits>

#include "solver/sweep/tiling.hpp"

namespace clumsy_crucible {

enum class Distance : std::int64_t {};

/// Above every real distance, with room to add to it.
inline constexpr Distance kInfinite{std::numeric_limits<std::int64_t>::max() / 2};

constexpr Distance operator+(Distance distance, std::int64_t more) {
  return Distance{static_cast<std::int64_t>(distance) + more};
}
constexpr std::int64_t operator-(Distance a, Distance b) {
  return static_cast<std::int64_t>(a) - static_cast<std::int64_t>(b);
}

/// A tile is visited only for a distance within this of the lowest that is not final.
inline constexpr int kLongestLead = 2000;

using Lane = std::int16_t;

/// No prefix sum in a tile is larger.
inline constexpr Lane kLargestSum = (9 + 9) * kLargestTileSide;
/// Its two bytes are the same, so memset can fill a tile with it.
inline constexpr Lane kUnreached = 0x6060;
/// A lane below this can be extended by any two runs and still be told from kUnreached. So it is
/// enough to watch the vertical lanes: each horizontal one is a run on from one of them.
inline constexpr Lane kOverflowing = kUnreached - 2 * kLargestSum;
/// The lane for a tile's first distance. No later one is more than kLongestLead below it.
inline constexpr Lane kFirstLane = kLongestLead - kUnreached;

static_assert(kUnreached + 2 * kLargestSum <= std::numeric_limits<Lane>::max(),
              "a lane must have room for two prefix sums, so that nothing wraps");

}  // namespace clumsy_crucible
