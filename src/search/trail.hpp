#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "puzzle/geometry.hpp"

namespace clumsy_crucible {

/// The turns that a search has tried, each linked to the one before it. A cell can be settled many
/// times, so a parent link for each cell would not do.
class Trail {
 public:
  enum class Mark : std::int32_t {};
  static constexpr Mark kNone{-1};

  /// A trail that is not kept costs nothing, and gives no moves.
  explicit Trail(bool kept) : kept_(kept) {}

  Mark mark(Cell cell, Mark previous) {
    if (!kept_) return kNone;
    turns_.push_back({cell, previous});
    return static_cast<Mark>(turns_.size() - 1);
  }

  /// The moves from the first mark, by way of `last`, to `end`.
  std::vector<Direction> moves(Mark last, Cell end) const {
    std::vector<Direction> moves;
    while (last != kNone) {
      const Turn& turn = turns_[static_cast<std::size_t>(last)];
      const Run run = run_of({turn.cell, end});
      moves.insert(moves.end(), run.length, run.direction);
      end = turn.cell;
      last = turn.previous;
    }
    std::reverse(moves.begin(), moves.end());
    return moves;
  }

 private:
  struct Turn {
    Cell cell;
    Mark previous;
  };

  bool kept_;
  std::vector<Turn> turns_;
};

}  // namespace clumsy_crucible
