#include "support/catch.hpp"
#include "support/shell.hpp"

namespace clumsy_crucible::test {
namespace {

Ran check_on_stairs(const std::string& route, const std::string& options = "") {
  return Shell()("printf '1199\\n9119\\n9911\\n9991\\n' > grid; echo '" + route +
                 "' > route; clumsy-crucible check --part 1 --route route grid " + options);
}

TEST_CASE("check offers --cells on standard error, and obeys it") {
  const std::string xy = "[(0,0),(1,0),(1,1),(2,1),(2,2),(3,2),(3,3)]";
  const Ran by_default = check_on_stairs(xy);
  CHECK(by_default.exit_code == 1);
  CHECK(by_default.out.starts_with("Legal route, with heat loss 30."));
  CHECK(by_default.err.starts_with("route:1:3: note: "));
  CHECK(by_default.err.ends_with("add --cells x,y\n"));
  CHECK(check_on_stairs(xy, "--cells x,y") ==
        Ran{0, "Legal route, with heat loss 6. That is the least.\n", ""});
}

TEST_CASE("check says when the text shows another order than --cells") {
  const Ran ran = check_on_stairs("(0,1) R (1,1) D (1,2) R (2,2) D (2,3) R (3,3) D", "--cells x,y");
  CHECK(ran.exit_code == 1);
  CHECK(contains(
      ran.out,
      "from 0,0 to 1,0.\nCells here are row,col. As x,y, like yours, that is from 0,0 to 0,1."));
  CHECK(ran.err.ends_with("the row comes first; to read it that way, leave out --cells\n"));
}

TEST_CASE("check refuses what it cannot explain, and asks for a list of cells") {
  for (const char* route : {"", "1R1L1R1L1R1", "forward 1 turn right forward 1 turn left"}) {
    const Ran ran = check_on_stairs(route);
    CHECK(ran.exit_code == 2);
    CHECK(ran.out.empty());
    CHECK(contains(ran.err, "print the route as a list of cells"));
  }
}

TEST_CASE("check says when the printed total is not the route's heat loss") {
  const Ran ran = check_on_stairs(">v>v>v heat loss: 7");
  CHECK(ran.exit_code == 0);
  CHECK(ran.out.ends_with("The route loses 6, not the 7 in your output, so that sum is wrong.\n"));
  CHECK(contains(ran.err, "route:1:19: note: this is not the route's heat loss"));
}

TEST_CASE("check draws the route, and marks its first bad step") {
  CHECK(check_on_stairs(">v>v>v", "--format map").out.starts_with("1>99\n9v>9\n99v>\n999v\nLegal"));
  CHECK(check_on_stairs(">vv>>v", "--format map").out.starts_with("1>99\n9v19\n9X>>\n999v\nLegal"));
  CHECK(check_on_stairs(">>^", "--format map").out.starts_with("1>X9\n9119\n9911\n9991\nIllegal"));
}

TEST_CASE("check's JSON has the verdict, the bad step and the notes") {
  CHECK(check_on_stairs(">v>v>v 6", "--format json")
            .out.starts_with(
                R"({"verdict":"best","heat_loss":6,"broken_rule":null,"bad_step":null,)"
                R"("moves":">v>v>v","message":"Legal route, with heat loss 6. That is the )"
                R"(least.\n","notes":[{"id":"number-is-not-count","line":1,"column":8,)"));
  CHECK(check_on_stairs("R2 L1", "--format json")
            .out.starts_with(R"({"verdict":"illegal","heat_loss":null,"broken_rule":"reverses",)"
                             R"("bad_step":{"number":3,"from":[0,2],"to":[0,1]},"moves":">><",)"));
}

TEST_CASE("check reads our own output for both parts of a full-size grid") {
  const Shell sh;
  for (const std::string format : {"map", "json"}) {
    sh("clumsy-crucible inputs/generated.txt --format " + format + " > route");
    const std::string check = "clumsy-crucible check --route route inputs/generated.txt --part ";
    CHECK(sh(check + "1").out == "Legal route, with heat loss 617. That is the least.\n");
    CHECK(sh(check + "2").out == "Legal route, with heat loss 741. That is the least.\n");
  }
}

}  // namespace
}  // namespace clumsy_crucible::test
