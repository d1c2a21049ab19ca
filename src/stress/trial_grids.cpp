#include "stress/trial_grids.hpp"

#include <algorithm>
#include <utility>

#include "clumsy_crucible/parse.hpp"
#include "diagnose/answer.hpp"
#include "puzzle/generate.hpp"
#include "puzzle/make_grid.hpp"

namespace clumsy_crucible {
namespace {

/// Mostly 5 to 12, which is small enough to debug by hand.
int side_of(int index) { return index % 5 == 4 ? 13 + index / 5 % 8 : kSmallestSide + index % 8; }

}  // namespace

bool has_both_routes(const Grid& grid) {
  return right_answer(grid, Part::kOne) && right_answer(grid, Part::kTwo);
}

Grid example_grid() {
  return parse_grid(R"(2413432311323
3215453535623
3255245654254
3446585845452
4546657867536
1438598798454
4457876987766
3637877979653
4654967986887
4564679986453
1224686865563
2546548887735
4322674655533)")
      .grid;
}

Grid plain_grid(GridSize size, int seed) {
  return generate({size.rows, size.cols, Style::kUniform, static_cast<std::uint64_t>(seed)});
}

Grid trial_grid(Part part, int index, Shapes shapes, SizeLimits sizes) {
  GridSize size{side_of(index), side_of(index)};
  if (shapes == Shapes::kAny && index % 2 == 1) {
    (index % 4 == 1 ? size.rows : size.cols) = side_of(index / 4);
  }
  if (!sizes.is_fixed) {
    size = {std::max(size.rows, sizes.smallest.rows), std::max(size.cols, sizes.smallest.cols)};
  } else if (index % 4 == 0) {
    size = sizes.smallest;
  }
  const Corner corner = index / 2 % 2 == 0 ? Corner::kStart : Corner::kGoal;
  return fitted(random_grid(part, size, index), sizes, corner);
}

std::vector<Grid> larger_grids(const std::optional<Grid>& own, SizeLimits sizes) {
  // A solver may have arrays that are just large enough for its owner's input.
  const bool has_real_input = own && !is_small(*own);
  const int largest_side = has_real_input ? std::min(own->rows(), own->cols()) : kRealSize.rows;
  std::vector<Grid> grids;
  // With 7s, 8s and 9s the heat loss passes 255 on the first, and 999 on the second.
  for (const int side : {30, 70}) {
    const Grid digits = plain_grid({side, side}, side);
    if (side > largest_side || !sizes.allow({side, side})) continue;
    grids.push_back(make_grid(side, side, [&](Cell cell) { return 7 + digits[cell] % 3; }));
  }
  if (own && has_both_routes(*own)) grids.push_back(*own);
  if (!has_real_input && sizes.allow(kRealSize)) {
    grids.push_back(generate({kRealSize.rows, kRealSize.cols, Style::kPuzzle, 1}));
  }
  std::ranges::stable_sort(grids, {}, [](const Grid& grid) { return grid.digits().size(); });
  return grids;
}

}  // namespace clumsy_crucible
