#include "sweep/sweep.hpp"

#include "puzzle/generate.hpp"
#include "search/search.hpp"
#include "support/catch.hpp"
#include "support/oracle.hpp"
#include "support/samples.hpp"
#include "sweep/tiles.hpp"

namespace clumsy_crucible::test {
namespace {

/// So that no test passes by falling back.
constexpr int kAmpleWork = 1'000'000;

SweepStats require_guided_answer(const Problem& problem, const SweepOptions& options,
                                 std::optional<HeatLoss> expected) {
  CAPTURE(std::string(options.target.name), static_cast<int>(options.first_width));
  const SweepResult swept = sweep(problem, options);
  REQUIRE(swept.cost_to_go);
  const auto route = search(problem, {.guide = &*swept.cost_to_go, .keep_moves = true}).route;
  REQUIRE(heat_loss_of(route) == expected);
  if (!route) return swept.stats;
  REQUIRE(swept.cost_to_go->from_start() == expected);
  REQUIRE(replay(problem, route->moves) == expected);
  return swept.stats;
}

/// Holds the plain search, and every target in both lane widths, to the brute force.
void require_agreement(const Problem& problem) {
  if (!has_room_to_turn(problem)) return;
  INFO(describe(problem));
  const std::optional<HeatLoss> expected = brute_force(problem);
  REQUIRE(heat_loss_of(search(problem, {}).route) == expected);
  for (const Target& target : supported_targets()) {
    for (const LaneWidth width : {LaneWidth::kNarrow, LaneWidth::kWide}) {
      require_guided_answer(problem, {target, width, 1, kAmpleWork}, expected);
    }
  }
}

Crucible limited(Crucible crucible) {
  return {crucible.min_run(), std::min(crucible.max_run(), 20)};
}

TEST_CASE("every target is right on small grids") {
  Random random(6);
  for (int i = 0; i < 1500; ++i) require_agreement(random.problem(random.grid_up_to(20)));
}

TEST_CASE("every target is right either side of each lane boundary") {
  Random random(7);
  for (const int boundary : {4, 8, 16, 32, 48, 64, 96, 128, 144, kTileSide}) {
    for (int cols = boundary - 1; cols <= boundary + 1; ++cols) {
      for (const Crucible crucible : {kPart1, kPart2, limited(random.crucible())}) {
        const Grid grid = random.grid(random.between(5, 45), cols);
        require_agreement({grid, crucible, corner_to_corner(grid)});
        require_agreement({grid, crucible, random.trip(grid)});
      }
    }
  }
}

TEST_CASE("every target is right either side of each tile boundary") {
  Random random(8);
  for (const Crucible crucible : {kPart1, kPart2, Crucible(2, 7), Crucible(12, kLongestSweptRun)}) {
    for (const int boundary : {kTileSide, 2 * kTileSide - crucible.max_run()}) {
      for (int side = boundary - 1; side <= boundary + 1; ++side) {
        const int thin = crucible.min_run() + random.between(1, 9);
        for (const Grid& grid : {random.grid(side, thin), random.grid(thin, side)}) {
          require_agreement({grid, crucible, corner_to_corner(grid)});
          require_agreement({grid, crucible, random.trip(grid)});
        }
      }
    }
  }
}

TEST_CASE("a cost reaches the next tile even if nothing else in its row fell") {
  // No run fits sideways from the middle column, so only vertical costs change.
  const Grid grid = filled(kTileSide + 20, 5, 1);
  for (int row = kTileSide - 20; row <= kTileSide; ++row) {
    require_agreement({grid, kPart2, {{row, 2}, {row - 9, 2}}});
    require_agreement({grid, kPart2, {{row - 9, 2}, {row, 2}}});
  }
}

TEST_CASE("every target is right where four tiles meet") {
  Random random(9);
  for (const Style style : {Style::kPuzzle, Style::kUniform, Style::kMaze}) {
    const Grid grid = generate({175, 190, style, 1});
    require_agreement({grid, kPart1, corner_to_corner(grid)});
    require_agreement({grid, kPart2, {{174, 3}, {2, 180}}});
    require_agreement({grid, limited(random.crucible()), {{165, 170}, {140, 150}}});
  }
}

TEST_CASE("every target is right when costs pass 16 bits") {
  for (const Grid& grid : {filled(5, 8000, 9), filled(8000, 5, 9)}) {
    for (const Crucible crucible : {kPart1, kPart2}) {
      const Problem problem{grid, crucible, corner_to_corner(grid)};
      const std::optional<HeatLoss> expected = heat_loss_of(search(problem, {}).route);
      REQUIRE(expected > 65'535);
      for (const Target& target : supported_targets()) {
        require_guided_answer(problem, {.target = target}, expected);
      }
    }
  }
}

TEST_CASE("costs that overflow narrow lanes are swept again in wide ones") {
  // A pair of runs gains at most one cell, so a single tile holds very long routes.
  for (const Grid& grid : {filled(kTileSide, kTileSide, 9), filled(kTileSide, 400, 9)}) {
    const Problem problem{grid, {58, 59}, {{0, 0}, {80, grid.cols() / 2 + 1}}};
    const std::optional<HeatLoss> expected = heat_loss_of(search(problem, {}).route);
    REQUIRE(expected > 40'000);
    const SweepStats stats =
        require_guided_answer(problem, {.work_per_cell = kAmpleWork}, expected);
    CHECK(stats.width == LaneWidth::kWide);
  }
}

TEST_CASE("a tile refuses costs that are too far from its base to store") {
  const Grid grid = filled(5, 2 * kTileSide, 1);
  const Tiling tiling(grid, 3);
  Tiles<std::int16_t> tiles(tiling);
  tiles.seed({0, kTileSide - 4}, 50'000);
  CHECK(tiles.share(0, 1, 50'000, 50'000));
  CHECK(!tiles.share(0, 1, 50'000, 90'000));
  CHECK(!tiles.share(0, 1, 30'000, 50'000));
}

TEST_CASE("a sweep over its budget gives no guide") {
  const Grid grid = generate({200, 200, Style::kMaze, 1});
  const SweepResult swept = sweep({grid, kPart1, corner_to_corner(grid)}, {.work_per_cell = 1});
  CHECK(!swept.cost_to_go);
  CHECK(swept.stats.gave_up == "it ran over its work budget");
}

TEST_CASE("threads do not change the answer", "[threads]") {
  Random random(10);
  for (const Style style : {Style::kPuzzle, Style::kMaze}) {
    const Grid grid = generate({800, 700, style, 2});
    for (const Problem& problem : {Problem{grid, kPart1, corner_to_corner(grid)},
                                   Problem{grid, kPart2, {{20, 650}, {400, 300}}}}) {
      const std::optional<HeatLoss> expected = heat_loss_of(search(problem, {}).route);
      for (const int threads : {1, 2, 3}) {
        const SweepOptions options{.max_threads = threads, .work_per_cell = kAmpleWork};
        CHECK(require_guided_answer(problem, options, expected).threads == threads);
      }
    }
  }
}

}  // namespace
}  // namespace clumsy_crucible::test
