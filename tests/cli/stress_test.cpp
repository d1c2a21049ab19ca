#include <fmt/format.h>

#include <algorithm>

#include "clumsy_crucible/parse.hpp"
#include "support/catch.hpp"
#include "support/faulty_solver.hpp"
#include "support/shell.hpp"

namespace clumsy_crucible::test {
namespace {

void require_caught(const Fault& fault, int part) {
  const Ran ran = Shell()(
      fmt::format("clumsy-crucible stress --part {} -- faulty-solver {} {{}}", part, fault.id));
  CAPTURE(fault.id, part, ran);
  REQUIRE(ran.exit_code == 1);
  CHECK(contains(ran.err, fault.id));
  CHECK(solve_with_faults(ran.out, part, fault.id) != solve_with_faults(ran.out, part, ""));
  const Grid grid = parse_grid(ran.out).grid;
  CHECK(grid.rows() == grid.cols());
  CHECK(grid.rows() <= (part == 1 ? 5 : 12));
  // Every specimen starts with more 9s than 1s.
  CHECK(std::ranges::count(ran.out, '1') > std::ssize(grid.digits()) / 2);
}

TEST_CASE("stress catches, shrinks and names each mistake in part 1") {
  for (const Fault& fault : kFaults) {
    if (fault.affects_part_1) require_caught(fault, 1);
  }
}

TEST_CASE("stress catches, shrinks and names each mistake in part 2") {
  for (const Fault& fault : kFaults) require_caught(fault, 2);
}

TEST_CASE("stress passes a right solver, and says which number it reads") {
  const Shell sh;
  const Ran ran = sh("clumsy-crucible stress --part 1 --runs 60 --any-shape -- faulty-solver none");
  CHECK(ran.exit_code == 0);
  CHECK(ran.out.empty());
  CHECK(contains(ran.err, "number 1 of 2"));
  CHECK(contains(ran.err, "agrees with ours on 60 grids"));
  CHECK(sh("clumsy-crucible stress --part 1 --pick -1 -- faulty-solver none").exit_code == 1);
  CHECK(
      sh("clumsy-crucible stress --part 2 --runs 3 -- sh -c 'faulty-solver none <{}'").exit_code ==
      0);
}

TEST_CASE("only --any-shape finds a solver that assumes a square") {
  const Shell sh;
  const std::string solver =
      R"( -- sh -c 'head -n $(head -n 1 "$0" | tr -d "\n" | wc -c) "$0" | faulty-solver none' {})";
  CHECK(sh("clumsy-crucible stress --part 1 --runs 40" + solver).exit_code == 0);
  CHECK(sh("clumsy-crucible stress --part 1 --runs 40 --any-shape" + solver).out ==
        "11111\n11111\n11111\n11111\n11111\n11111\n");
}

TEST_CASE("a crash and a flood are reported as that") {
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
  CHECK(contains(report_on("sh -c 'kill -KILL $$'"), "crashed (signal 9"));
  CHECK(contains(report_on("yes"), "floods its output"));
}

TEST_CASE("work that takes over a second shows progress on a terminal only") {
  const Shell sh;
  const std::string slow =
      "clumsy-crucible stress --part 1 --runs 3 -- sh -c 'sleep 0.4; faulty-solver none'";
  CHECK(contains(sh.on_terminal(slow).out, "trying grids..."));
  CHECK(!contains(sh(slow).err, "trying grids..."));
}

}  // namespace
}  // namespace clumsy_crucible::test
