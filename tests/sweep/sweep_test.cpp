#include "sweep/sweep.hpp"

#include "puzzle/generate.hpp"
#include "search/engine.hpp"
#include "search/search.hpp"
#include "support/catch.hpp"
#include "support/oracle.hpp"
#include "support/samples.hpp"

namespace clumsy_crucible::test {
namespace {

constexpr int kSide = kLargestTileSide;

/// Returns the route, and fails if the sweep gave no guide.
std::optional<Route> require_guided_answer(const Problem& problem, const SweepOptions& options,
                                           std::optional<HeatLoss> expected) {
  CAPTURE(std::string(options.target.name), options.max_threads);
  const SweepResult swept = sweep(problem, options);
  REQUIRE(swept.cost_to_go);
  // A guided search that fails starts again with no guide, so see that each state is on course.
  const CostToGo& guide = *swept.cost_to_go;
  bool stayed_on_course = true;
  const auto watch = [&](const SettledState& state) {
    stayed_on_course &=
        state.heat_loss + guide.leaving(state.cell, crossing(state.direction)) == expected;
  };
  auto route = search(problem, {.guide = &guide, .keep_moves = true, .on_settled = watch}).route;
  REQUIRE(stayed_on_course);
  REQUIRE(heat_loss_of(route) == expected);
  if (!route) return route;
  REQUIRE(swept.cost_to_go->from_start() == expected);
  REQUIRE(replay(problem, route->moves) == expected);
  return route;
}

/// Holds every target to the plain search, and returns their answer.
std::optional<HeatLoss> require_same_as_plain(const Problem& problem) {
  INFO(describe(problem));
  const std::optional<HeatLoss> expected = heat_loss_of(search(problem, {}).route);
  for (const Target& target : supported_targets())
    require_guided_answer(problem, {target}, expected);
  return expected;
}

/// Holds the plain search and every target to the brute force.
void require_agreement(const Problem& problem) {
  if (!has_room_to_turn(problem)) return;
  INFO(describe(problem));
  REQUIRE(require_same_as_plain(problem) == brute_force(problem));
}

/// Expensive cells, crossed by a few cheap straight lines that reward long runs.
Grid with_roads(Random& random, int rows, int cols) {
  std::vector<bool> is_road(rows + cols);
  for (int road = 0; road < 12; ++road) is_road[random.between(0, rows + cols - 1)] = true;
  const int most = random.between(0, 2);
  return make_grid(rows, cols, [&](Cell cell) {
    return is_road[cell.row] || is_road[rows + cell.col] ? random.between(0, most)
                                                         : random.between(6, 9);
  });
}

/// Nines, with a corridor of zeros that goes down and up columns so far apart.
Grid corridor(int rows, int cols, int apart) {
  return make_grid(rows, cols, [&](Cell cell) {
    const int joining_row = cell.col / apart % 2 == 0 ? rows - 1 : 0;
    return cell.col % apart == 0 || cell.row == joining_row ? 0 : 9;
  });
}

TEST_CASE("every target is right on small grids") {
  Random random(6);
  for (int i = 0; i < 1500; ++i) require_agreement(random.problem(random.grid_up_to(20)));
}

TEST_CASE("every target is right either side of each lane boundary") {
  Random random(7);
  for (const int boundary : {8, 16, 32, 64, 96, 128, 160, 192, kSide}) {
    for (int cols = boundary - 1; cols <= boundary + 1; ++cols) {
      for (const Crucible crucible : {kPart1, kPart2, random.crucible()}) {
        const Grid grid = random.grid(random.between(6, 16), cols);
        require_same_as_plain({grid, crucible, corner_to_corner(grid)});
        require_agreement({grid, crucible, random.trip(grid)});
      }
    }
  }
}

TEST_CASE("every target is right either side of each tile boundary") {
  Random random(8);
  for (const Crucible crucible : {kPart1, kPart2, Crucible(2, 7), Crucible(12, 24)}) {
    for (const int boundary : {kSide, 2 * kSide - crucible.max_run()}) {
      for (int side = boundary - 1; side <= boundary + 1; ++side) {
        const int thin = crucible.min_run() + random.between(1, 9);
        for (const Grid& grid : {random.grid(side, thin), random.grid(thin, side)}) {
          require_same_as_plain({grid, crucible, corner_to_corner(grid)});
          const Problem problem{grid, crucible, random.trip(grid)};
          if (side == boundary + 1) require_agreement(problem);
        }
      }
    }
  }
}

TEST_CASE("a cost reaches the next tile even if nothing else in its row fell") {
  // No run fits sideways from the middle column, so only vertical costs change.
  const Grid grid = filled(2 * kSide - 10, 5, 1);
  for (int row = kSide - 20; row <= kSide + 10; ++row) {
    require_agreement({grid, kPart2, {{row, 2}, {row - 9, 2}}});
    require_agreement({grid, kPart2, {{row - 9, 2}, {row, 2}}});
  }
}

TEST_CASE("every target is right where four tiles meet") {
  Random random(9);
  for (const Style style : {Style::kPuzzle, Style::kUniform, Style::kMaze}) {
    const Grid grid = generate({230, 240, style, 1});
    require_same_as_plain({grid, kPart1, corner_to_corner(grid)});
    require_same_as_plain({grid, kPart2, {{229, 3}, {2, 230}}});
    require_same_as_plain({grid, random.crucible(), {{130, 135}, {105, 110}}});
  }
}

TEST_CASE("every target is right when runs are longer than the overlap") {
  Random random(11);
  for (int i = 0; i < 60; ++i) {
    const int min_run = random.between(1, 6);
    const int extra = std::array{13, 30, random.between(14, 500), 100'000}[i % 4];
    const int thin = min_run + random.between(1, 8);
    const int length = random.between(30, 900);
    const bool is_tall = random.between(0, 1) == 0;
    const Grid grid = with_roads(random, is_tall ? length : thin, is_tall ? thin : length);
    const Problem problem{grid, {min_run, min_run + extra}, random.trip(grid)};
    if (length < 300) {
      require_agreement(problem);
    } else {
      require_same_as_plain(problem);
    }
  }
}

TEST_CASE("every target is right when long runs cross many tiles") {
  Random random(12);
  for (const Crucible crucible : {Crucible(1, Crucible::kNoLimit), Crucible(4, 65),
                                  Crucible(2, 300), Crucible(kLongestSweptMinRun, 200)}) {
    for (const Grid& grid : {with_roads(random, 450, 460), generate({240, 450, Style::kMaze, 3})}) {
      require_same_as_plain({grid, crucible, random.trip(grid)});
    }
  }
}

TEST_CASE("every target is right when distances pass 16 bits") {
  for (const Grid& grid : {filled(5, 8000, 9), filled(8000, 5, 9)}) {
    for (const Crucible crucible : {kPart1, kPart2, Crucible(1, 1000)}) {
      REQUIRE(require_same_as_plain({grid, crucible, corner_to_corner(grid)}) > 65'535);
    }
  }
}

TEST_CASE("every target is right on a narrow grid, whose tiles are all transposed") {
  Random random(13);
  for (const int cols : {2, 7, 33}) {
    const Grid grid = random.grid(4200, cols);
    require_same_as_plain({grid, cols == 7 ? kPart2 : kPart1, {{4100, 0}, {9, cols - 1}}});
  }
}

TEST_CASE("every target notices when a tile's distances overflow") {
  // A pair of runs gains at most one cell, so a single tile holds very long routes.
  for (const Grid& grid : {filled(160, 160, 9), filled(160, 400, 9)}) {
    const Problem problem{grid, {58, 59}, {{0, 0}, {80, grid.cols() / 2 + 1}}};
    for (const Target& target : supported_targets()) {
      const SweepResult swept = sweep(problem, {target});
      CHECK(!swept.cost_to_go);
      CHECK(swept.stats.gave_up == "its distances overflowed");
    }
  }
}

TEST_CASE("every target is right when a tile takes too many passes for one visit") {
  const Grid grid = corridor(150, 200, 2);
  for (const Crucible crucible : {Crucible(1, 30), Crucible(1, Crucible::kNoLimit)}) {
    const Problem problem{grid, crucible, corner_to_corner(grid)};
    require_same_as_plain(problem);
  }
  const Problem problem{grid, {1, 1000}, corner_to_corner(grid)};
  for (const Target& target : supported_targets()) {
    CHECK(sweep(problem, {target}).stats.tile_visits == sweep(problem, {}).stats.tile_visits);
  }
  CHECK(sweep(problem, {}).stats.tile_visits > 1);
}

TEST_CASE("a minimum run of 16 does not overflow") {
  const Grid grid = filled(2 * kSide - 17, 2 * kSide - 17, 9);
  require_same_as_plain({grid, {16, 17}, corner_to_corner(grid)});
}

/// Returns what the rival was offered in the end, which decides a race.
std::int64_t require_same_on_threads(const Problem& problem) {
  INFO(describe(problem));
  const std::optional<HeatLoss> expected = heat_loss_of(search(problem, {}).route);
  const auto outcome = [&](int threads) {
    std::int64_t offered = 0;
    const auto rival = [&](std::int64_t states) { return offered = states, false; };
    const std::optional<Route> route =
        require_guided_answer(problem, {.max_threads = threads, .rival = rival}, expected);
    return std::pair(offered, route.value_or(Route{}).moves);
  };
  const auto on_one = outcome(1);
  CHECK((outcome(2) == on_one));
  CHECK((outcome(3) == on_one));
  return on_one.first;
}

TEST_CASE("threads change neither the answer, the route nor the work", "[threads]") {
  Random random(17);
  const int rows = 3 * kSide + 10;
  const int cols = 2 * kSide + 30;
  const Grid zeros = make_grid(rows, cols, [&](Cell cell) {
    return (cell.row / 90 + cell.col / 130) % 3 == 0 ? 0 : random.between(0, 9);
  });
  for (const Grid& grid : {generate({rows, cols, Style::kPuzzle, 2}),
                           generate({rows, cols, Style::kMaze, 2}), zeros}) {
    REQUIRE(sweep({grid, kPart1, corner_to_corner(grid)}, {.max_threads = 3}).stats.threads == 3);
    require_same_on_threads({grid, kPart1, corner_to_corner(grid)});
    require_same_on_threads({grid, kPart2, random.trip(grid)});
    require_same_on_threads({grid, {random.between(1, 20), 300}, random.trip(grid)});
  }
  const Grid winding = corridor(rows, cols, 16);
  const std::int64_t states =
      require_same_on_threads({winding, {1, 1000}, corner_to_corner(winding)});
  CHECK(states > rows * cols / 16);
}

TEST_CASE("the plain search wins the race where it is quicker, on any threads", "[threads]") {
  for (const Grid& grid : {corridor(700, 481, 4), filled(1100, 1100, 0)}) {
    const Problem problem{grid, {1, Crucible::kNoLimit}, corner_to_corner(grid)};
    const Route plain = search(problem, {.keep_moves = true}).route.value();
    for (const int threads : {1, 2, 3}) {
      const Solution solution = solve(problem, {.keep_moves = true, .max_threads = threads});
      CHECK(solution.sweep.value().gave_up == "the plain search finished first");
      CHECK(solution.route.value().heat_loss == plain.heat_loss);
      CHECK((solution.route.value().moves == plain.moves));
    }
  }
}

TEST_CASE("an ordinary grid gives the plain search little time") {
  for (const Style style : {Style::kPuzzle, Style::kUniform, Style::kMaze}) {
    const Grid grid = generate({900, 900, style, 4});
    for (const Crucible crucible : {kPart1, kPart2}) {
      std::int64_t offered = 0;
      const auto rival = [&](std::int64_t states) { return offered = states, false; };
      sweep({grid, crucible, corner_to_corner(grid)}, {.rival = rival});
      CHECK(offered < 900 * 900 / 100);
    }
  }
}

TEST_CASE("an exception from the progress callback stops every thread", "[threads]") {
  const Grid grid = filled(700, 700, 1);
  const auto stop = [](std::string_view, double) { throw std::runtime_error("stop"); };
  CHECK_THROWS_AS(
      sweep({grid, kPart1, corner_to_corner(grid)}, {.max_threads = 2, .on_progress = stop}),
      std::runtime_error);
}

}  // namespace
}  // namespace clumsy_crucible::test
