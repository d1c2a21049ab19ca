#include "debugger/check/check.hpp"

#include "clumsy_crucible/solve.hpp"
#include "show/judgement.hpp"
#include "support/catch.hpp"
#include "support/oracle.hpp"
#include "support/samples.hpp"

namespace clumsy_crucible::test {
namespace {

std::string judged(const char* route, Crucible crucible = kPart1) {
  const Grid grid = parse_grid("11199\n99199\n99111\n99991\n99991\n").grid;
  const Problem problem{grid, crucible, corner_to_corner(grid)};
  return to_text(check_route(problem, route), problem);
}

Judgement judgement_of(const Problem& problem, const std::vector<Direction>& moves) {
  std::string arrows;
  for (const Direction move : moves) arrows += arrow(move);
  return check_route(problem, arrows).judgement;
}

/// Every list of up to `most` moves that stays on the grid and is a legal route.
std::vector<std::vector<Direction>> legal_routes(const Problem& problem, std::size_t most) {
  std::vector<std::pair<Cell, std::vector<Direction>>> walks{{problem.trip.from, {}}};
  std::vector<std::vector<Direction>> routes;
  while (!walks.empty()) {
    const auto [cell, moves] = walks.back();
    walks.pop_back();
    if (replay(problem, moves)) routes.push_back(moves);
    for (const Direction move : kDirections) {
      const bool reverses = !moves.empty() && moves.back() == opposite(move);
      if (moves.size() == most || reverses || !problem.grid.contains(moved(cell, move))) continue;
      walks.emplace_back(moved(cell, move), moves).second.push_back(move);
    }
  }
  return routes;
}

TEST_CASE("check names the first rule broken, with the step and the cell") {
  CHECK(contains(judged("R1 U1 L5"), "step 2, from 0,1 to -1,1, leaves the 5x5 grid"));
  CHECK(contains(judged("R2 L1"), "step 3, from 0,2 to 0,1, reverses"));
  CHECK(contains(judged("R2 R2 U1"), "step 4, from 0,3 to 0,4, makes a straight run of 4 cells"));
  CHECK(contains(judged("R3 D4", kPart2), "step 4, from 0,3 to 1,3, turns after a run of 3 cells"));
  CHECK(
      contains(judged("R3 D4 R1", {2, 4}), "step 8, from 4,3 to 4,4, stops after a run of 1 cell"));

  CHECK(contains(judged("R2 D1"), "it ends at 1,2 after step 3, but the goal is 4,4"));
  CHECK(contains(judged("0,0 0,1 0,3"), "step 2, from 0,1 to 0,3, is not a move to an adjacent"));
  CHECK(contains(judged("0,0 0,1 1,2"), "step 2, from 0,1 to 1,2, is not a move to an adjacent"));
  CHECK(contains(judged("3,2 4,2 4,3 4,4"), "it begins at 3,2, but the start is 0,0"));
  CHECK(judged("R2 D3 R2 D1") ==
        "Legal route, with heat loss 24. That is not the least.\n"
        "No best route is left after step 5, from 2,2 to 3,2.\n"
        "We read the route as R2 D3 R2 D1.\n");
}

TEST_CASE("any verdict but best shows the route as it was read") {
  CHECK(!contains(judged("R2 D2 R2 D2"), "We read"));
  CHECK(judged(">>v>>>").ends_with("We read the route as R2 D1 R3.\n"));
  CHECK(judged("0,0 0,1 0,3").ends_with(" as R1, and then a jump to 0,3.\n"));
  CHECK(judged("3,2 4,2 4,3 4,4").ends_with(" as D1 R2, from 3,2.\n"));
  CHECK(judged("><><><><><><><><><><><><><><>").ends_with(" R1 L1 and 9 more runs.\n"));
}

TEST_CASE("a user who writes x,y is given the bad step in that order too") {
  CHECK(contains(judged("x=0 y=0, x=3 y=0, x=3 y=4, x=4 y=4"),
                 "As x,y, like yours, that is from 3,3 to 3,4.\n"));
  CHECK(contains(judged("x=0 y=0, x=2 y=0, x=2 y=1"), "As x,y, like yours, that is 2,1.\n"));
  CHECK(!contains(judged("0,0 0,3 4,3 4,4"), "x,y"));
}

TEST_CASE("check and the replay agree on what is legal") {
  Random random(12);
  for (int i = 0; i < 3000; ++i) {
    const Grid grid = random.grid_up_to(10);
    const Problem problem = random.problem(grid);
    std::vector moves = best_route(grid, problem.crucible, problem.trip).value_or(Route{}).moves;
    const int last = static_cast<int>(moves.size()) - 1;
    if (last > 0 && i % 3 > 0)
      std::swap(moves[random.between(0, last)], moves[random.between(0, last)]);
    if (moves.empty()) continue;
    const Judgement judgement = judgement_of(problem, moves);
    const auto* const legal = std::get_if<LegalRoute>(&judgement);
    INFO(describe(problem));
    REQUIRE((legal ? std::optional(legal->heat_loss) : std::nullopt) == replay(problem, moves));
    if (legal) REQUIRE(!legal->losing_step == (legal->heat_loss == brute_force(problem)));
  }
}

TEST_CASE("the losing step is the first that leaves every best route") {
  Random random(13);
  for (unsigned i = 0; i < 12; ++i) {
    // With these digits no route of over 12 steps can be a best one.
    const Grid grid = make_grid(4, 4, [&](Cell) { return random.between(2, 4); });
    const Problem problem{grid, i % 2 == 0 ? Crucible(1, 2) : Crucible(2, 3),
                          corner_to_corner(grid)};
    const std::vector routes = legal_routes(problem, 12);
    const std::optional least = brute_force(problem);
    std::vector best = routes;
    std::erase_if(best, [&](const auto& moves) { return replay(problem, moves) != least; });
    for (const std::vector<Direction>& moves : routes) {
      if (replay(problem, moves) == least) continue;
      std::ptrdiff_t shared = 0;
      for (const std::vector<Direction>& other : best) {
        shared = std::max(shared, std::ranges::mismatch(moves, other).in1 - moves.begin());
      }
      const auto legal = std::get<LegalRoute>(judgement_of(problem, moves));
      REQUIRE(legal.losing_step.value().number == shared + 1);
    }
  }
}

}  // namespace
}  // namespace clumsy_crucible::test
