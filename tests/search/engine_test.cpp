#include "search/engine.hpp"

#include "clumsy_crucible/solve.hpp"
#include "puzzle/generate.hpp"
#include "support/catch.hpp"
#include "support/oracle.hpp"
#include "support/samples.hpp"

namespace clumsy_crucible::test {
namespace {

TEST_CASE("the library refuses values that break its invariants") {
  CHECK_THROWS_AS(Crucible(0, 3), std::invalid_argument);
  CHECK_THROWS_AS(Crucible(4, 3), std::invalid_argument);
  CHECK_THROWS_AS(Grid(2, 2, {1, 2, 3}), std::invalid_argument);
  CHECK_THROWS_AS(Grid(0, 0, {}), std::invalid_argument);
  CHECK_THROWS_AS(Grid(1, 1, {10}), std::invalid_argument);
  CHECK_THROWS_AS(best_route(filled(2, 2, 1), kPart1, {{0, 0}, {2, 0}}), std::invalid_argument);
  CHECK_THROWS_AS(best_route(filled(2, 2, 1), kPart1, {{0, -1}, {1, 1}}), std::invalid_argument);
}

TEST_CASE("a transposed grid gives the same answer") {
  Random random(4);
  const auto flipped = [](Cell cell) { return Cell{cell.col, cell.row}; };
  for (int i = 0; i < 200; ++i) {
    const Grid grid = random.grid_up_to(i % 10 == 0 ? 200 : 40);
    const Problem problem = random.problem(grid);
    const Grid transposed =
        make_grid(grid.cols(), grid.rows(), [&](Cell cell) { return grid[flipped(cell)]; });
    const Trip trip{flipped(problem.trip.from), flipped(problem.trip.to)};
    INFO(describe(problem));
    REQUIRE(least_heat_loss(transposed, problem.crucible, trip) ==
            least_heat_loss(grid, problem.crucible, problem.trip));
  }
}

TEST_CASE("swapping start and goal changes the answer by the difference of their digits") {
  Random random(5);
  for (int i = 0; i < 200; ++i) {
    const Grid grid = random.grid_up_to(i % 10 == 0 ? 200 : 40);
    const Problem problem = random.problem(grid);
    const Trip trip = problem.trip;
    std::optional back = least_heat_loss(grid, problem.crucible, {trip.to, trip.from});
    if (back) *back += grid[trip.to] - grid[trip.from];
    INFO(describe(problem));
    REQUIRE(least_heat_loss(grid, problem.crucible, trip) == back);
  }
}

TEST_CASE("a real-sized grid never falls back to the plain engine") {
  for (unsigned seed = 0; seed < 20; ++seed) {
    const Grid grid = generate({141, 141, seed < 15 ? Style::kPuzzle : Style::kUniform, seed});
    for (const Crucible crucible : {kPart1, kPart2}) {
      const Solution solution = solve({grid, crucible, corner_to_corner(grid)}, {});
      CAPTURE(seed, crucible.min_run());
      CHECK(solution.sweep.value().gave_up.empty());
      CHECK(solution.sweep.value().width == LaneWidth::kNarrow);
      CHECK(solution.states_settled < 1000);
    }
  }
}

TEST_CASE("runs too long to sweep fall back to the plain search") {
  const Grid grid = generate({30, 90, Style::kMaze, 1});
  for (const int max_run : {kLongestSweptRun, kLongestSweptRun + 1, Crucible::kNoLimit}) {
    const Problem problem{grid, {2, max_run}, corner_to_corner(grid)};
    const Solution solution = solve(problem, {});
    CHECK(solution.sweep.value().gave_up.empty() == (max_run == kLongestSweptRun));
    CHECK(solution.route.value().heat_loss == brute_force(problem));
  }
}

TEST_CASE("a small grid starts no thread") {
  const Grid grid = input("generated.txt");
  CHECK(solve({grid, kPart1, corner_to_corner(grid)}, {.max_threads = 8}).sweep.value().threads ==
        1);
}

}  // namespace
}  // namespace clumsy_crucible::test
