#include "stress/trial_grids.hpp"

#include <algorithm>
#include <utility>

#include "clumsy_crucible/parse.hpp"
#include "diagnose/explain.hpp"
#include "puzzle/generate.hpp"
#include "puzzle/make_grid.hpp"

namespace clumsy_crucible {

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

std::vector<Grid> probe_grids() {
  return {make_grid(5, 5, [](Cell) { return 1; }), make_grid(6, 6, [](Cell) { return 9; })};
}

std::vector<Grid> specimen_grids(Part part) {
  std::vector<Grid> grids;
  for (const Mistake* mistake : mistakes_of(part)) {
    Grid grid = to_grid(mistake->specimen(part));
    if (std::ranges::count(grids, grid) == 0) grids.push_back(std::move(grid));
  }
  std::ranges::stable_sort(grids, {}, &Grid::rows);
  return grids;
}

Grid random_grid(int index, Shapes shapes) {
  constexpr int kSides = 16;
  constexpr int kGridsPerSide = 11;
  const int side = kSmallestSide + index / kGridsPerSide % kSides;
  const int other_side = kSmallestSide + index / 4 % kSides;
  const bool is_any = shapes == Shapes::kAny;
  const Recipe recipe{.rows = is_any && index % 4 == 1 ? other_side : side,
                      .cols = is_any && index % 4 == 3 ? other_side : side,
                      .style = index % 3 == 2 ? Style::kPuzzle : Style::kUniform,
                      .seed = static_cast<std::uint64_t>(index)};
  // Only a grid of 1s and 9s makes a long way round pay while it is small.
  const bool is_stark = index % 3 == 1;
  return make_grid(recipe.rows, recipe.cols, [&](Cell cell) {
    const int digit = digit_at(recipe, cell);
    return is_stark ? starkened(digit) : digit;
  });
}

}  // namespace clumsy_crucible
