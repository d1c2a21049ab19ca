#pragma once

#include <algorithm>
#include <array>
#include <utility>

#include "sweep/tiling.hpp"

namespace clumsy_crucible {

/// The rows of a tile that a pass has to relax. It keeps their range too, so that a pass over a few
/// rows need not look at the rest.
class StaleRows {
 public:
  /// The rows may run past the end of the tile.
  void add(int first, int count) {
    std::fill_n(&is_stale_[first], count, true);
    const int last = first + count - 1;
    first_ = first < first_ ? first : first_;
    last_ = last > last_ ? last : last_;
  }

  /// Removes the first row from `row` to `last`, and sets `row` to it. Returns whether there was
  /// one.
  bool take(int& row, int last) {
    for (; row <= last && row <= last_; ++row) {
      if (std::exchange(is_stale_[row], false)) return true;
    }
    return false;
  }

  /// No row is stale before this.
  int first() const { return first_; }

  /// Narrows the range after a pass has taken every row from `first` to `last`.
  void passed(int first, int last) {
    if (first <= first_) first_ = std::max(first_, last + 1);
    if (last >= last_) last_ = std::min(last_, first - 1);
    if (first_ > last_) first_ = kRoom, last_ = -1;
  }

 private:
  static constexpr int kRoom = 2 * kLargestTileSide;

  std::array<bool, kRoom> is_stale_{};
  int first_ = kRoom;
  int last_ = -1;
};

}  // namespace clumsy_crucible
