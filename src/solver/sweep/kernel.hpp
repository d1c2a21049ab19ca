#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <string_view>

#include "clumsy_crucible/crucible.hpp"
#include "solver/sweep/distance.hpp"

namespace clumsy_crucible {

/// A tile to settle: its lanes are lowered until no run inside it can lower one more.
struct Visit {
  Crucible crucible;
  int rows;
  int cols;
  /// The tile's digits begin here, with `pitch` from one row to the next. All of the span is
  /// digits.
  std::span<const std::uint8_t> digits;
  std::ptrdiff_t pitch;
  Lane* lanes;
  /// Scratch space: Target::scratch_for() the tile in each.
  Lane* sums;
  Lane* column_sums;
  /// On entry, the rows that were lowered from outside. The kernel adds those that it lowers.
  bool* changed;
  /// The goal, counted from the tile's corner. Most routes lead towards it, so passes start there.
  Cell goal;
  /// Whether the kernel has yet to go over the tile.
  bool is_first;
};

struct Settled {
  /// A tile that takes very many passes is handed back, and needs another visit for the same rows.
  bool is_finished;
  /// The highest vertical lane in the changed rows, other than the unreached ones.
  Lane highest;
  /// Its work, in passes over all the rows. That is the same on every target.
  int passes;
};

/// The kernel, compiled for one instruction set.
struct Target {
  int lanes_for(const Window& window) const {
    return 2 * window.rows * stride_for(window.cols, lanes_per_vector);
  }
  /// Room for the tile either way round.
  int scratch_for(const Window& window) const {
    return std::max(lanes_for(window), lanes_for(transposed(window)));
  }

  std::string_view name;
  int lanes_per_vector;
  Settled (*settle)(const Visit&);
};

/// The targets that this CPU can run, the fastest first. Never empty.
std::span<const Target> supported_targets();

}  // namespace clumsy_crucible
