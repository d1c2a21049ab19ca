// What `stress` concludes. process_test.cpp has how it starts and ends a solver.

#include <fmt/format.h>

#include <sstream>

#include "clumsy_crucible/parse.hpp"
#include "support/catch.hpp"
#include "support/faulty_solver.hpp"
#include "support/shell.hpp"

namespace clumsy_crucible::test {
namespace {

/// A right solver for part 1 that then runs `script`, with the grid's rows in $n and the answer in
/// $a.
Ran stress_script(const std::string& options, const std::string& script) {
  return Shell()(
      fmt::format("clumsy-crucible generate --size 30 | tee input.txt > $OUTSIDE/own\n"
                  "clumsy-crucible stress {} -- "
                  "sh -c 'a=$(clumsy-crucible --part 1 $0); n=$(wc -l < $0); {}' {{}}",
                  options, script));
}

TEST_CASE("stress names a mistake, and writes a grid that shows it") {
  const Shell sh;
  const std::string solver = " -- faulty-solver last-run-ignores-min {}";
  const Ran ran = sh("clumsy-crucible stress --part 2" + solver + " > small.txt");
  const std::string grid = sh("cat small.txt").out;
  CAPTURE(ran);
  CHECK(ran.exit_code == 1);
  CHECK(contains(ran.err, "last-run-ignores-min"));
  CHECK(solve_with_faults(grid, 2, "last-run-ignores-min") != solve_with_faults(grid, 2, ""));
  CHECK(parse_grid(grid).grid.rows() <= 12);
}

TEST_CASE("with no --part, the JSON is about the first part that fails", "[native]") {
  const Ran ran = Shell()(
      "clumsy-crucible generate --size 21 > input.txt; clumsy-crucible stress --runs 2 --input "
      "input.txt --format json -- faulty-solver last-run-ignores-min");
  CAPTURE(ran);
  CHECK(ran.exit_code == 1);
  CHECK(ran.out.starts_with(R"({"verdict":"too-low","grid":")"));
  CHECK(contains(ran.out, R"("mistakes":[{"id":"last-run-ignores-min")"));
  for (const char* field :
       {R"("slow":false,"part":2,)", R"("findings":[{"kind":"illegal-route","message":")",
        R"("parts":[{"verdict":"right","grid":null,"answer":null,"right":null,)",
        R"("unfinished":[],"could_be_smaller":false,"mistakes":[],"suspected":[])"}) {
    CHECK(contains(ran.out, field));
  }
}

TEST_CASE("stress passes a right solver, and says what it read and what it tried", "[native]") {
  const Shell sh;
  const std::string stress = "clumsy-crucible stress --part 1 --runs 30 ";
  const Ran ran = sh(stress + "--grid inputs/example.txt -- clumsy-crucible");
  CAPTURE(ran);
  CHECK(ran.exit_code == 0);
  CHECK(ran.out.empty());
  for (const char* words : {"Part 1: [14]", "your saved grid", "141x141"}) {
    CHECK(contains(ran.err, words));
  }
  CHECK(sh(stress + "--pick -1 -- clumsy-crucible").exit_code == 1);
}

TEST_CASE("a saved grid that still fails is the one that is reported", "[posix]") {
  const Ran ran = stress_script("--grid inputs/example.txt --format json", "echo $((a + 1))");
  CAPTURE(ran);
  CHECK(contains(ran.out, R"("grid":"2413432311323\n)"));
  CHECK(contains(ran.out, R"("answer":103,"right":102)"));

  const Ran tiny = Shell()(
      "printf '12\\n34\\n' | clumsy-crucible stress --part 2 --grid - -- faulty-solver "
      "last-run-ignores-min,first-run-ignores-min");
  CHECK(tiny.out == "12\n34\n");
  CHECK(contains(tiny.err, "Part 2 has no route on it"));
}

TEST_CASE("the answer to the user's own input stays secret", "[posix]") {
  const Ran solved = Shell()("clumsy-crucible generate --size 30 | clumsy-crucible --part 1");
  const std::string secret = std::to_string(std::stoi(solved.out));
  for (const std::string option : {"--input", "--grid"}) {
    const Ran ran = stress_script(option + " input.txt --runs 1 --format json",
                                  "cmp -s $0 $OUTSIDE/own && a=7; echo $a");
    CAPTURE(ran);
    CHECK(contains(ran.out, R"("answer":7,"right":null)"));
    CHECK(!contains(ran.err, " " + secret));
  }
}

TEST_CASE("two numbers that may be the answer are shown, and --pick chooses", "[posix]") {
  const std::string script = "echo with start: $((a + 1)); echo with both: $((a + 2))";
  const Ran ran = stress_script("--part 1", script);
  CAPTURE(ran);
  CHECK(ran.exit_code == 2);
  CHECK((contains(ran.err, "--pick 1 ") && contains(ran.err, "--pick -1 ")));
  CHECK(stress_script("--part 1 --pick 1", script).exit_code == 1);
}

TEST_CASE("a solver that fails after every answer is judged by its answers", "[posix]") {
  const Ran ran = stress_script("--part 1 --runs 2", "echo $a; echo AssertionError >&2; exit 1");
  CAPTURE(ran);
  CHECK(ran.exit_code == 0);
  CHECK(contains(ran.err, "After its answer it failed (exit code 1)"));
}

TEST_CASE("a solver that needs one size is tested there", "[posix]") {
  const Ran ran = stress_script("--input input.txt --runs 2", "[ $n = 30 ] && echo $a");
  CAPTURE(ran);
  CHECK(ran.exit_code == 0);
  CHECK(contains(ran.err, "exactly 30x30"));
}

TEST_CASE("the report and the JSON say which grids were not finished", "[posix]") {
  const Ran ran = stress_script("--runs 1 --format json", "[ $n != 70 ] || yes; echo $a");
  CAPTURE(ran);
  CHECK(ran.exit_code == 0);
  CHECK(contains(ran.out, R"("unfinished":[{"rows":70,"cols":70,"reason":"flooded"},)"
                          R"({"rows":141,"cols":141,"reason":"not-tried"}])"));
  CHECK(contains(ran.err, "On a 70x70 grid it printed over"));
}

TEST_CASE("a stack overflow gets advice that fits it", "[posix]") {
  const Ran ran =
      stress_script("", "[ $n != 6 ] || { echo RecursionError: too deep >&2; exit 1; }; echo $a");
  CAPTURE(ran);
  CHECK(ran.exit_code == 1);
  CHECK(contains(ran.err, "That is a stack overflow"));
}

TEST_CASE("output that cannot be read is not called no route", "[posix]") {
  const Ran ran = stress_script("--format json", "[ $n = 6 ] || echo $a");
  CAPTURE(ran);
  CHECK(contains(ran.out, R"("verdict":"unreadable")"));
  CHECK(!contains(ran.err, "no route"));
  CHECK(Shell().refuses("clumsy-crucible stress --part 1 -- sh -c 'cat > /dev/null; echo done'",
                        "prints no number"));
}

TEST_CASE("a crash and a flood are reported as that", "[posix]") {
  const auto report_on = [&](const std::string& failure) {
    const Ran ran = stress_script("", "[ $n != 6 ] || { " + failure + "; }; echo $a");
    CAPTURE(ran);
    CHECK(ran.exit_code == 1);
    CHECK(parse_grid(ran.out).grid.rows() == 6);
    return ran.err;
  };
  const std::string crash = report_on(R"(printf "oh\033no" >&2; exit 3)");
  CHECK(contains(crash, "crashed (exit code 3)"));
  CHECK(contains(crash, "oh?no"));
  CHECK(contains(report_on("kill -KILL $$"), "crashed (signal 9"));
  CHECK(contains(stress_script("", "[ $n = 1 ] || yes").err, "Turn off what it prints"));
}

TEST_CASE("a solver that never runs in our copy is not blamed", "[posix]") {
  const Shell sh;
  CHECK(sh.refuses("clumsy-crucible stress -- sh -c 'echo no lib >&2; exit 3'", "  no lib\n"));
  CHECK(sh.refuses("clumsy-crucible stress -- env no-such-solver", "missing command"));
  CHECK(sh.refuses("clumsy-crucible stress -- yes", "on every grid"));
}

TEST_CASE("a part that the solver does not print is not invented", "[posix]") {
  const Ran unclear = stress_script("", "echo Part 2: $a");
  CHECK(unclear.exit_code == 2);
  CHECK(contains(unclear.err, "Add --part"));
  const Ran hidden = stress_script("--part 2", "echo $a; echo AssertionError >&2; exit 1");
  CHECK(hidden.exit_code == 2);
  CHECK(contains(hidden.err, "take it out"));
}

TEST_CASE("tests writes grids with their answers, and overwrites nothing") {
  const Shell sh;
  REQUIRE(sh("clumsy-crucible tests --part 2 grids").exit_code == 0);
  std::istringstream lines(sh("grep -v '^#' grids/answers.txt").out);
  int grids = 0;
  for (std::string file, answer, meaning; std::getline(lines >> file >> answer, meaning); ++grids) {
    CAPTURE(file);
    CHECK(solve_with_faults(sh("cat grids/" + file).out, 2, "") == std::stol(answer));
    CHECK(meaning.ends_with('.'));
  }
  CHECK(grids > 10);
  CHECK(std::stoi(sh("ls grids | wc -l").out) == grids + 1);

  sh("echo mine | tee file > grids/answers.txt");
  CHECK(sh.refuses("clumsy-crucible tests grids", "already there"));
  CHECK(sh.refuses("clumsy-crucible tests file", "already there"));
  CHECK(sh("cat file grids/answers.txt").out == "mine\nmine\n");
  CHECK(sh.refuses("clumsy-crucible tests no/such/folder", "cannot make"));
  CHECK(sh.refuses("clumsy-crucible tests", "FOLDER"));
}

// It is hidden, so that the tests do not need Node.js. CI asks for it by its tag.
TEST_CASE("a right solver in JavaScript passes as it was written", "[.node]") {
  const Shell sh;
  sh("cp '" SOURCE_DIR "/tests/support/solver.cjs' .");
  sh("clumsy-crucible generate --size 25 | head -c -1 > input.txt");
  const Ran ran = sh("clumsy-crucible stress --runs 1 --input input.txt -- node solver.cjs");
  CAPTURE(ran);
  CHECK(ran.exit_code == 0);
  CHECK(contains(ran.err, "least heat loss: [14]"));
}

TEST_CASE("work that takes over a second shows progress on a terminal only", "[posix]") {
  const Shell sh;
  const std::string slow =
      "clumsy-crucible stress --part 1 --runs 1 -- "
      "sh -c '[ -e slept ] || { touch slept; sleep 1.1; }; clumsy-crucible'";
  CHECK(contains(sh.on_terminal(slow).out, "..."));
  CHECK(!contains(sh(slow).err, "..."));
}

}  // namespace
}  // namespace clumsy_crucible::test
