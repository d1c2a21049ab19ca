#pragma once

#include <algorithm>

#include "platform/memory.hpp"
#include "puzzle/geometry.hpp"

namespace clumsy_crucible {

/// The search's visited set: for each cell and direction, the most slack settled there.
/// `Entry` is an unsigned type that can hold one more than any slack.
template <class Entry>
class SlackTable {
 public:
  static constexpr int kNeverSettled = -1;

  explicit SlackTable(const Grid& grid)
      : grid_(grid), entries_(Buffer<Entry>::zeroed(grid.digits().size() * kDirections.size())) {}

  int most(Cell cell, Direction direction) const {
    return static_cast<int>(entries_[index(cell, direction)]) - 1;
  }

  void settle(Cell cell, Direction direction, int slack) {
    entries_[index(cell, direction)] = static_cast<Entry>(slack + 1);
  }

 private:
  /// Bands of rows, each stored column by column. A route then touches few pages of memory,
  /// whichever way it goes.
  std::size_t index(Cell cell, Direction direction) const {
    constexpr int kBand = 32;
    const int top = cell.row & -kBand;
    const int place =
        top * grid_.cols() + cell.col * std::min(kBand, grid_.rows() - top) + cell.row - top;
    return place * kDirections.size() + ordinal(direction);
  }

  const Grid& grid_;
  Buffer<Entry> entries_;
};

}  // namespace clumsy_crucible
