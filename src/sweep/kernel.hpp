#pragma once

#include <array>
#include <span>
#include <string_view>

#include "clumsy_crucible/crucible.hpp"
#include "sweep/distance.hpp"

namespace clumsy_crucible {

using RowFlags = std::array<bool, kLargestTileSide>;

/// A tile to settle: its lanes are lowered until no run inside it can lower one more.
struct Visit {
  const Grid& grid;
  Crucible crucible;
  Window window;
  int stride;
  Lane* lanes;
  /// Scratch space of the same size as `lanes`.
  Lane* prefix_sums;
  /// On entry, the rows that were lowered from outside. The kernel adds those that it lowers.
  RowFlags& changed;
  /// The changed row with the lowest distance.
  int first_row;
};

/// The kernel, compiled for one instruction set.
struct Target {
  std::string_view name;
  int lanes_per_vector;
  /// Returns the highest lane in the changed rows, other than the unreached ones.
  Lane (*settle)(const Visit&);
};

/// The targets that this CPU can run, the fastest first. Never empty.
std::span<const Target> supported_targets();

}  // namespace clumsy_crucible
