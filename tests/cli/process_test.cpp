// How `stress` starts and ends a solver.

#include <fmt/format.h>

#include "support/catch.hpp"
#include "support/shell.hpp"

namespace clumsy_crucible::test {
namespace {

/// A solver that hangs, after starting one child in its process group and one outside it.
constexpr const char* kStubborn =
    "sh -c 'sleep 60 & echo $! >> pids; setsid sleep 60 & echo $$ $! >> pids; touch started; wait'";
constexpr const char* kListLeftovers =
    "ls tmp; for pid in $(cat pids); do if [ -e /proc/$pid ]; then echo $pid; fi; done";

TEST_CASE("a solver that reads its own file is told so, and the file is left alone") {
  const Shell sh;
  CHECK(sh.refuses("clumsy-crucible stress --part 2 -- python3 docs/day17.py input.txt",
                   "misses a file"));
  sh("cp inputs/example.txt input.txt");
  CHECK(sh.refuses("clumsy-crucible stress --part 1 -- faulty-solver none input.txt", "input.txt"));
  CHECK(sh("cmp input.txt inputs/example.txt; ls tmp") == Ran{0, "", ""});
}

TEST_CASE("a solver that cannot be started is a failure") {
  const Shell sh;
  CHECK(sh.refuses("clumsy-crucible stress --part 1 -- ./no-such-solver", "cannot start"));
  CHECK(sh.refuses("clumsy-crucible stress --part 1 -- env no-such-solver", "cannot start"));
  CHECK(sh.refuses("clumsy-crucible stress --part 1 -- 'true; touch x'", "cannot start"));
  CHECK(sh.refuses("clumsy-crucible stress --part 1 ./solver", "put -- before"));
  CHECK(sh.refuses("clumsy-crucible stress --part 1 --timeout nan -- true", "--timeout must be"));
}

TEST_CASE("nothing outlives a hang", "[native]") {
  const Shell sh;
  const Ran ran = sh(fmt::format("clumsy-crucible stress --part 1 --timeout 0.3 -- {}", kStubborn));
  CHECK(ran.exit_code == 1);
  CHECK(contains(ran.err, "hangs"));
  CHECK(sh(kListLeftovers) == Ran{0, "", ""});
}

TEST_CASE("nothing outlives Ctrl-C or a kill", "[native]") {
  for (const int signal : {2, 15}) {
    const Shell sh;
    const Ran ran =
        sh(fmt::format("set -m; clumsy-crucible stress --part 1 -- {} &\n"
                       "set +m; until [ -e started ]; do sleep 0.01; done; kill -{} $!; wait $!",
                       kStubborn, signal));
    CHECK(ran.exit_code == 128 + signal);
    CHECK(sh(kListLeftovers) == Ran{0, "", ""});
  }
}

}  // namespace
}  // namespace clumsy_crucible::test
