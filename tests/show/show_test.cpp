#include "clumsy_crucible/solve.hpp"
#include "show/json.hpp"
#include "show/map.hpp"
#include "show/reports.hpp"
#include "support/catch.hpp"
#include "support/samples.hpp"

namespace clumsy_crucible::test {
namespace {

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

}  // namespace
}  // namespace clumsy_crucible::test
