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

/// Starts `stress` as a job, as a terminal's shell would, and waits until its solver runs.
std::string start_job(const std::string& options_and_solver) {
  return fmt::format(
      "set -m; clumsy-crucible stress --part 1 {} &\n"
      "set +m; until [ -e started ]; do sleep 0.01; done\n"
      "soon() {{ for _ in $(seq 1000); do eval \"$1\" && return; sleep 0.01; done; exit 99; }}\n",
      options_and_solver);
}

TEST_CASE("a solver that cannot be started is a failure") {
  const Shell sh;
  CHECK(sh.refuses("clumsy-crucible stress --part 1 -- ./no-such-solver", "cannot start"));
  CHECK(sh.refuses("clumsy-crucible stress --part 1 -- env no-such-solver", "cannot start"));
  CHECK(sh.refuses("clumsy-crucible stress --part 1 -- 'true; touch x'", "cannot start"));
  CHECK(sh.refuses("clumsy-crucible stress --part 1 ./solver", "put -- before"));
  CHECK(sh.refuses("clumsy-crucible stress --part 1 --timeout nan -- true", "--timeout must be"));
}

TEST_CASE("a script with no #! line runs, in the current folder", "[posix]") {
  CHECK(Shell()("echo 'touch ran; clumsy-crucible --part 1' > solve; chmod +x solve\n"
                "clumsy-crucible stress --part 1 --runs 2 -- ./solve && ls ran")
            .out == "ran\n");
}

TEST_CASE("exit code 127 after the first run is a crash with a reason", "[posix]") {
  const Ran ran = Shell()(
      "clumsy-crucible stress --part 1 -- "
      "sh -c 'clumsy-crucible --part 1 {}; [ $(wc -l < {}) != 8 ] || no-such-tool'");
  CAPTURE(ran);
  CHECK(ran.exit_code == 1);
  CHECK(contains(ran.err, "exit code 127"));
  CHECK(contains(ran.err, "usually"));
  CHECK(contains(ran.err, "no-such-tool"));
}

TEST_CASE("nothing outlives a hang", "[native]") {
  const Shell sh;
  const Ran ran = sh(fmt::format("clumsy-crucible stress --part 1 --timeout 0.3 -- {}", kStubborn));
  CHECK(ran.exit_code == 1);
  CHECK(contains(ran.err, "timed out"));
  CHECK(sh(kListLeftovers) == Ran{0, "", ""});
}

TEST_CASE("nothing outlives Ctrl-C or a kill", "[native]") {
  for (const int signal : {2, 15}) {
    const Shell sh;
    const Ran ran = sh(start_job(fmt::format("-- {}", kStubborn)) +
                       fmt::format("kill -{} $!; wait $!", signal));
    CHECK(ran.exit_code == 128 + signal);
    CHECK(sh(kListLeftovers) == Ran{0, "", ""});
  }
}

TEST_CASE("nothing outlives kill -9 of the whole job", "[native]") {
  const Ran ran = Shell()(start_job(fmt::format("-- {}", kStubborn)) +
                          fmt::format(R"sh(kill -9 -$!; soon '[ -z "$({})" ]')sh", kListLeftovers));
  CHECK(ran.exit_code == 0);
}

TEST_CASE("Ctrl-Z stops the solver and its clock", "[native]") {
  const Ran ran = Shell()(
      start_job(
          "--runs 1 --timeout 1 -- sh -c 'clumsy-crucible --part 1; echo $$ > pid; touch started; "
          "until [ -e go ]; do sleep 0.01; done; sleep 0.05'") +
      R"(kill -TSTP $!; soon "grep -q stopped /proc/$!/status"
         soon 'grep -qE "stopped|disk sleep" /proc/$(cat pid)/status'
         sleep 1.2; touch go; kill -CONT $!; wait -f $!)");
  CAPTURE(ran);
  CHECK(ran.exit_code == 0);
}

}  // namespace
}  // namespace clumsy_crucible::test
