// How `stress` starts and ends a solver.

#include <fmt/format.h>

#include "support/catch.hpp"
#include "support/shell.hpp"

namespace clumsy_crucible::test {
namespace {

/// A solver that starts one child in its process group and one outside it, and then does `next`.
std::string stubborn(const std::string& next) {
  return "sh -c 'sleep 1000 & echo $! >> $OUTSIDE/pids; setsid sleep 1000 & echo $$ $! >> "
         "$OUTSIDE/pids; "
         "touch $OUTSIDE/started; " +
         next + "'";
}

constexpr const char* kListLeftovers =
    "ls $TMPDIR; for pid in $(cat $OUTSIDE/pids); do if [ -e /proc/$pid ]; then echo $pid; fi; "
    "done";

/// Starts `stress` as a job, as a terminal's shell would, and waits until its solver runs.
std::string start_job(const std::string& solver) {
  return fmt::format(
      "soon() {{ for _ in $(seq 3000); do eval \"$1\" && return; sleep 0.02; done; false; }}\n"
      "set -m; clumsy-crucible stress --part 1 --runs 1 --timeout 1000 -- {} &\n"
      "set +m; soon '[ -e $OUTSIDE/started ]'\n",
      solver);
}

TEST_CASE("a solver that cannot be started is a failure") {
  const Shell sh;
  CHECK(sh.refuses("clumsy-crucible stress --part 1 -- ./no-such-solver", "cannot start"));
  CHECK(sh.refuses("clumsy-crucible stress --part 1 -- 'true; touch x'", "cannot start"));
  CHECK(sh.refuses("TMPDIR=$PWD/none clumsy-crucible stress -- true", "Set TM"));
  CHECK(sh.refuses("clumsy-crucible stress --part 1 ./solver", "put -- before"));
  CHECK(sh.refuses("clumsy-crucible stress --part 1 --timeout nan -- true", "--timeout must be"));
}

TEST_CASE("a script with no #! line runs", "[posix]") {
  CHECK(Shell()("echo 'clumsy-crucible --part 1' > solve; chmod +x solve\n"
                "clumsy-crucible stress --part 1 --runs 1 -- ./solve")
            .exit_code == 0);
}

TEST_CASE("exit code 127 after the first run is a crash with a reason", "[posix]") {
  const Ran ran = Shell()(
      "clumsy-crucible stress --part 1 -- "
      "sh -c '[ $(wc -l < {}) = 9 ] && exec no-such-tool; clumsy-crucible --part 1 {}'");
  CAPTURE(ran);
  CHECK(ran.exit_code == 1);
  CHECK(contains(ran.err, "exit code 127"));
  CHECK(contains(ran.err, "usually"));
  CHECK(contains(ran.err, "no-such-tool"));
}

TEST_CASE("a solver that never ends is ended, and blamed only if it reads our grid", "[native]") {
  const Shell sh;
  const std::string stress = "clumsy-crucible stress --part 1 --format json --timeout ";
  const Ran ran = sh(stress + "0.7 -- sh -c '[ $(wc -l < {}) = 1 ] || sleep 1000'");
  CAPTURE(ran);
  CHECK(ran.exit_code == 1);
  CHECK(contains(ran.out, R"("verdict":"hung")"));
  CHECK(sh.refuses(stress + "0.05 -- sleep 1000", "timed out on every grid"));
}

TEST_CASE("nothing outlives a solver that ends before its children", "[native]") {
  const Shell sh;
  CHECK(sh(start_job(stubborn("true")) + "wait $!").exit_code == 2);
  CHECK(sh(kListLeftovers) == Ran{0, "", ""});
}

TEST_CASE("nothing outlives Ctrl-C or a kill", "[native]") {
  for (const int signal : {2, 15}) {
    const Shell sh;
    const Ran ran = sh(start_job(stubborn("wait")) + fmt::format("kill -{} $!; wait $!", signal));
    CHECK(ran.exit_code == 128 + signal);
    CHECK(sh(kListLeftovers) == Ran{0, "", ""});
  }
}

TEST_CASE("nothing outlives kill -9 of the whole job", "[native]") {
  const Ran ran =
      Shell()(start_job(stubborn("wait")) +
              fmt::format(R"sh(kill -9 -$!; soon '[ -z "$({0})" ]'; {0})sh", kListLeftovers));
  CAPTURE(ran);
  CHECK(ran.out.empty());
}

TEST_CASE("Ctrl-Z stops the solver, and it goes on afterwards", "[native]") {
  const Ran ran = Shell()(
      "cd $OUTSIDE; mkfifo go; cd -\n" +
      start_job(
          "sh -c 'cd $OUTSIDE; [ -e started ] || { echo $$ > pid; touch started; read _ < go; }; "
          "exec clumsy-crucible --part 1'") +
      R"(kill -TSTP $!; soon "grep -q stopped /proc/$!/status" || exit 3
         soon 'grep -q stopped /proc/$(cat $OUTSIDE/pid)/status' || exit 4
         kill -CONT $!; echo > $OUTSIDE/go; wait -f $!)");
  CAPTURE(ran);
  CHECK(ran.exit_code == 0);
}

}  // namespace
}  // namespace clumsy_crucible::test
