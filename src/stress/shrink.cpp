// Greedy, with the largest changes first: each try costs a run of the user's solver.

#include "stress/shrink.hpp"

#include <algorithm>
#include <utility>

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

class Shrinker {
 public:
  Shrinker(Grid grid, const ShrinkOptions& options) : grid_(std::move(grid)), options_(options) {}

  Grid run() {
    while (options_.has_time() && (cut_something() || simplify_digits())) {
    }
    return grid_;
  }

 private:
  bool cut_something() {
    const int longer_side = std::max(grid_.rows(), grid_.cols());
    for (int size = longer_side - options_.sizes.smallest.rows; size > 0; size /= 2) {
      // From the far edge, so that the first try keeps the top left corner.
      for (int back = size; back < longer_side + size; back += size) {
        const Band rows{std::max(grid_.rows() - back, 0), size};
        const Band cols{std::max(grid_.cols() - back, 0), size};
        if (try_cut(rows, cols)) return true;
        const bool is_cut = options_.shapes == Shapes::kAny
                                ? try_cut(rows, {}) || try_cut({}, cols)
                                : try_cut(rows, {grid_.cols() - size - cols.first, size});
        if (is_cut) return true;
      }
    }
    return false;
  }

  bool try_cut(Band rows, Band cols) {
    const GridSize size{grid_.rows() - rows.size, grid_.cols() - cols.size};
    if (!options_.sizes.allow(size) || !options_.has_time()) return false;
    return try_grid(make_grid(size.rows, size.cols, [&](Cell cell) {
      return grid_[{rows.source_of(cell.row), cols.source_of(cell.col)}];
    }));
  }

  /// 1 is the simplest digit, and 9 the next. No change goes the other way, so this ends.
  bool simplify_digits() {
    const Grid before = grid_;
    const auto one = [](int /*digit*/) { return 1; };
    const auto nine_unless_one = [](int digit) { return digit == 1 ? 1 : 9; };
    const int cells = grid_.rows() * grid_.cols();
    const auto nearer_of_one_and_nine = [](int digit) { return digit <= 5 ? 1 : 9; };
    if (!try_digits({0, cells}, one)) try_digits({0, cells}, nearer_of_one_and_nine);
    for (const int size : {grid_.cols(), 1}) {
      for (int first = 0; first < cells; first += size) {
        if (!try_digits({first, size}, one)) try_digits({first, size}, nine_unless_one);
      }
    }
    return grid_ != before;
  }

  /// `cells` counts row by row.
  bool try_digits(Band cells, int (*change)(int)) {
    return options_.has_time() && try_grid(make_grid(grid_.rows(), grid_.cols(), [&](Cell cell) {
             const int offset = static_cast<int>(grid_.index(cell)) - cells.first;
             return offset >= 0 && offset < cells.size ? change(grid_[cell]) : grid_[cell];
           }));
  }

  bool try_grid(Grid candidate) {
    if (candidate == grid_ || !has_both_routes(candidate) || !options_.still_fails(candidate)) {
      return false;
    }
    grid_ = std::move(candidate);
    return true;
  }

  Grid grid_;
  const ShrinkOptions& options_;
};

}  // namespace

Grid shrink(Grid grid, const ShrinkOptions& options) {
  return Shrinker(std::move(grid), options).run();
}

}  // namespace clumsy_crucible
