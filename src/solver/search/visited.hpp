#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>

#include "platform/memory.hpp"
#include "solver/search/state.hpp"

namespace clumsy_crucible {

/// Numbers the cells in bands of rows, each column by column. A route then touches few pages of
/// memory, whichever way it goes.
inline std::size_t banded_index(const Grid& grid, Cell cell) {
  constexpr int kBand = 32;
  const int top = cell.row & -kBand;
  return top * grid.cols() + cell.col * std::min(kBand, grid.rows() - top) + cell.row - top;
}

/// The search's visited set: for each cell and direction, a byte for the shortest run settled
/// there.
class Visited {
 public:
  /// The table is made when the first state is added, which in a guided search may be never.
  explicit Visited(const Problem& problem) : problem_(problem) {}

  /// Whether a settled state can do all that this one can.
  bool covers(const State& state) const {
    if (!ranks_) return false;
    const Rank settled = ranks_at(state.cell)[ordinal(state.run.direction)];
    return settled > kVeryLong && settled >= rank_of(state);
  }

  bool has_arrived(Cell cell, Axis along) const {
    if (!ranks_) return false;
    const Rank* const ranks = ranks_at(cell) + static_cast<int>(along);
    return (ranks[0] | ranks[2]) != kNeverSettled;
  }

  void add(const State& state) {
    if (!ranks_) ranks_ = Buffer<Rank>::zeroed(problem_.grid.digits().size() * kDirections.size());
    ranks_at(state.cell)[ordinal(state.run.direction)] = rank_of(state);
  }

 private:
  /// Higher for a shorter run. Runs too long to rank cover nothing, which only costs a little time.
  using Rank = std::uint8_t;
  static constexpr Rank kNeverSettled = 0;
  static constexpr Rank kVeryLong = 1;
  static constexpr Rank kShortest = 255;

  Rank rank_of(const State& state) const {
    // A maximum that is out of reach tells no states apart.
    if (length_at_edge(state, problem_.grid) <= problem_.crucible.max_run()) return kShortest;
    const int past_minimum = state.run.length - problem_.crucible.min_run();
    return static_cast<Rank>(std::max<int>(kShortest - past_minimum, kVeryLong));
  }

  Rank* ranks_at(Cell cell) const {
    return &(*ranks_)[banded_index(problem_.grid, cell) * kDirections.size()];
  }

  const Problem problem_;
  std::optional<Buffer<Rank>> ranks_;
};

}  // namespace clumsy_crucible
