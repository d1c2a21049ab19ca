// Greedy, with the largest changes first: each try costs a run of the user's solver.

#include "debugger/diagnose/shrink.hpp"

#include <algorithm>
#include <utility>

#include "debugger/diagnose/answer.hpp"
#include "solver/puzzle/make_grid.hpp"

namespace clumsy_crucible {
namespace {

/// Some neighbouring rows, or columns.
struct Lines {
  int first = 0;
  int count = 0;

  /// Where a line of the grid without these lines stood before.
  int source_of(int line) const { return line < first ? line : line + count; }
};

struct Shrinker {
  Grid grid;
  const std::function<bool(const Grid&)>& still_fails;
  SizeLimits sizes;
  bool is_square = grid.rows() == grid.cols();

  bool try_grid(Grid simpler) {
    const bool has_both_routes =
        right_answer(simpler, Part::kOne) && right_answer(simpler, Part::kTwo);
    if (simpler == grid || !has_both_routes || !still_fails(simpler)) return false;
    grid = std::move(simpler);
    return true;
  }

  bool try_cut(Lines rows, Lines cols) {
    const GridSize size{grid.rows() - rows.count, grid.cols() - cols.count};
    const auto digit = [&](Cell cell) {
      return grid[{rows.source_of(cell.row), cols.source_of(cell.col)}];
    };
    return sizes.allow(size) && try_grid(make_grid(size.rows, size.cols, digit));
  }

  bool cut_something() {
    const int longer_side = std::max(grid.rows(), grid.cols());
    for (int count = longer_side - sizes.smallest.rows; count > 0; count /= 2) {
      // From the far edge, so that the first try keeps the top left corner.
      for (int back = count; back < longer_side + count; back += count) {
        const Lines rows{std::max(grid.rows() - back, 0), count};
        const Lines cols{std::max(grid.cols() - back, 0), count};
        const Lines mirrored{grid.cols() - count - cols.first, count};
        if (try_cut(rows, cols)) return true;
        if (is_square ? try_cut(rows, mirrored) : try_cut(rows, {}) || try_cut({}, cols))
          return true;
      }
    }
    return false;
  }

  /// Turns the cells from `first` up to `end`, row by row, into 9s: all at once, or else each half.
  void raise(std::size_t first, std::size_t end) {
    Grid raised = make_grid(grid.rows(), grid.cols(), [&](Cell cell) {
      return first <= grid.index(cell) && grid.index(cell) < end ? 9 : grid[cell];
    });
    if (raised == grid || try_grid(std::move(raised)) || end - first == 1) return;
    raise(first, (first + end) / 2);
    raise((first + end) / 2, end);
  }
};

}  // namespace

Grid shrink(Grid grid, const std::function<bool(const Grid&)>& still_fails, SizeLimits sizes) {
  Shrinker shrinker{std::move(grid), still_fails, sizes};
  try {
    while (shrinker.cut_something()) {
    }
    shrinker.raise(0, shrinker.grid.digits().size());
    return shrinker.grid;
  } catch (const NoMoreRuns&) {
    return shrinker.grid;
  }
}

}  // namespace clumsy_crucible
