// `stress --input`: the solver runs unmodified, and the user's files stay as they are.
// stress/project_test.cpp has the layouts of projects.

#include <fmt/format.h>

#include "support/catch.hpp"
#include "support/shell.hpp"

namespace clumsy_crucible::test {
namespace {

/// A user's folder, aoc/, with a real input in aoc/data/17.txt. Commands run in aoc/day17/.
class Project {
 public:
  explicit Project(const std::string& set_up = "") {
    REQUIRE(shell_("set -e; mkdir -p aoc/{data,day17}; cp inputs/generated.txt aoc/data/17.txt\n"
                   "cd aoc/day17\n" +
                   set_up) == Ran{0, "", ""});
    before_ = state();
  }

  /// Also checks that the folder has not changed, and that no temporary file is left.
  Ran operator()(const std::string& script) const {
    Ran ran = shell_("cd aoc/day17\n" + script);
    CHECK(state() == before_);
    return ran;
  }

  Ran stress(const std::string& rest) const {
    return (*this)("clumsy-crucible stress --part 1 --runs 1 --timeout 1000 " + rest);
  }

  bool passes(const std::string& rest) const {
    const Ran ran = stress(rest);
    UNSCOPED_INFO(ran);
    return ran.exit_code == 0;
  }

  bool is_told(const std::string& rest, const std::string& advice) const {
    const Ran ran = stress(rest);
    UNSCOPED_INFO(ran);
    return ran.exit_code == 2 && contains(ran.err, advice);
  }

 private:
  std::string state() const {
    return shell_(
               "ls tmp; find aoc -printf '%p %y %l %T@\\n' | sort; "
               "find aoc -type f -exec cksum {} + | sort")
        .out;
  }

  Shell shell_;
  std::string before_;
};

TEST_CASE("a solver gets our grids in the file that it opens") {
  const Project project;
  CHECK(project.passes("--input ../data/17.txt -- clumsy-crucible --part 1 ../data/17.txt"));
  CHECK(project.stress("--input ../data/17.txt -- faulty-solver counts-start-cell ../data/17.txt")
            .exit_code == 1);
  CHECK(project.is_told("--input ../data -- clumsy-crucible --part 1", "is not a file"));
}

TEST_CASE("a solver far from the current folder is given the --input that works", "[posix]") {
  const Project project(R"sh(mkdir -p ../.git ../../a/b/c/d/.git
    echo 'cd "$(dirname "$0")"; clumsy-crucible --part 1 ../data/17.txt' > day17.sh)sh");
  const Ran ran =
      project("cd ../../a/b/c/d; clumsy-crucible stress --part 1 -- sh $OLDPWD/day17.sh");
  CHECK(contains(ran.err, "--input ../../../../aoc/data/17.txt"));
}

TEST_CASE("a solver that changes the real project is stopped after one run", "[posix]") {
  const Shell sh;
  sh(R"(echo "echo ran >> $PWD/log; clumsy-crucible --part 1 input.txt" > day17.sh)");
  CHECK(sh.refuses(
      "mkdir day; cd day; clumsy-crucible stress --part 1 --input input.txt -- sh ../day17.sh",
      "\n  ../log\n"));
  CHECK(sh("cat log").out == "ran\n");
}

TEST_CASE("a full temporary folder is our failure, and not the solver's", "[native]") {
  const Shell sh;
  if (sh("unshare -rm true").exit_code != 0) {
    WARN("not tested, as this system lets no user mount a small disk");
    return;
  }
  const auto is_refused = [&](const std::string& rest) {
    return sh.refuses(fmt::format(R"(mkdir -p day/.git; cd day; unshare -rm bash -c \
      'mount -t tmpfs -o size=256k none $TMPDIR && clumsy-crucible stress --part 1 "$@"' - {})",
                                  rest),
                      "Set TMPDIR to a folder with more free space");
  };
  CHECK(is_refused("-- yes"));
  CHECK(is_refused("--input in -- sh -c 'cat in /dev/zero > big 2> /dev/null'"));
  CHECK(is_refused(
      "--input in -- sh -c 'why=$(cat in /dev/zero 2>&1 > big); rm big; echo $why >&2; exit 1'"));
  sh("head -c 500000 /dev/zero > day/photo");
  CHECK(is_refused("--input in -- clumsy-crucible in"));
}

TEST_CASE("however stress ends, the copy is removed, with what is read-only", "[native]") {
  for (const int signal : {15, 9}) {
    // Root must give up its right to ignore permissions.
    const Ran ran =
        Project()(fmt::format(R"sh([ $UID != 0 ] || user='setpriv --bounding-set=-dac_override'
      $user clumsy-crucible stress --part 1 --input ../data/17.txt -- sh -c \
        'echo new > ../data/17.txt; chmod 0 ../data; touch "$TMPDIR/../started"; sleep 1000' &
      until [ -e ../../started ]; do sleep 0.01; done; kill -{} $!
      while [ "$(ls "$TMPDIR")" ]; do sleep 0.01; done; wait $!)sh",
                              signal));
    CHECK(ran.exit_code == 128 + signal);
  }
}

TEST_CASE("a solver that opens a file of its own is given the --input that works") {
  const Project project("cp ../../inputs/example.txt example.txt");
  CHECK(project.is_told("-- clumsy-crucible --part 1 ../data/17.txt", "--input ../data/17.txt"));
  CHECK(project.is_told("--input example.txt -- clumsy-crucible --part 1 ../data/17.txt",
                        "--input ../data/17.txt"));
}

TEST_CASE("it is given that however slow it is, and when its file is missing", "[posix]") {
  const Project project(R"(cp ../../inputs/example.txt example.txt
    echo 'cat example.txt ../data/17.txt; sleep 1000' > slow.sh
    echo 'cat "in/day17.txt" 2> /dev/null' > silent.sh
    echo 'cat "${0%.sh}.txt" 2> /dev/null' > named.sh
    echo 'open(__file__ + " my input.txt").read()' > day17.py)");
  CHECK(project.is_told("-- sh slow.sh", "--input ../data/17.txt"));
  CHECK(project.is_told("-- sh silent.sh", "--input in/day17.txt"));
  CHECK(project.is_told("-- sh named.sh", "--input named.txt"));
  CHECK(project.is_told("-- python3 day17.py", "--input 'day17.py my input.txt'"));
}

TEST_CASE("a solver with an absolute path in it is told so", "[posix]") {
  const Project project(R"(echo "cat $PWD/../data/17.txt; sleep 1000" > slow.sh
    echo 'cat /no/such/input.txt' > missing.sh)");
  CHECK(project.is_told("--input ../data/17.txt -- sh slow.sh", "absolute"));
  CHECK(project.is_told("-- sh missing.sh", "absolute"));
}

TEST_CASE("another program's reads are not taken for the solver's", "[posix]") {
  const Ran ran = Shell()(R"sh(cd inputs
    while [ ! -e ../done ]; do cat generated.txt > /dev/null; sleep 0.01; done &
    clumsy-crucible stress --part 1 --timeout 1000 -- sh -c 'sleep 0.2; echo 5'
    touch ../done; wait)sh");
  CAPTURE(ran);
  CHECK(contains(ran.err, "does not read our grid"));
  CHECK(!contains(ran.err, "absolute"));
}

TEST_CASE("a solver that reads another grid as well as ours is tested", "[posix]") {
  CHECK(Project().passes("-- sh -c 'cat ../data/17.txt > /dev/null; clumsy-crucible --part 1'"));
}

}  // namespace
}  // namespace clumsy_crucible::test
