#include "debugger/stress/grids.hpp"

#include <algorithm>
#include <functional>
#include <numeric>

#include "debugger/diagnose/answer.hpp"
#include "solver/puzzle/generate.hpp"
#include "solver/puzzle/make_grid.hpp"

namespace clumsy_crucible {
namespace {

/// Mostly 5 to 12, which is small enough to debug by hand.
int side_for(int index) { return index % 5 == 4 ? 13 + index / 5 % 8 : kSmallestSide + index % 8; }

}  // namespace

bool has_both_routes(const Grid& grid) {
  return right_answer(grid, Part::kOne) && right_answer(grid, Part::kTwo);
}

Grid trial_grid(Part part, int index, bool may_be_rectangle, SizeLimits sizes) {
  GridSize size{side_for(index), side_for(index)};
  if (may_be_rectangle && index % 2 == 1) {
    (index % 4 == 1 ? size.rows : size.cols) = side_for(index / 4);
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
    const Grid digits = generate({side, side, Style::kUniform, static_cast<std::uint64_t>(side)});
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

bool is_secret(const Grid& grid, Part part, const StressOptions& options) {
  const auto gives_away = [&](const std::optional<Grid>& input) {
    if (!input || is_small(*input)) return false;
    if (right_answer(grid, part) == right_answer(*input, part)) return true;
    const auto digits = grid.digits();
    return size_of(*input) == size_of(grid) &&
           2 * std::transform_reduce(digits.begin(), digits.end(), input->digits().begin(),
                                     std::size_t{0}, std::plus(), std::equal_to()) >
               digits.size();
  };
  if (grid == options.own_grid) return true;
  return !is_small(grid) && (gives_away(options.own_grid) || gives_away(options.saved_grid));
}

}  // namespace clumsy_crucible
