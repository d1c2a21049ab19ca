#include "sweep/tile.hpp"

#include <algorithm>
#include <cstring>

namespace clumsy_crucible {
namespace {

/// The least of the offers that are below their lanes, or kUnreached. This vectorises.
Lane least_gain(const Lane* lanes, const Lane* offers, int count) {
  Lane least = kUnreached;
  for (int i = 0; i < count; ++i) {
    const Lane gain = offers[i] < lanes[i] ? offers[i] : kUnreached;
    least = gain < least ? gain : least;
  }
  return least;
}

/// The digits of `window`, column by column.
std::vector<std::uint8_t> columns_of(const Grid& grid, const Window& window) {
  constexpr int kSide = 16;
  const std::uint8_t* const from = &grid.digits()[grid.index(window.corner)];
  const std::ptrdiff_t pitch = grid.cols();
  const auto [corner, rows, cols] = window;
  std::vector<std::uint8_t> columns(std::size_t{1} * rows * cols);
  std::uint8_t* const to = columns.data();
  for (int row = 0; row < rows; row += kSide) {
    int col = 0;
    for (; row + kSide <= rows && col + kSide <= cols; col += kSide) {
      // Four perfect shuffles transpose a block, and compilers do them in vectors.
      std::array<std::uint8_t, 256> block, shuffled;
      for (int i = 0; i < kSide; ++i) {
        std::memcpy(&block[i * kSide], from + (row + i) * pitch + col, kSide);
      }
      for (int shuffle = 0; shuffle < 4; ++shuffle, block = shuffled) {
        for (int i = 0; i < 128; ++i)
          shuffled[2 * i] = block[i], shuffled[2 * i + 1] = block[i + 128];
      }
      for (int i = 0; i < kSide; ++i)
        std::memcpy(to + (col + i) * rows + row, &block[i * kSide], kSide);
    }
    for (; col < cols; ++col) {
      for (int i = row; i < std::min(row + kSide, window.rows); ++i)
        to[col * rows + i] = from[i * pitch + col];
    }
  }
  return columns;
}

}  // namespace

void Tile::open(Lane* lanes, bool is_transposed, Distance first, const Target& target) {
  lanes_ = lanes;
  is_transposed_ = is_transposed;
  base_ = first + -kFirstLane;
  stride_ = padded(turned(window_).cols);
  std::memset(lanes, kUnreached & 0xFF, lanes_for(turned(window_)) * sizeof(Lane));
  for (int lane = 0, col = 0; lane < target.lanes_per_vector; ++lane) {
    for (int place = lane; place < stride_; place += target.lanes_per_vector) {
      striped_[col++] = static_cast<std::uint8_t>(place);
    }
  }
}

void Tile::for_each_lane(Cell first, Axis along, int count, auto each) const {
  Lane* const lanes = lanes_ + index(first, along);
  const std::uint8_t* const places = &striped_[stored(first).col];
  const std::ptrdiff_t step = is_stored_row(along) ? 0 : 2 * stride_;
  const int origin = places[0];
#pragma GCC unroll 4
  for (int i = 0; i < count; ++i) each(i, step == 0 ? lanes[places[i] - origin] : lanes[i * step]);
}

/// The lanes for leaving some cells along the line that they lie on, counted from another base.
Tile::Line Tile::line(Cell first, Axis along, int count, Distance base) const {
  Line line;
  if (is_open()) {
    for_each_lane(first, along, count, [&](int i, Lane lane) { line[i] = lane; });
  } else {
    line.fill(kUnreached);
  }
  const auto shift = static_cast<Lane>(base_ - base);
  for (int i = 0; i < count; ++i) {
    line[i] = static_cast<Lane>(line[i] + (line[i] == kUnreached ? 0 : shift));
  }
  return line;
}

void Tile::copy_overlap(const Tile& neighbour, Direction direction) {
  if (neighbour.highest_ - base_ >= kOverflowing) has_overflowed_ = true;
  const Axis along = crossing(direction);
  window_.common_part(neighbour.window_).for_each_line(along, [&](Cell first, int count) {
    const Line theirs = neighbour.line(first, along, count, base_);
    const Line ours = line(first, along, count, base_);
    const Lane least = least_gain(ours.data(), theirs.data(), count);
    if (least == kUnreached) return;
    for_each_lane(first, along, count,
                  [&](int i, Lane& lane) { lane = std::min(ours[i], theirs[i]); });
    int row = stored(first).row;
    if (is_stored_row(along)) {
      changed_[row] = true;
    } else {
      for (int i = 0; i < count; ++i) changed_[i] |= theirs[i] < ours[i];
      row = static_cast<int>(std::find(theirs.begin(), theirs.end(), least) - theirs.begin());
    }
    if (least < lowest_) lowest_ = least, lowest_row_ = row;
  });
}

Distance Tile::best_offer(const Tile& neighbour, Direction direction) const {
  const Axis along = crossing(direction);
  Lane best = kUnreached;
  changes().common_part(neighbour.window_).for_each_line(along, [&](Cell first, int count) {
    const Line theirs = neighbour.line(first, along, count, base_);
    best =
        std::min(best, least_gain(theirs.data(), line(first, along, count, base_).data(), count));
  });
  return best == kUnreached ? kInfinite : base_ + best;
}

Settled Tile::settle(const Problem& problem, const Target& target, Lane* scratch) {
  if (lowest_ == kUnreached) return {true, kUnreached, 0};
  const Grid& grid = problem.grid;
  const auto [corner, rows, cols] = turned(window_);
  const auto columns = is_transposed_ ? columns_of(grid, window_) : std::vector<std::uint8_t>();
  const std::span digits = is_transposed_ ? columns : grid.digits().subspan(grid.index(corner));
  const Settled settled =
      target.settle({problem.crucible, rows, cols, digits, is_transposed_ ? cols : grid.cols(),
                     lanes_, scratch, changed_.data(), lowest_row_});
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
