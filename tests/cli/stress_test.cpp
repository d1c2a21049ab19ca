// What `stress` concludes. process_test.cpp has how it starts and ends a solver.

#include <fmt/format.h>

#include <algorithm>

#include "clumsy_crucible/parse.hpp"
#include "support/catch.hpp"
#include "support/faulty_solver.hpp"
#include "support/shell.hpp"

namespace clumsy_crucible::test {
namespace {

void require_caught(const std::string& id, int part) {
  const Ran ran =
      Shell()(fmt::format("clumsy-crucible stress --part {} -- faulty-solver {} {{}}", part, id));
  CAPTURE(id, part, ran);
  REQUIRE(ran.exit_code == 1);
  CHECK(contains(ran.err, "The cause is confirmed"));
  for (const Fault& fault : kFaults) {
    CHECK(contains(ran.err, fmt::format("\n{}\n", fault.id)) == contains(id, fault.id));
  }
  CHECK(solve_with_faults(ran.out, part, id) != solve_with_faults(ran.out, part, ""));
  const Grid grid = parse_grid(ran.out).grid;
  CHECK(grid.rows() == grid.cols());
  CHECK(grid.rows() <= 12);
  CHECK(std::ranges::count(ran.out, '1') > std::ssize(grid.digits()) / 2);
}

/// Runs tests/solvers/solver.py, whose owner's input is 30 a side.
Ran stress_python(const std::string& options, const std::string& habits) {
  return Shell()(
      fmt::format("cp '{}/tests/solvers/solver.py' .; clumsy-crucible generate --size 30 > "
                  "input.txt; clumsy-crucible stress --part 1 --input input.txt {} -- "
                  "python3 solver.py {}",
                  SOURCE_DIR, options, habits));
}

TEST_CASE("stress catches, shrinks and names each mistake in part 1", "[native][unsanitized]") {
  for (const Fault& fault : kFaults) {
    if (fault.affects_part_1) require_caught(fault.id, 1);
  }
}

TEST_CASE("stress catches, shrinks and names each mistake in part 2", "[native][unsanitized]") {
  for (const Fault& fault : kFaults) require_caught(fault.id, 2);
}

TEST_CASE("stress names two or three mistakes that are made together", "[native]") {
  require_caught("starts-east-only+counts-start-cell", 2);
  require_caught("starts-east-only+start-counts-as-step+pays-for-cell-left", 2);
}

TEST_CASE("a harmless habit is not named as a second mistake", "[native]") {
  require_caught("visited-ignores-run,goal-first", 2);
}

TEST_CASE("an unknown bug gets a grid and a route, and no cause") {
  const Ran ran =
      Shell()("clumsy-crucible stress --part 1 --format json -- faulty-solver plus-one");
  CHECK(ran.exit_code == 1);
  CHECK(ran.out == R"({"verdict":"too-high","grid":"11111\n11111\n11111\n11111\n11111\n",)"
                   R"("mistakes":[],"suspected":[],"answer":9,"right":8,"slow":false})"
                   "\n");
  CHECK(contains(ran.err, "by this route"));
  CHECK(contains(ran.err, "The cause is unknown"));
}

TEST_CASE("stress passes a right solver, and says what it read and what it tried", "[native]") {
  const Shell sh;
  const Ran ran = sh("clumsy-crucible stress --part 1 --runs 30 -- faulty-solver none");
  CAPTURE(ran);
  CHECK(ran.exit_code == 0);
  CHECK(ran.out.empty());
  for (const char* words :
       {"number 1 of 2", "agrees with ours on 30 grids", "141x141", "squares"}) {
    CHECK(contains(ran.err, words));
  }
  CHECK(contains(sh("clumsy-crucible stress --part 1 --pick -1 -- faulty-solver none").err,
                 "\nother-part\n"));
}

TEST_CASE("only --any-shape finds a solver that assumes a square", "[posix]") {
  CHECK(stress_python("--runs 20 --format json", "").out ==
        R"({"verdict":"right","grid":null,"mistakes":[],"suspected":[],)"
        R"("answer":null,"right":null,"slow":false})"
        "\n");
  const Ran ran = stress_python("--runs 20 --any-shape", "");
  CHECK(ran.out == "111111\n111111\n111111\n111111\n111111\n");
  CHECK(contains(ran.err, "right on every square"));
}

TEST_CASE("a solver that needs a minimum size, or one size, is tested there", "[posix]") {
  for (const auto& [habit, note] :
       {std::pair{"needs-11", "smaller than 11x11"}, std::pair{"needs-30", "exactly 30x30"},
        std::pair{"pads-to-30", "exactly 30x30"}}) {
    const Ran right = stress_python("--runs 5", habit);
    const Ran wrong = stress_python("--format json", std::string(habit) + " adds-start");
    CAPTURE(right, wrong);
    CHECK(right.exit_code == 0);
    CHECK(contains(right.err, note));
    CHECK(contains(wrong.out, R"("mistakes":[{"id":"counts-start-cell")"));
  }
}

TEST_CASE("a bug that needs a large grid is found, and shrunk", "[posix]") {
  const Ran ran = stress_python("--runs 5", "packed-key");
  CAPTURE(ran);
  REQUIRE(ran.exit_code == 1);
  CHECK(parse_grid(ran.out).grid.rows() < 30);
  CHECK(!contains(ran.err, "confirmed"));
}

TEST_CASE("a right solver that is slow on large grids is told so, and not blamed", "[posix]") {
  const Ran ran = stress_python("--runs 3 --timeout 3 --format json", "slow");
  CAPTURE(ran);
  CHECK(ran.exit_code == 0);
  CHECK(contains(ran.out, R"("slow":true)"));
  CHECK(contains(ran.err, "usual reasons"));
}

TEST_CASE("a flaky solver is called flaky, and given no cause", "[posix]") {
  const Ran ran = stress_python("--format json", "flaky");
  CAPTURE(ran);
  CHECK(ran.exit_code == 1);
  CHECK(ran.out.starts_with(R"({"verdict":"flaky")"));
  CHECK(contains(ran.out, R"("mistakes":[],"suspected":[])"));
}

TEST_CASE("output that cannot be read is not called no route", "[posix]") {
  const Ran ran = stress_python("--format json", "silent-on-6");
  CAPTURE(ran);
  CHECK(ran.out.starts_with(R"({"verdict":"unreadable")"));
  CHECK(!contains(ran.err, "no route"));
  CHECK(Shell().refuses("clumsy-crucible stress --part 1 -- sh -c 'cat > /dev/null; echo done'",
                        "cannot read an answer"));
}

TEST_CASE("a crash and a flood are reported as that", "[posix]") {
  const Shell sh;
  const auto report_on = [&](const std::string& solver) {
    const Ran ran = sh("clumsy-crucible stress --part 1 -- " + solver);
    CHECK(ran.exit_code == 1);
    CHECK(ran.out == "11111\n11111\n11111\n11111\n11111\n");
    return ran.err;
  };
  const std::string crash = report_on(R"(sh -c 'printf "oh\033no" >&2; exit 3')");
  CHECK(contains(crash, "crashed (exit code 3)"));
  CHECK(contains(crash, "oh?no"));
  CHECK(contains(report_on("sh -c 'cat; exit 3'"), "not even on the puzzle's example"));
  CHECK(contains(report_on("sh -c 'kill -KILL $$'"), "crashed (signal 9"));
  CHECK(contains(report_on("yes"), "floods its output"));
}

TEST_CASE("a command that vanishes is not called flaky, or fixed to one size", "[posix]") {
  const Ran ran = Shell()(
      "clumsy-crucible stress --part 1 -- "
      "sh -c 'if [ -e ran ]; then no-such-tool; else touch ran; faulty-solver none; fi'");
  CAPTURE(ran);
  CHECK(ran.exit_code == 1);
  CHECK(contains(ran.err, "no-such-tool"));
  CHECK(!contains(ran.err, "flaky"));
  CHECK(!contains(ran.err, "exactly"));
}

// It is hidden, so that the tests do not need Node.js. CI asks for it by its tag.
TEST_CASE("a solver in JavaScript is diagnosed as it was written", "[.node]") {
  const Shell sh;
  const std::string stress =
      "clumsy-crucible stress --part 1 --runs 5 --input input.txt -- node solver.cjs";
  sh("cp '" SOURCE_DIR "/tests/solvers/solver.cjs' .");
  sh("clumsy-crucible generate --size 25 | head -c -1 > input.txt");
  CHECK(sh(stress + " right").exit_code == 0);
  const std::string report = sh(stress).err;
  CHECK(contains(report, "The cause is confirmed"));
  CHECK(contains(report, "\nqueue-not-ordered\n"));
  sh("echo >> input.txt");
  CHECK(contains(sh(stress).err, "TypeError: Cannot read properties of null"));
}

TEST_CASE("work that takes over a second shows progress on a terminal only", "[posix]") {
  const Shell sh;
  const std::string slow =
      "clumsy-crucible stress --part 1 --runs 3 -- sh -c 'sleep 0.2; faulty-solver none'";
  CHECK(contains(sh.on_terminal(slow).out, "trying grids..."));
  CHECK(!contains(sh(slow).err, "trying grids..."));
}

}  // namespace
}  // namespace clumsy_crucible::test
