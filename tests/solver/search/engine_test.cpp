#include "solver/search/engine.hpp"

#include <atomic>
#include <thread>

#include "clumsy_crucible/solve.hpp"
#include "solver/puzzle/generate.hpp"
#include "solver/sweep/sweep.hpp"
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
  for (int i = 0; i < 200; ++i) {
    const Grid grid = random.grid_up_to(i % 10 == 0 ? 200 : 40);
    const Problem problem = random.problem(grid);
    const Grid flipped =
        make_grid(grid.cols(), grid.rows(), [&](Cell cell) { return grid[transposed(cell)]; });
    const Trip trip{transposed(problem.trip.from), transposed(problem.trip.to)};
    INFO(describe(problem));
    REQUIRE(least_heat_loss(flipped, problem.crucible, trip) ==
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
      CHECK(solution.states_settled < 300);
    }
  }
}

TEST_CASE("only a very long minimum run falls back to the plain search") {
  const Grid grid = generate({70, 90, Style::kMaze, 1});
  for (const int min_run : {2, kLongestSweptMinRun, kLongestSweptMinRun + 1}) {
    const Problem problem{grid, {min_run, Crucible::kNoLimit}, corner_to_corner(grid)};
    const Solution solution = solve(problem, {});
    CHECK(solution.sweep.value().gave_up.empty() == (min_run <= kLongestSweptMinRun));
    CHECK(solution.route.value().heat_loss == brute_force(problem));
  }
}

TEST_CASE("the plain search answers when the sweep overflows") {
  const Grid grid = filled(160, 160, 9);
  const Problem problem{grid, {58, 59}, {{0, 0}, {80, 81}}};
  const Solution solution = solve(problem, {});
  CHECK(!solution.sweep.value().gave_up.empty());
  CHECK(solution.route.value().heat_loss == brute_force(problem));
}

TEST_CASE("a large field of zeros is crossed in a line") {
  const Grid grid = filled(400, 400, 0);
  const Problem problem{grid, kPart2, corner_to_corner(grid)};
  const Solution solution = solve(problem, {.keep_moves = true});
  CHECK(solution.states_settled < 2000);
  CHECK(replay(problem, solution.route.value().moves) == 0);
}

TEST_CASE("both engines find the way out of a large field of zeros") {
  // The goal is behind a wall whose door is in the far corner, so the search wanders.
  const Grid grid =
      make_grid(300, 300, [](Cell cell) { return cell.col == 290 && cell.row > 3 ? 9 : 0; });
  for (const Crucible crucible : {kPart1, kPart2, Crucible(1, 280)}) {
    for (const Engine engine : {Engine::kAuto, Engine::kPlain}) {
      const Problem problem{grid, crucible, {{299, 0}, {299, 299}}};
      const Route route = solve(problem, {.engine = engine, .keep_moves = true}).route.value();
      CHECK(route.heat_loss == 0);
      CHECK(replay(problem, route.moves) == 0);
    }
  }
}

TEST_CASE("a queue that saves memory among ties still gives a best route") {
  Random random(16);
  for (int i = 0; i < 1000; ++i) {
    const Grid grid = random.grid_up_to(20);
    const Problem problem = random.problem(grid);
    const std::optional<CostToGo> guide = sweep(problem, {}).cost_to_go;
    const std::optional<HeatLoss> expected = brute_force(problem);
    INFO(describe(problem));
    for (const bool is_guided : {true, false}) {
      const CostToGo* const way = is_guided && guide ? &*guide : nullptr;
      const auto route = search(problem, {.guide = way, .keep_moves = true, .most_ties = 2}).route;
      REQUIRE(heat_loss_of(route) == expected);
      if (route) REQUIRE(replay(problem, route->moves) == expected);
    }
  }
}

TEST_CASE("a watcher sees every settled state, ending with the goal") {
  const Grid grid = input("example.txt");
  for (const Engine engine : {Engine::kAuto, Engine::kPlain}) {
    std::vector<SettledState> seen;
    const auto watch = [&](const SettledState& state) { seen.push_back(state); };
    const Solution solution =
        solve({grid, kPart1, corner_to_corner(grid)}, {.engine = engine, .on_settled = watch});
    REQUIRE(std::ssize(seen) == solution.states_settled);
    CHECK(seen.back().cell == Cell{12, 12});
    CHECK(seen.back().heat_loss == 102);
  }
}

TEST_CASE("the parts give the same routes side by side as one by one", "[threads]") {
  const Grid grid = generate({460, 700, Style::kPuzzle, 4});
  const Trip trip{{450, 3}, {20, 690}};
  const std::array crucibles{kPart1, kPart2};
  for (const int threads : {1, 2, 5}) {
    const std::thread::id caller = std::this_thread::get_id();
    std::atomic<bool> reported_elsewhere = false;
    const auto on_progress = [&](std::string_view, double) {
      if (std::this_thread::get_id() != caller) reported_elsewhere = true;
    };
    const std::vector<Solution> solutions =
        solve_each(grid, crucibles, trip,
                   {.keep_moves = true, .max_threads = threads, .on_progress = on_progress});
    REQUIRE(solutions.size() == 2);
    CHECK(solutions[0].route.value().moves == best_route(grid, kPart1, trip).value().moves);
    CHECK(solutions[1].route.value().moves == best_route(grid, kPart2, trip).value().moves);
    CHECK(!reported_elsewhere);
  }
}

TEST_CASE("a small grid starts no thread") {
  const Grid grid = input("generated.txt");
  CHECK(solve({grid, kPart1, corner_to_corner(grid)}, {.max_threads = 8}).sweep.value().threads ==
        1);
}

}  // namespace
}  // namespace clumsy_crucible::test
