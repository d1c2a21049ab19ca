#include "solver/puzzle/generate.hpp"

#include "clumsy_crucible/solve.hpp"
#include "solver/puzzle/geometry.hpp"
#include "support/catch.hpp"
#include "support/samples.hpp"

namespace clumsy_crucible::test {
namespace {

TEST_CASE("a recipe gives the grid that it has always given") {
  CHECK(generate({141, 141, Style::kPuzzle, 3}) == input("generated.txt"));
  CHECK(to_text(generate({5, 9, Style::kPuzzle, 7})) ==
        "333532543\n165458762\n274997765\n547795463\n144663312\n");
  CHECK(to_text(generate({5, 9, Style::kUniform, 7})) ==
        "765642998\n294128893\n392774769\n959793396\n286983635\n");
  CHECK(to_text(generate({5, 9, Style::kMaze, 7})) ==
        "090900000\n090999090\n000000090\n990909090\n000909090\n");
}

TEST_CASE("the best route on a puzzle grid goes round the middle") {
  const Grid grid = input("generated.txt");
  const Route route = best_route(grid, kPart1, corner_to_corner(grid)).value();
  for (Cell cell; const Direction move : route.moves) {
    cell = moved(cell, move);
    REQUIRE(std::abs(cell.row - 70) + std::abs(cell.col - 70) > 40);
  }
}

TEST_CASE("a maze has a corridor from corner to corner") {
  for (unsigned seed = 0; seed < 10; ++seed) {
    const Grid grid = generate({41, 61, Style::kMaze, seed});
    CHECK(least_heat_loss(grid, {1, Crucible::kNoLimit}, corner_to_corner(grid)) == 0);
  }
}

}  // namespace
}  // namespace clumsy_crucible::test
