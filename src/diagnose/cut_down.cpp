// Greedy, with the largest cuts first: each try costs a run of the user's solver.

#include "diagnose/cut_down.hpp"

#include <algorithm>
#include <utility>

#include "diagnose/rule_search.hpp"
#include "puzzle/make_grid.hpp"

namespace clumsy_crucible {
namespace {

/// Some neighbouring rows, or columns.
struct Band {
  int first = 0;
  int size = 0;

  /// Where a line of the grid without this band stood before.
  int source_of(int line) const { return line < first ? line : line + size; }
};

}  // namespace

Grid cut_down(Grid grid, SizeLimits sizes, bool keeps_shape,
              const std::function<bool(const Grid&)>& still_fails) {
  const auto try_cut = [&](Band rows, Band cols) {
    const GridSize size{grid.rows() - rows.size, grid.cols() - cols.size};
    if (!sizes.allow(size)) return false;
    Grid smaller = make_grid(size.rows, size.cols, [&](Cell cell) {
      return grid[{rows.source_of(cell.row), cols.source_of(cell.col)}];
    });
    const bool is_fair = right_answer(smaller, Part::kOne) && right_answer(smaller, Part::kTwo);
    if (!is_fair || !still_fails(smaller)) return false;
    grid = std::move(smaller);
    return true;
  };
  const auto cut_something = [&] {
    const int longer_side = std::max(grid.rows(), grid.cols());
    for (int size = longer_side - sizes.smallest.rows; size > 0; size /= 2) {
      // From the far edge, so that the first try keeps the top left corner.
      for (int back = size; back < longer_side + size; back += size) {
        const Band rows{std::max(grid.rows() - back, 0), size};
        const Band cols{std::max(grid.cols() - back, 0), size};
        if (try_cut(rows, cols)) return true;
        const bool is_cut = keeps_shape ? try_cut(rows, {grid.cols() - size - cols.first, size})
                                        : try_cut(rows, {}) || try_cut({}, cols);
        if (is_cut) return true;
      }
    }
    return false;
  };
  while (cut_something()) {
  }
  return grid;
}

}  // namespace clumsy_crucible
