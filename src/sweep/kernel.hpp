#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string_view>

#include "clumsy_crucible/crucible.hpp"
#include "sweep/lanes.hpp"

namespace clumsy_crucible {

inline constexpr int kLongestSweptRun = 64;

using RowFlags = std::array<bool, kTileSide>;

/// A tile to settle: its costs are lowered until no run inside it can lower one more.
template <class Lane>
struct Visit {
  const Grid& grid;
  Crucible crucible;
  Window window;
  Lane* costs;
  /// Scratch space of the same size as `costs`.
  Lane* prefix_sums;
  /// On entry, the rows that were lowered from outside. The kernel adds those that it lowers.
  RowFlags& changed;
  /// The changed row with the lowest cost.
  int first_row;
  /// The kernel gives up soon after it has relaxed this many rows.
  std::int64_t row_budget;
};

struct VisitResult {
  std::int64_t rows_relaxed;
  /// The highest lane, other than the unreached ones.
  Cost highest;
};

/// The kernel, compiled for one instruction set.
struct Target {
  std::string_view name;
  VisitResult (*settle_narrow)(const Visit<std::int16_t>&);
  VisitResult (*settle_wide)(const Visit<std::int32_t>&);

  VisitResult settle(const Visit<std::int16_t>& visit) const { return settle_narrow(visit); }
  VisitResult settle(const Visit<std::int32_t>& visit) const { return settle_wide(visit); }
};

/// The targets that this CPU can run, the fastest first. Never empty.
std::span<const Target> supported_targets();

}  // namespace clumsy_crucible
