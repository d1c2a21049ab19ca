// `stress --input`: the solver runs unmodified, and the user's files stay as they are.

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
    return (*this)("clumsy-crucible stress --part 1 --runs 3 " + rest);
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
  CHECK(project.passes("--input new/input.txt -- clumsy-crucible --part 1 new/input.txt"));
  CHECK(project.stress("--input ../data/17.txt -- faulty-solver counts-start-cell ../data/17.txt")
            .exit_code == 1);
  CHECK(project.is_told("--input ../data -- clumsy-crucible --part 1", "is not a file"));
}

TEST_CASE("a solver may find its input from its source, through links", "[posix]") {
  const Project project(R"sh(ln -s "$PWD/../data/17.txt" input.txt; ln -s ../data linked
    mkdir ../lib; echo 'solve() { clumsy-crucible --part 1 "$1"; }' > ../lib/solve.sh
    echo 'here=$(dirname "$(realpath "$0")"); . "$here/../lib/solve.sh"
          solve "$here/input.txt"; echo done > "$here/log"' > day17.sh)sh");
  CHECK(project.passes("--input input.txt -- sh day17.sh"));
  CHECK(project.passes("--input linked/17.txt -- sh $PWD/day17.sh"));
  CHECK(project.passes(R"(--input $PWD/../data/17.txt -- sh -c "cd $PWD && sh day17.sh")"));
  CHECK(project.passes("--input ../../../../../../../../$PWD/input.txt -- sh day17.sh"));
}

TEST_CASE("a solver may be far from the current folder, and may ask git for its root", "[posix]") {
  const Project project(R"sh(git init -q ..; mkdir -p ../../a/b/c/d
    echo 'cd "$(dirname "$0")"; cd "$(git rev-parse --show-toplevel)"
          clumsy-crucible --part 1 data/17.txt' > day17.sh)sh");
  const std::string stress = "cd ../../a/b/c/d; mkdir -p .git; clumsy-crucible stress --part 1 ";
  CHECK(project(stress + "--runs 2 --input $OLDPWD/../data/17.txt -- sh $OLDPWD/day17.sh")
            .exit_code == 0);
  CHECK(contains(project(stress + "-- sh $OLDPWD/day17.sh").err,
                 "--input ../../../../aoc/data/17.txt"));
}

TEST_CASE("what a solver writes or removes stays in the copy", "[posix]") {
  const Project project("mkdir target; echo old | tee log target/day17 > ../data/other.txt");
  CHECK(project.passes(R"(--input ../data/17.txt -- sh -c 'clumsy-crucible --part 1 ../data/17.txt
    echo new | tee log target/day17 ../data/other.txt > new; rm -r ../data')"));
}

TEST_CASE("kill -9 leaves the user's folder as it was, and removes the copy", "[native]") {
  const Ran ran = Project()(R"sh(clumsy-crucible stress --part 1 --input ../data/17.txt -- \
      sh -c 'echo new > ../data/17.txt; touch "$TMPDIR/../started"; sleep 60' &
    until [ -e ../../started ]; do sleep 0.01; done; kill -9 $!
    for _ in $(seq 500); do [ "$(ls "$TMPDIR")" ] || break; sleep 0.01; done; wait $!)sh");
  CHECK(ran.exit_code == 128 + 9);
}

TEST_CASE("large folders are not copied whole, but what the solver needs is there", "[posix]") {
  const Project project(R"(mkdir -p target/{junk,release} node_modules/{heap,.cache}
    touch target/junk/{1..3000} node_modules/heap/{1..600}
    echo 'clumsy-crucible --part 1 ../data/17.txt' > node_modules/heap/index.sh
    echo 'set -e; [ $(ls target/junk | wc -l) -lt 2000 ]; [ -L node_modules/heap ]
          mkdir -p node_modules/.cache; touch node_modules/.cache/new
          . node_modules/heap/index.sh' > target/release/day17; chmod +x target/release/day17)");
  CHECK(project.passes("--input ../data/17.txt -- target/release/day17"));
}

TEST_CASE("a compiled-in input is built again for each grid", "[posix]") {
  // It compares whole seconds, as some build tools do, and its first build outlasts --timeout.
  const Project project(R"sh(echo '[ -e built ] || { touch -d @0 built; sleep 1.5; }
    [ $(stat -c %Y ../data/17.txt) -le $(stat -c %Y built) ] || cp ../data/17.txt built
    clumsy-crucible --part 1 built' > build-and-run)sh");
  CHECK(project.passes("--input ../data/17.txt --timeout 1 -- sh build-and-run"));
}

TEST_CASE("grids are written as the user's own file is", "[posix]") {
  const auto example_as_given = [](const std::string& own_file) {
    const Project project(fmt::format("printf '{}' > input.txt", own_file));
    return project(R"(clumsy-crucible stress --part 1 --runs 1 --input input.txt -- sh -c \
      'cp -n input.txt "$TMPDIR/../first"; grep -E "^[0-9]{3}" input.txt | clumsy-crucible --part 1'
      head -c 18 ../../first; tail -c 4 ../../first)")
        .out;
  };
  CHECK(example_as_given(R"(123\n456\n)").ends_with("2413432311323\n3215533\n"));
  CHECK(example_as_given(R"(123\r\n456)").ends_with("2413432311323\r\n3215533"));
  CHECK(example_as_given(R"(123\n456\n\n)").ends_with("2413432311323\n321533\n\n"));
  CHECK(example_as_given(R"(Size 2\n123\n456\n)").ends_with("Size 13\n2413432311533\n"));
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
  CHECK(project.is_told("--timeout 1000 -- sh slow.sh", "--input ../data/17.txt"));
  CHECK(project.is_told("-- sh silent.sh", "--input in/day17.txt"));
  CHECK(project.is_told("-- sh named.sh", "--input named.txt"));
  CHECK(project.is_told("-- python3 day17.py", "--input 'day17.py my input.txt'"));
}

TEST_CASE("a solver with an absolute path in it is told so", "[posix]") {
  const Project project(R"(echo "cat $PWD/../data/17.txt; sleep 1000" > slow.sh
    echo 'cat /no/such/input.txt' > missing.sh)");
  CHECK(project.is_told("--timeout 1000 --input ../data/17.txt -- sh slow.sh", "absolute"));
  CHECK(project.is_told("-- sh missing.sh", "absolute"));
}

TEST_CASE("a solver that reads another grid as well as ours is tested", "[posix]") {
  CHECK(Project().passes("-- sh -c 'cat ../data/17.txt > /dev/null; clumsy-crucible --part 1'"));
}

}  // namespace
}  // namespace clumsy_crucible::test
