#include "solver/sweep/sweep.hpp"

#include "solver/puzzle/generate.hpp"
#include "solver/search/search.hpp"
#include "support/catch.hpp"
#include "support/oracle.hpp"
#include "support/samples.hpp"

namespace clumsy_crucible::test {
namespace {

constexpr int kSide = kLargestTileSide;
/// Above every real heat loss.
constexpr HeatLoss kNever = 1'000'000'000;

struct Guided {
  std::optional<Route> route;
  SweepStats stats;
};

/// Fails if the sweep gives no guide.
Guided require_guided_answer(const Problem& problem, const SweepOptions& options,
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
  auto route =
      search(problem,
             {.guide = &guide, .keep_moves = true, .most_ties = SIZE_MAX, .on_settled = watch})
          .route;
  REQUIRE(stayed_on_course);
  REQUIRE(heat_loss_of(route) == expected);
  if (!route) return {route, swept.stats};
  REQUIRE(swept.cost_to_go->from_start() == expected);
  REQUIRE(replay(problem, route->moves) == expected);
  return {route, swept.stats};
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

/// Nines, with a corridor of zeros that goes down and up.
Grid corridor(int rows, int cols, int width, int apart) {
  return make_grid(rows, cols, [&](Cell cell) {
    const int from_bend = cell.col / apart % 2 == 0 ? rows - 1 - cell.row : cell.row;
    return cell.col % apart < width || from_bend < width ? 0 : 9;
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

/// The least heat still to lose by a run along `axis`, going by the sweep's result where it ends.
HeatLoss best_run_from(Cell cell, Axis axis, const Problem& problem, const CostToGo& guide) {
  HeatLoss best = cell == problem.trip.to ? 0 : kNever;
  for (const Direction direction : kDirections) {
    if (axis_of(direction) != axis) continue;
    const int longest =
        std::min(problem.crucible.max_run(), room_ahead(problem.grid, cell, direction));
    for (int length = 1, heat = 0; length <= longest; ++length) {
      const Cell end = moved(cell, direction, length);
      heat += problem.grid[end];
      if (length >= problem.crucible.min_run())
        best = std::min(best, heat + guide.leaving(end, other(axis)));
    }
  }
  return best;
}

TEST_CASE("every target makes every cell of a tile exact, whatever its height and width") {
  Random random(10);
  const std::array sides{5, 15, 31, 33, 47, 48, 49, 128, 129, 141, 144, 145, 209, kSide};
  for (int i = 0; i < 3 * std::ssize(sides); ++i) {
    const int rows = sides[i / 3];
    const int cols = sides[random.between(0, sides.size() - 1)];
    // With no zeros, only the true numbers can agree with their neighbours.
    const Grid grid = make_grid(rows, cols, [&](Cell) { return random.between(1, 9); });
    const Problem problem{grid, std::array{kPart1, kPart2, Crucible(2, 21)}[i % 3],
                          random.trip(grid)};
    for (const Target& target : supported_targets()) {
      CAPTURE(rows, cols, i, std::string(target.name));
      const CostToGo guide = sweep(problem, {target}).cost_to_go.value();
      int wrong = 0;
      for (int place = 0; place < 2 * rows * cols; ++place) {
        const Cell cell{place / 2 / cols, place / 2 % cols};
        const auto axis = static_cast<Axis>(place % 2);
        wrong += std::min(guide.leaving(cell, axis), kNever) !=
                 best_run_from(cell, axis, problem, guide);
      }
      REQUIRE(wrong == 0);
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
    for (const Grid& grid : {with_roads(random, 450, 300), generate({240, 450, Style::kMaze, 3})}) {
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
  // Along a row of this corridor, part 1's crucible must go up and down every few cells.
  const Grid upright = corridor(220, 220, 2, 4);
  const Grid grid = make_grid(220, 220, [&](Cell cell) { return upright[transposed(cell)]; });
  const Problem problem{grid, kPart1, corner_to_corner(grid)};
  require_same_as_plain(problem);
  for (const Target& target : supported_targets())
    CHECK(sweep(problem, {target}).stats.tile_visits > 1);
}

TEST_CASE("a minimum run of 16 does not overflow") {
  const Grid grid = filled(2 * kSide - 17, 2 * kSide - 17, 9);
  require_same_as_plain({grid, {16, 17}, corner_to_corner(grid)});
}

void require_same_on_threads(const Problem& problem) {
  INFO(describe(problem));
  const std::optional<HeatLoss> expected = heat_loss_of(search(problem, {}).route);
  const auto outcome = [&](int threads) {
    const auto [route, stats] = require_guided_answer(problem, {.max_threads = threads}, expected);
    REQUIRE(stats.threads == threads);
    return std::pair(stats.tile_visits, route.value_or(Route{}).moves);
  };
  const auto on_one = outcome(1);
  CHECK((outcome(2) == on_one));
  CHECK((outcome(3) == on_one));
}

TEST_CASE("threads change neither the answer, the route nor the visits", "[threads]") {
  Random random(17);
  const int rows = 3 * kSide + 10;
  const int cols = 2 * kSide + 10;
  const Grid puzzle = generate({rows, cols, Style::kPuzzle, 2});
  require_same_on_threads({puzzle, kPart1, corner_to_corner(puzzle)});
  require_same_on_threads({puzzle, {20, 300}, {{670, 9}, {0, 400}}});
  const Grid maze = generate({rows, cols, Style::kMaze, 2});
  require_same_on_threads({maze, {1, Crucible::kNoLimit}, corner_to_corner(maze)});
  const Grid fields = make_grid(rows, cols, [&](Cell cell) {
    return (cell.row / 90 + cell.col / 130) % 3 == 0 ? 0 : random.between(0, 9);
  });
  require_same_on_threads({fields, kPart2, {{20, 450}, {600, 30}}});
  const Grid winding = corridor(rows, cols, 1, 4);
  require_same_on_threads({winding, {1, 1000}, corner_to_corner(winding)});
}

TEST_CASE("a winding corridor takes few visits, even with some costly cells in it") {
  Random random(18);
  for (const Crucible crucible : {kPart1, Crucible(1, Crucible::kNoLimit), Crucible(2, 40)}) {
    const Grid clean = corridor(2 * kSide, 2 * kSide, crucible.min_run() + 1, 8);
    const Grid grid = make_grid(clean.rows(), clean.cols(), [&](Cell cell) {
      const Cell from = crucible == kPart1 ? transposed(cell) : cell;
      return random.between(0, 300) == 0 ? random.between(1, 9) : clean[from];
    });
    const Problem problem{grid, crucible, corner_to_corner(grid)};
    const std::optional<HeatLoss> expected = heat_loss_of(search(problem, {}).route);
    // The corridor goes from one tile to another over a hundred times.
    CHECK(require_guided_answer(problem, {}, expected).stats.tile_visits < 100);
  }
}

TEST_CASE("the sweep gives up on a corridor that its search cannot follow") {
  // A nine and a three in a row stop the corridor search, but cost less than the walls.
  const Grid clean = corridor(700, 440, 1, 4);
  const Grid grid = make_grid(700, 440, [&](Cell cell) {
    return std::max(clean[cell], cell.row == 350 ? 9 : cell.row == 351 ? 3 : 0);
  });
  const SweepResult swept = sweep({grid, {1, Crucible::kNoLimit}, corner_to_corner(grid)}, {});
  CHECK(!swept.cost_to_go);
  CHECK(swept.stats.gave_up == "the routes wind too much");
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
