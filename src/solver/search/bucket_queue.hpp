#pragma once

#include <bit>
#include <cassert>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "solver/search/search.hpp"
#include "solver/search/state.hpp"

namespace clumsy_crucible {

/// The plain search's queue, lowest heat loss first. It is Dial's: a ring of buckets, one for each
/// heat loss. Most of the grid can be waiting at once, so a state is packed into 4 or 8 bytes.
///
/// Among ties the newest goes first, which crosses a field of zeros in a line. But a search that
/// wanders in such a field leaves states behind at every step. So a bucket that grows very large is
/// emptied before any newer state is taken.
class BucketQueue {
 public:
  BucketQueue(const Problem& problem, const SearchOptions& options)
      : ring_(std::bit_ceil(9U * problem.crucible.min_run() + 1)),
        mask_(ring_.size() - 1),
        most_ties_(options.most_ties),
        min_run_(problem.crucible.min_run()),
        col_bits_(static_cast<int>(std::bit_width(static_cast<unsigned>(problem.grid.cols())))) {}

  static bool may_come_back_to(Cell /*cell*/) { return true; }

  /// The state must be at most a minimum run further than the last one popped.
  void push(const State& state) {
    assert(state.heat_loss >= heat_loss_ && state.heat_loss - heat_loss_ < std::ssize(ring_));
    Bucket& to = bucket(state.heat_loss);
    const bool is_long = state.run.length != min_run_;
    if (is_long) to.push_back(state.run.length);
    const std::uint32_t cell = state.cell.row << col_bits_ | state.cell.col;
    to.push_back(cell << 3 | ordinal(state.run.direction) << 1 | (is_long ? 1 : 0));
    ++size_;
  }

  std::optional<State> pop() {
    if (size_ == 0) return std::nullopt;
    --size_;
    Bucket& from = lowest_bucket();
    const std::uint32_t packed = take_last(from);
    const auto cell = static_cast<int>(packed >> 3);
    const int length = packed % 2 == 1 ? static_cast<int>(take_last(from)) : min_run_;
    return State{{cell >> col_bits_, cell & ((1 << col_bits_) - 1)},
                 {static_cast<Direction>(packed >> 1 & 3), length},
                 heat_loss_};
  }

 private:
  using Bucket = std::vector<std::uint32_t>;

  static std::uint32_t take_last(Bucket& bucket) {
    const std::uint32_t last = bucket.back();
    bucket.pop_back();
    return last;
  }

  Bucket& bucket(HeatLoss heat_loss) { return ring_[heat_loss & mask_]; }

  Bucket& lowest_bucket() {
    if (!older_ties_.empty()) return older_ties_;
    for (; bucket(heat_loss_).empty(); ++heat_loss_) {
      // In a long ring, the room that each bucket once needed would add up.
      if (ring_.size() > 64) bucket(heat_loss_) = Bucket();
    }
    if (bucket(heat_loss_).size() <= most_ties_) return bucket(heat_loss_);
    older_ties_.swap(bucket(heat_loss_));
    return older_ties_;
  }

  std::vector<Bucket> ring_;
  Bucket older_ties_;
  std::size_t mask_;
  std::size_t most_ties_;
  int min_run_;
  int col_bits_;
  std::size_t size_ = 0;
  HeatLoss heat_loss_ = 0;
};

}  // namespace clumsy_crucible
