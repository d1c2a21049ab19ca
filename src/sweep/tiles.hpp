#pragma once

#include <algorithm>
#include <mutex>
#include <optional>
#include <utility>
#include <vector>

#include "sweep/cost_to_go.hpp"
#include "sweep/kernel.hpp"
#include "sweep/tile_queue.hpp"

namespace clumsy_crucible {

/// The costs while they are being swept. A cell where tiles overlap has a copy in each of them.
template <class Lane>
class Tiles {
 public:
  using Range = LaneRange<Lane>;

  explicit Tiles(const Tiling& tiling)
      : tiling_(tiling),
        costs_(Buffer<Lane>::uninitialised(tiling.total_costs())),
        bases_(tiling.count(), kInfinite),
        changed_(tiling.count()),
        mutexes_(tiling.count()) {}

  Lane* costs(int tile) const { return costs_.data() + tiling_.offset(tile); }
  Cost base(int tile) const { return bases_[tile]; }
  RowFlags& changed(int tile) { return changed_[tile]; }

  /// The cost of a cell, whichever way it is left.
  Cost cost_at(int tile, Cell cell) const {
    const Window window = tiling_.window(tile);
    const Lane lane = std::min(costs(tile)[window.index(cell, Axis::kHorizontal)],
                               costs(tile)[window.index(cell, Axis::kVertical)]);
    return lane == Range::kUnreached ? kInfinite : bases_[tile] + lane;
  }

  TileQueue::News seed(Cell goal, Cost cost) {
    const int tile = tiling_.tile_at(goal);
    const Window window = tiling_.window(tile);
    open(tile, cost);
    costs(tile)[window.index(goal, Axis::kHorizontal)] = Range::kFirst;
    costs(tile)[window.index(goal, Axis::kVertical)] = Range::kFirst;
    changed_[tile][goal.row - window.corner.row] = true;
    return {tile, cost, goal.row - window.corner.row};
  }

  /// Copies to a neighbour the costs on which `tile` has just improved, all of them from `lowest`
  /// to `highest`. Gives news of kInfinite if there are none, and nothing if they might not fit.
  std::optional<TileQueue::News> share(int tile, int neighbour, Cost lowest, Cost highest) {
    // Nobody is visiting the neighbour, but the tile beyond it may be sharing too.
    const std::scoped_lock lock(mutexes_[neighbour]);
    if (bases_[neighbour] == kInfinite) open(neighbour, lowest);
    const Cost base = bases_[neighbour];
    if (lowest - base <= Range::kTooLow || highest - base >= Range::kTooHigh) return std::nullopt;

    const Window ours = tiling_.window(tile);
    const Window theirs = tiling_.window(neighbour);
    const Window common = overlap(ours, theirs);
    const Lane* const from = costs(tile);
    Lane* const to = costs(neighbour);
    TileQueue::News news{neighbour, kInfinite, 0};
    for (Cell cell = common.corner; cell.row < common.corner.row + common.rows; ++cell.row) {
      if (!changed_[tile][cell.row - ours.corner.row]) continue;
      for (const Axis axis : {Axis::kHorizontal, Axis::kVertical}) {
        const Cost least = lower(to + theirs.index(cell, axis), from + ours.index(cell, axis),
                                 common.cols, bases_[tile] - base);
        if (least == kInfinite) continue;
        const int row = cell.row - theirs.corner.row;
        changed_[neighbour][row] = true;
        if (base + least < news.lowest) news = {neighbour, base + least, row};
      }
    }
    return news;
  }

  CostToGo finish(const Problem& problem) && {
    return CostToGo(problem, tiling_, std::move(costs_), bases_);
  }

 private:
  void open(int tile, Cost first_cost) {
    bases_[tile] = first_cost - Range::kFirst;
    const Window window = tiling_.window(tile);
    Lane* const first_line = costs(tile);
    std::fill_n(first_line, window.stride(), Range::kPadding);
    std::fill_n(first_line, window.cols, Range::kUnreached);
    for (int line = 1; line < 2 * window.rows; ++line) {
      std::copy_n(first_line, window.stride(), first_line + line * window.stride());
    }
  }

  static Window overlap(const Window& a, const Window& b) {
    const Cell corner{std::max(a.corner.row, b.corner.row), std::max(a.corner.col, b.corner.col)};
    return {corner, std::min(a.corner.row + a.rows, b.corner.row + b.rows) - corner.row,
            std::min(a.corner.col + a.cols, b.corner.col + b.cols) - corner.col};
  }

  /// Returns the lowest lane written, or kInfinite.
  static Cost lower(Lane* to, const Lane* from, int size, Cost shift) {
    Cost least = kInfinite;
    for (int i = 0; i < size; ++i) {
      const Cost cost = from[i] + shift;
      if (cost >= to[i] || from[i] == Range::kUnreached) continue;
      to[i] = static_cast<Lane>(cost);
      least = std::min(least, cost);
    }
    return least;
  }

  const Tiling& tiling_;
  Buffer<Lane> costs_;
  std::vector<Cost> bases_;
  std::vector<RowFlags> changed_;
  std::vector<std::mutex> mutexes_;
};

}  // namespace clumsy_crucible
