#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "solver/puzzle/problem.hpp"
#include "solver/sweep/kernel.hpp"

namespace clumsy_crucible {

/// A run that has come to the edge of a tile and may go on: see long_runs.hpp.
struct OpenRun {
  /// The last cell that it has reached, and its distance there.
  Cell cell;
  Run so_far;
  Distance distance;
};

/// What a tile has for one neighbour, which collects it at its next visit.
struct Outbox {
  bool has_better_overlap = false;
  std::vector<OpenRun> runs;
};

/// The distances of one window of the grid. In a tall, thin grid it is stored transposed, so that
/// its rows are the grid's columns. Its functions take the grid's cells and axes either way.
class Tile {
 public:
  Tile(const Window& window, bool is_transposed) : window_(window), is_transposed_(is_transposed) {}

  const Window& window() const { return window_; }
  Outbox& outbox(Direction direction) { return outboxes_[ordinal(direction)]; }

  /// Takes lanes_for() the window as it is stored. No later distance may be more than kLongestLead
  /// below `first`.
  void open(Lane* lanes, Distance first, const Target& target);
  bool is_open() const { return lanes_ != nullptr; }
  /// Whether a distance has come too far above the base. The tile is then of no use.
  bool has_overflowed() const { return has_overflowed_; }

  Distance distance(Cell cell, Axis leaving) const {
    const Lane lane = is_open() ? lanes_[index(cell, leaving)] : kUnreached;
    return lane == kUnreached ? kInfinite : base_ + lane;
  }

  /// Returns whether the offer was better.
  bool lower(Cell cell, Axis leaving, Distance offer) {
    Lane& lane = lanes_[index(cell, leaving)];
    if (offer - base_ >= kOverflowing) has_overflowed_ = true;
    if (offer - base_ >= lane) return false;
    lane = static_cast<Lane>(offer - base_);
    note_lowered(stored(cell).row, lane);
    return true;
  }

  // Neighbours share only the lanes from which a run can cross their overlap. The others lead along
  // it, and one tile is enough for that.
  void copy_overlap(const Tile& neighbour, Direction direction);
  /// The lowest distance that the neighbour would gain by copy_overlap(), or kInfinite.
  Distance best_offer(const Tile& neighbour, Direction direction) const;

  /// Runs the kernel, if a lane has been lowered.
  Settled settle(const Problem& problem, const Target& target, Lane* scratch);

  /// The stored rows from the first that has changed to the last.
  Window changes() const;
  Distance lowest_change() const { return lowest_ == kUnreached ? kInfinite : base_ + lowest_; }
  void forget_changes() { changed_ = {}, lowest_ = kUnreached; }

  /// The runs that have crossed the whole tile since its last visit.
  std::vector<OpenRun> crossed_by;
  /// The kernel's passes here since the last corridor search.
  int passes = 0;

 private:
  /// Turns a window of the grid into one as it is stored, and back.
  Window turned(const Window& window) const { return is_transposed_ ? transposed(window) : window; }
  Cell stored(Cell cell) const {
    const auto [row, col] = window_.inside(cell);
    return {is_transposed_ ? col : row, is_transposed_ ? row : col};
  }
  bool is_stored_row(Axis along) const { return (along == Axis::kVertical) == is_transposed_; }
  int index(Cell cell, Axis leaving) const {
    const auto [row, col] = stored(cell);
    return (2 * row + (is_stored_row(leaving) ? 0 : 1)) * stride_ + striped_[col];
  }

  void note_lowered(int row, Lane lane) { changed_[row] = true, lowest_ = std::min(lowest_, lane); }
  void compare_overlap(const Tile& neighbour, Direction direction, auto each, auto row_done) const;

  Window window_;
  bool is_transposed_;
  Lane* lanes_ = nullptr;
  Distance base_ = kInfinite;
  /// The highest vertical distance so far.
  Distance highest_{0};
  int stride_ = 0;
  bool has_overflowed_ = false;
  bool is_new_ = true;
  /// The lowest lane that was lowered from outside.
  Lane lowest_ = kUnreached;
  std::array<bool, kLargestTileSide> changed_{};
  /// Where each column is in a line.
  std::array<std::uint8_t, kLargestTileSide> striped_{};
  std::array<Outbox, kDirections.size()> outboxes_;
};

}  // namespace clumsy_crucible
