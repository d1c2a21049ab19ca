#pragma once

#include <bit>
#include <cassert>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "search/state.hpp"

namespace clumsy_crucible {

/// Dial's priority queue: a ring of buckets, one for each priority.
///
/// Among ties the newest goes first, which crosses a field of zeros in a line. But a search that
/// wanders in such a field leaves states behind at every step. So while a bucket is very large the
/// oldest goes first, which keeps only the edge of the field waiting.
class StateQueue {
 public:
  /// Each push must be from 0 to `max_step` above the last pop, or above 0 at first.
  StateQueue(const Grid& grid, std::size_t max_step)
      : ring_(std::bit_ceil(max_step + 1)),
        mask_(ring_.size() - 1),
        col_bits_(static_cast<int>(std::bit_width(static_cast<unsigned>(grid.cols())))),
        very_large_(4096 + grid.digits().size() / 16) {}

  bool empty() const { return size_ == 0; }

  /// The state's heat loss must be from 0 to 2^32 above `priority`.
  void push(HeatLoss priority, const State& state) {
    assert(priority >= priority_ && priority - priority_ < std::ssize(ring_));
    const int cell = state.cell.row << col_bits_ | state.cell.col;
    bucket(priority).push_back({cell, state.run.length << 2 | ordinal(state.run.direction),
                                static_cast<std::uint32_t>(state.heat_loss - priority)});
    ++size_;
  }

  /// The queue must not be empty.
  State pop() {
    while (bucket(priority_).size() == taken_from_front_) next_priority();
    std::vector<Packed>& ties = bucket(priority_);
    --size_;
    if (ties.size() - taken_from_front_ > very_large_) return unpacked(take_oldest(ties));
    const Packed newest = ties.back();
    ties.pop_back();
    return unpacked(newest);
  }

  /// Forgets the states that tie with the last one popped.
  void drop_ties() {
    size_ -= bucket(priority_).size() - taken_from_front_;
    bucket(priority_).clear();
    taken_from_front_ = 0;
  }

 private:
  /// Half the size of a State.
  struct Packed {
    std::int32_t cell;
    std::int32_t run;
    std::uint32_t above_priority;
  };

  State unpacked(Packed packed) const {
    return {{packed.cell >> col_bits_, packed.cell & ((1 << col_bits_) - 1)},
            {kDirections[packed.run & 3], packed.run >> 2},
            priority_ + packed.above_priority};
  }

  std::vector<Packed>& bucket(HeatLoss priority) { return ring_[priority & mask_]; }

  void next_priority() {
    drop_ties();
    // In a long ring, the room that each bucket once needed would add up.
    if (ring_.size() > 64) bucket(priority_).shrink_to_fit();
    ++priority_;
  }

  Packed take_oldest(std::vector<Packed>& ties) {
    if (2 * taken_from_front_ > very_large_ && 4 * taken_from_front_ > ties.size()) {
      ties.erase(ties.begin(), ties.begin() + static_cast<std::ptrdiff_t>(taken_from_front_));
      taken_from_front_ = 0;
    }
    return ties[taken_from_front_++];
  }

  std::vector<std::vector<Packed>> ring_;
  std::size_t mask_;
  int col_bits_;
  std::size_t very_large_;
  std::size_t size_ = 0;
  HeatLoss priority_ = 0;
  /// How many at the front of the lowest bucket have been popped already.
  std::size_t taken_from_front_ = 0;
};

}  // namespace clumsy_crucible
