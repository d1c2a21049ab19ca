#include "clumsy_crucible/solve.hpp"
#include "puzzle/generate.hpp"
#include "show/json.hpp"
#include "show/map.hpp"
#include "show/svg.hpp"
#include "support/catch.hpp"
#include "support/samples.hpp"

namespace clumsy_crucible::test {
namespace {

Report both_parts(const Grid& grid) {
  const Trip trip = corner_to_corner(grid);
  return {grid,
          trip,
          {{Part::kOne, kPart1, best_route(grid, kPart1, trip)},
           {Part::kTwo, kPart2, best_route(grid, kPart2, trip)}}};
}

const Grid kHook(3, 3, {1, 1, 1, 9, 9, 1, 9, 9, 1});

TEST_CASE("a map has an arrow in each cell entered, and the heat loss under it") {
  CHECK(to_map(both_parts(kHook), {}) == "1>>\n99v\n99v\nPart 1: 4\n");
  const Trip back{{2, 2}, {0, 0}};
  const Report own{kHook, back, {{std::nullopt, {2, 2}, best_route(kHook, {2, 2}, back)}}};
  CHECK(to_map(own, {}) == "<<^\n99^\n991\n4\n");
}

TEST_CASE("a map too wide for the terminal is drawn in panels") {
  CHECK(to_map(both_parts(kHook), {.width = 2}) ==
        "Columns 0 to 1\n1>\n99\n99\nColumns 2 to 2\n>\nv\nv\nPart 1: 4\n");
}

TEST_CASE("JSON has null for no route, no part and no limit") {
  CHECK(to_json(both_parts(kHook)) ==
        R"({"rows":3,"cols":3,"from":[0,0],"to":[2,2],"results":[)"
        R"({"part":1,"min_run":1,"max_run":3,"heat_loss":4,"moves":">>vv"},)"
        R"({"part":2,"min_run":4,"max_run":10,"heat_loss":null,"moves":null}]})"
        "\n");
  const Report own{kHook, {{1, 2}, {1, 2}}, {{std::nullopt, {2, Crucible::kNoLimit}, Route{}}}};
  CHECK(contains(to_json(own),
                 R"({"part":null,"min_run":2,"max_run":null,"heat_loss":0,"moves":""})"));
}

TEST_CASE("a small picture has digits, the route's corners and a legend") {
  const std::string svg = to_svg(both_parts(kHook));
  CHECK(contains(svg, ">9</text>"));
  CHECK(contains(svg, R"(points="20.0,20.0 100.0,20.0 100.0,100.0 ")"));
  CHECK(contains(svg, "Part 1, runs of 1 to 3 cells: heat loss 4"));
  CHECK(contains(svg, "Part 2, runs of 4 to 10 cells: no route"));
}

TEST_CASE("a picture of any grid is under 2 MB") {
  for (const Recipe recipe :
       {Recipe{600, 600, Style::kUniform, 1}, {5, 120'000, Style::kUniform, 1}}) {
    const Grid grid = generate(recipe);
    const std::string svg = to_svg(both_parts(grid));
    CHECK(svg.size() < 2'000'000);
    CHECK(contains(svg, "averaged in blocks"));
  }
}

}  // namespace
}  // namespace clumsy_crucible::test
