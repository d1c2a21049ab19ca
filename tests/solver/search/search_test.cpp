#include "solver/search/search.hpp"

#include "support/catch.hpp"
#include "support/oracle.hpp"
#include "support/samples.hpp"

namespace clumsy_crucible::test {
namespace {

void require_agreement(const Problem& problem) {
  INFO(describe(problem));
  const std::optional<Route> route = search(problem, {.keep_moves = true}).route;
  REQUIRE(heat_loss_of(route) == brute_force(problem));
  if (route) REQUIRE(replay(problem, route->moves) == route->heat_loss);
}

TEST_CASE("the brute force gives the puzzle's answers") {
  const Grid first = input("example.txt");
  const Grid second = input("example2.txt");
  CHECK(brute_force({first, kPart1, corner_to_corner(first)}) == 102);
  CHECK(brute_force({first, kPart2, corner_to_corner(first)}) == 94);
  CHECK(brute_force({second, kPart1, corner_to_corner(second)}) == 59);
  CHECK(brute_force({second, kPart2, corner_to_corner(second)}) == 71);
}

TEST_CASE("the plain search agrees with the brute force, by a legal route") {
  Random random(2);
  for (int i = 0; i < 5000; ++i) require_agreement(random.problem(random.grid_up_to(14)));
}

TEST_CASE("the plain search is right when runs are long") {
  Random random(3);
  for (int i = 0; i < 60; ++i) {
    const Grid grid = random.grid(45, 60);
    const int min_run = random.between(14, 25);
    require_agreement({grid, {min_run, min_run + random.between(0, 20)}, random.trip(grid)});
  }
}

TEST_CASE("the plain search counts runs that pass 8 and 16 bits") {
  for (const int length : {127, 128, 129, 255, 256, 257, 65'535, 65'536, 65'537}) {
    // Any other way round loses more than one run along the zeros.
    const Grid grid = make_grid(2, length + 1, [](Cell cell) { return cell.row; });
    const auto heat_loss = [&](int max_run) {
      const Problem problem{grid, {1, max_run}, {{0, 0}, {0, length}}};
      const Route route = search(problem, {.keep_moves = true}).route.value();
      CHECK(replay(problem, route.moves) == route.heat_loss);
      return route.heat_loss;
    };
    CHECK(heat_loss(length) == 0);
    CHECK(heat_loss(length - 1) == 2);
  }
}

TEST_CASE("a search can begin in mid-run") {
  const Grid grid = filled(9, 12, 1);
  const auto rest = [&](Cell from, Run so_far) {
    const auto route = search({grid, kPart2, {from, {0, 11}}}, {.arrived_by = so_far}).route;
    return route ? route->heat_loss : -1;
  };
  CHECK(rest({0, 8}, {Direction::kRight, 7}) == 3);
  CHECK(rest({0, 10}, {Direction::kRight, 1}) == -1);
  CHECK(rest({0, 11}, {Direction::kRight, 4}) == 0);
  // Down 4, left 4, up 4, right 5.
  CHECK(rest({0, 10}, {Direction::kRight, 10}) == 17);
}

}  // namespace
}  // namespace clumsy_crucible::test
