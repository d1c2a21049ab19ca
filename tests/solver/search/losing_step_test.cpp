#include "solver/search/losing_step.hpp"

#include "clumsy_crucible/solve.hpp"
#include "solver/search/search.hpp"
#include "solver/sweep/sweep.hpp"
#include "support/catch.hpp"
#include "support/oracle.hpp"
#include "support/samples.hpp"

namespace clumsy_crucible::test {
namespace {

/// Runs the plain search after every move.
std::optional<std::size_t> losing_move_the_slow_way(const Problem& problem,
                                                    const std::vector<Direction>& moves) {
  HeatLoss left = brute_force(problem).value();
  Cell cell = problem.trip.from;
  Run run;
  for (std::size_t i = 0; i < moves.size(); ++i) {
    cell = moved(cell, moves[i]);
    run = {moves[i], moves[i] == run.direction ? run.length + 1 : 1};
    left -= problem.grid[cell];
    const Problem rest{problem.grid, problem.crucible, {cell, problem.trip.to}};
    if (heat_loss_of(search(rest, {.arrived_by = run}).route) != left) return i;
  }
  return std::nullopt;
}

/// The best route on another grid of the same size is legal on this one. Returns whether it lost.
bool require_right_losing_move(const Problem& problem, const Grid& other_grid) {
  const std::optional<Route> route = best_route(other_grid, problem.crucible, problem.trip);
  if (!route || !has_room_to_turn(problem)) return false;
  INFO(describe(problem));
  const Comparison comparison = compare_with_best(problem, route->moves);
  REQUIRE(comparison.least_heat_loss == brute_force(problem));
  REQUIRE(comparison.losing_move == losing_move_the_slow_way(problem, route->moves));
  return comparison.losing_move.has_value();
}

TEST_CASE("the losing move is the first after which no best route is left") {
  Random random(14);
  int lost = 0;
  for (int i = 0; i < 600; ++i) {
    const Grid grid = random.grid_up_to(i % 20 == 0 ? 40 : 14);
    lost += require_right_losing_move(random.problem(grid), random.grid(grid.rows(), grid.cols()));
  }
  CHECK(lost > 100);
}

TEST_CASE("the losing move is found without a sweep too") {
  Random random(15);
  int lost = 0;
  for (int i = 0; i < 8; ++i) {
    const Grid grid = random.grid(70, 72);
    const Problem problem{grid, {kLongestSweptMinRun + 1, 70}, corner_to_corner(grid)};
    lost += require_right_losing_move(problem, random.grid(70, 72));
  }
  CHECK(lost > 0);
}

}  // namespace
}  // namespace clumsy_crucible::test
