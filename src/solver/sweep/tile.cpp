#include "solver/sweep/tile.hpp"

#include <algorithm>
#include <cstring>
#include <utility>

namespace clumsy_crucible {
namespace {

/// The digits of `window`, column by column.
std::vector<std::uint8_t> columns_of(const Grid& grid, const Window& window) {
  std::vector<std::uint8_t> columns(std::size_t{1} * window.rows * window.cols);
  std::uint8_t* to = columns.data();
  const std::ptrdiff_t pitch = grid.cols();
  window.for_each_line(Axis::kVertical, [&](Cell first, int count) {
    const std::uint8_t* const from = &grid.digits()[grid.index(first)];
    for (int i = 0; i < count; ++i) *to++ = from[i * pitch];
  });
  return columns;
}

}  // namespace

void Tile::open(Lane* lanes, Distance first, const Target& target) {
  lanes_ = lanes;
  base_ = first + -kFirstLane;
  stride_ = stride_for(turned(window_).cols, target.lanes_per_vector);
  std::memset(lanes, kUnreached & 0xFF, target.lanes_for(turned(window_)) * sizeof(Lane));
  for (int lane = 0, col = 0; lane < target.lanes_per_vector; ++lane) {
    for (int place = lane; place < stride_; place += target.lanes_per_vector) {
      striped_[col++] = static_cast<std::uint8_t>(place);
    }
  }
}

/// Calls each(our lane, the neighbour's counted from our base) for the lanes that the two share.
/// It returns a gain or kUnreached. Then calls row_done(row, least gain) for each row that has one.
void Tile::compare_overlap(const Tile& neighbour, Direction direction, auto each,
                           auto row_done) const {
  const Window part = window_.common_part(neighbour.window_);
  const Axis leaving = crossing(direction);
  // A tile that is not open has an infinite base, so any lanes will stand for its own.
  const Tile& other = neighbour.is_open() ? neighbour : *this;
  const auto shift = static_cast<Lane>(neighbour.base_ - base_);
  const auto too_high = static_cast<Lane>(
      std::clamp<std::int64_t>(base_ + kUnreached - neighbour.base_, -kUnreached, kUnreached));
  const std::uint8_t* const our_places = &striped_[stored(part.corner).col];
  const std::uint8_t* const their_places = &other.striped_[other.stored(part.corner).col];
  Lane* const our_top = lanes_ + index(part.corner, leaving) - our_places[0];
  const Lane* const their_top = other.lanes_ + other.index(part.corner, leaving) - their_places[0];
  const auto [corner, rows, cols] = turned(part);
  for (int row = 0; row < rows; ++row) {
    Lane* const ours = our_top + 2 * row * stride_;
    const Lane* const theirs = their_top + 2 * row * other.stride_;
    Lane least = kUnreached;
    const auto compare = [&](Lane& our, Lane their) {
      const Lane given =
          each(our, their >= too_high ? kUnreached : static_cast<Lane>(their + shift));
      least = given < least ? given : least;
    };
    if (is_stored_row(leaving)) {
      // Tiles above each other have the same stripes, so this vectorises.
      for (int i = 0; i < stride_; ++i) compare(ours[i], theirs[i]);
    } else {
      for (int i = 0; i < cols; ++i) compare(ours[our_places[i]], theirs[their_places[i]]);
    }
    if (least != kUnreached) row_done(stored(part.corner).row + row, least);
  }
}

void Tile::copy_overlap(const Tile& neighbour, Direction direction) {
  if (neighbour.highest_ - base_ >= kOverflowing) has_overflowed_ = true;
  const auto copy = [](Lane& ours, Lane theirs) -> Lane {
    const Lane gain = theirs < ours ? theirs : kUnreached;
    ours = theirs < ours ? theirs : ours;
    return gain;
  };
  compare_overlap(neighbour, direction, copy,
                  [&](int row, Lane least) { note_lowered(row, least); });
}

Distance Tile::best_offer(const Tile& neighbour, Direction direction) const {
  const auto offer = [](Lane ours, Lane theirs) -> Lane {
    return ours < theirs ? ours : kUnreached;
  };
  Distance best = kInfinite;
  compare_overlap(neighbour, direction, offer, [&](int row, Lane least) {
    if (changed_[row]) best = std::min(best, base_ + least);
  });
  return best;
}

Settled Tile::settle(const Problem& problem, const Target& target, Lane* scratch) {
  if (lowest_ == kUnreached) return {true, 0, 0};
  const Grid& grid = problem.grid;
  const auto [corner, rows, cols] = turned(window_);
  const auto columns = is_transposed_ ? columns_of(grid, window_) : std::vector<std::uint8_t>();
  const std::span digits = is_transposed_ ? columns : grid.digits().subspan(grid.index(corner));
  const Settled settled =
      target.settle({problem.crucible, rows, cols, digits, is_transposed_ ? cols : grid.cols(),
                     lanes_, scratch, scratch + target.scratch_for(turned(window_)),
                     changed_.data(), stored(problem.trip.to), std::exchange(is_new_, false)});
  if (settled.highest >= kOverflowing) has_overflowed_ = true;
  highest_ = std::max(highest_, base_ + settled.highest);
  return settled;
}

Window Tile::changes() const {
  const auto first = std::find(changed_.begin(), changed_.end(), true) - changed_.begin();
  const auto end = changed_.rend() - std::find(changed_.rbegin(), changed_.rend(), true);
  const auto [corner, rows, cols] = turned(window_);
  return turned(Window{moved(corner, Direction::kDown, static_cast<int>(first)),
                       static_cast<int>(end - first), cols});
}

}  // namespace clumsy_crucible
