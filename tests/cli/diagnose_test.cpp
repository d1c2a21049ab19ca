#include "support/catch.hpp"
#include "support/shell.hpp"

namespace clumsy_crucible::test {
namespace {

TEST_CASE("explain exits 0 only for the right answer, and never gives it away") {
  const Shell sh;
  const std::string explain = "clumsy-crucible explain --part 1 inputs/example.txt --answer ";
  CHECK(sh(explain + "102") == Ran{0, "102 is right for part 1.\n", ""});
  for (const char* wrong : {"97", "97 --format json", "94", "3", "500", "none"}) {
    const Ran ran = sh(explain + wrong);
    CAPTURE(ran);
    CHECK(ran.exit_code == 1);
    CHECK(!contains(ran.out + ran.err, "102"));
  }
  const std::string nothing_fits = sh(explain + "3").out;
  CHECK(contains(nothing_fits, "No known mistake"));
  CHECK(contains(nothing_fits, "clumsy-crucible stress"));
}

TEST_CASE("explain's JSON has only exact matches under mistakes") {
  const Shell sh;
  const std::string explain = "clumsy-crucible explain --format json inputs/example.txt --part 2 ";
  CHECK(sh(explain + "--answer 94").out ==
        "{\"verdict\":\"right\",\"mistakes\":[],\"suspected\":[]}\n");
  CHECK(sh(explain + "--answer 87")
            .out.starts_with(R"({"verdict":"too-low","mistakes":[{"id":"min-run-too-short",)"));
  CHECK(sh(explain + "--answer 105")
            .out.starts_with(R"({"verdict":"too-high","mistakes":[],"suspected":[{"id":")"));
}

TEST_CASE("explain takes -1 for no route, and says when its evidence is weak") {
  const Shell sh;
  const std::string explain = "clumsy-crucible explain --part 1 --answer ";
  CHECK(sh(explain + "-1 inputs/example.txt") == sh(explain + "none inputs/example.txt"));
  CHECK(contains(sh(explain + "104 inputs/example.txt").out, "a match may be chance"));
}

TEST_CASE("explain says when a grid is too large to try every mistake", "[native][unsanitized]") {
  const Ran ran =
      Shell()("clumsy-crucible generate --size 1000 | clumsy-crucible explain --part 1 --answer 5");
  CHECK(contains(ran.out, "we tried fewer mistakes"));
}

TEST_CASE("check exits 0 only for a best route") {
  const Shell sh;
  const auto exit_code = [&](const std::string& route) {
    return sh("echo '" + route + "' | clumsy-crucible check --part 2 --route - inputs/example.txt")
        .exit_code;
  };
  CHECK(exit_code("R8 D4 R4 D8") == 0);
  CHECK(exit_code("R4 D4 R8 D8") == 1);
  CHECK(exit_code("R12 D12") == 1);
  CHECK(exit_code("Part 2: 94") == 2);
}

TEST_CASE("explain and check say what they lack") {
  const Shell sh;
  CHECK(sh.refuses("clumsy-crucible explain --answer 1", "--part is required"));
  CHECK(sh.refuses("clumsy-crucible explain --part 1", "--answer is required"));
  CHECK(sh.refuses("clumsy-crucible explain --part 1 --answer 1.5", "a whole number"));
  CHECK(sh.refuses(
      "clumsy-crucible generate --size 2001 | clumsy-crucible explain --part 1 --answer 1",
      "4 million cells"));
  CHECK(sh.refuses("clumsy-crucible check --route r", "check needs --part"));
  CHECK(sh.refuses("clumsy-crucible check --part 1 --route -", "both be on standard input"));
  CHECK(sh.refuses("echo R2X > r; clumsy-crucible check --part 1 --route r inputs/example.txt",
                   "r:1:3: "));
}

}  // namespace
}  // namespace clumsy_crucible::test
