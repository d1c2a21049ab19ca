#include "stress/shrink.hpp"

#include <utility>

#include "diagnose/cut_down.hpp"
#include "puzzle/make_grid.hpp"

namespace clumsy_crucible {
namespace {

// 1 is the simplest digit, and 9 the next. No change goes the other way, so shrinking ends.
int to_one(int /*digit*/) { return 1; }
int to_one_or_nine(int digit) { return digit == 1 ? 1 : 9; }

}  // namespace

Grid shrink(Grid grid, const ShrinkOptions& options) {
  const auto fails = [&](const Grid& one) {
    return options.has_time() && options.still_fails(one);
  };
  // `first` and `count` go row by row.
  const auto try_digits = [&](std::size_t first, std::size_t count, int (*change)(int)) {
    if (!options.has_time()) return false;
    Grid plainer = make_grid(grid.rows(), grid.cols(), [&](Cell cell) {
      return grid.index(cell) - first < count ? change(grid[cell]) : grid[cell];
    });
    if (plainer == grid || !fails(plainer)) return false;
    grid = std::move(plainer);
    return true;
  };
  for (Grid before = grid;; before = grid) {
    grid = cut_down(grid, options.sizes, options.shapes == Shapes::kSquares, fails);
    const std::size_t cells = grid.digits().size();
    for (const std::size_t count : {cells, cells / grid.rows(), std::size_t{1}}) {
      for (std::size_t first = 0; first < cells; first += count) {
        if (!try_digits(first, count, to_one)) try_digits(first, count, to_one_or_nine);
      }
    }
    if (grid == before || !options.has_time()) return grid;
  }
}

}  // namespace clumsy_crucible
