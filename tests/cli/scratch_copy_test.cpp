// Under `stress` the solver runs unmodified, and the user's files stay as they are.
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
    REQUIRE(shell_("set -e; mkdir -p aoc/{data,day17}; rm -r .git inputs docs\n"
                   "clumsy-crucible generate --size 21 > aoc/data/17.txt; cd aoc/day17\n" +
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

  bool finds(const std::string& rest, const std::string& input) const {
    const Ran ran = stress(rest);
    UNSCOPED_INFO(ran);
    return ran.exit_code == 0 && contains(ran.err, input + ", so it gets our grids") &&
           contains(ran.err, "your own input");
  }

  bool is_told(const std::string& rest, const std::string& advice) const {
    const Ran ran = stress(rest);
    UNSCOPED_INFO(ran);
    return ran.exit_code == 2 && contains(ran.err, advice);
  }

 private:
  std::string state() const {
    return shell_(
               "ls $TMPDIR; find aoc ~ -printf '%p %y %l %T@\\n' | sort; "
               "find aoc ~ -type f -exec cksum {} + | sort")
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
  CHECK(Project("printf '123\\n1x3\\n123\\n' > bad")
            .is_told("--input bad -- faulty-solver none bad", "bad:2:2: "));
}

TEST_CASE("a solver far from the current folder has its input found", "[posix]") {
  const Project project(R"sh(mkdir -p ../.git ../../a/b/c/d/.git
    echo 'cd "$(dirname "$0")"; clumsy-crucible --part 1 ../data/17.txt' > day17.sh)sh");
  const Ran ran =
      project("cd ../../a/b/c/d; clumsy-crucible stress --runs 1 -- sh $OLDPWD/day17.sh");
  CHECK(contains(ran.err, "aoc/data/17.txt, so it gets our grids"));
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
        'echo new > ../data/17.txt; chmod 0 ../data; touch $OUTSIDE/started; sleep 1000' &
      until [ -e $OUTSIDE/started ]; do sleep 0.01; done; kill -{} $!
      while [ "$(ls "$TMPDIR")" ]; do sleep 0.01; done; wait $!)sh",
                              signal));
    CHECK(ran.exit_code == 128 + signal);
  }
}

TEST_CASE("the file that a solver opens is found") {
  const Project project(
      "clumsy-crucible generate --size 13 > example.txt; clumsy-crucible generate --size 25 > "
      "17.old");
  CHECK(project.finds("-- clumsy-crucible --part 1 ../data/17.txt", "../data/17.txt"));
  CHECK(project.finds("--input example.txt -- clumsy-crucible --part 1 ../data/17.txt",
                      "../data/17.txt"));
  CHECK(project.finds("-- clumsy-crucible --part 1 example.txt", "example.txt"));
}

TEST_CASE("it is found in the home folder, and when the solver is slow on it", "[posix]") {
  const Project project(
      R"(mkdir -p ~/.config/aocd/me; clumsy-crucible generate --size 22 > ~/.config/aocd/me/2023_17
    echo 'cd ~/.config/aocd/me; clumsy-crucible --part 1 2023_17; date > answer' > home.sh
    clumsy-crucible generate --size 23 > input; echo '[ -e ran ] || [ $(wc -l < input) != 23 ] || sleep 1000
      touch ran; clumsy-crucible --part 1 input' > slow.sh)");
  CHECK(project.finds("-- sh home.sh", "aocd/me/2023_17"));
  CHECK(project.passes("--input ~/.config/aocd/me/2023_17 -- sh home.sh"));
  CHECK(project.finds("-- sh slow.sh", "input"));
}

TEST_CASE("with no --input, what a solver writes stays in the copy too", "[posix]") {
  const Project project("echo mine | tee README.md > answers.txt");
  CHECK(project.passes(
      "-- sh -c 'clumsy-crucible --part 1 {} | tee answers.txt; date >> README.md'"));
  CHECK(project.passes("-- sh -c \"clumsy-crucible --part 1 | tee $PWD/answers.txt ~/answers\""));
}

TEST_CASE("a file that hides the answer is named", "[posix]") {
  const Project project("mkdir ~/.cache");
  for (const std::string cache : {"memo", "~/.cache/memo", "$TMPDIR/memo"}) {
    const Ran ran = project.stress(
        fmt::format("-- sh -c '[ -e {0} ] || clumsy-crucible --part 1 > {0}; cat {0}'", cache));
    CAPTURE(ran);
    CHECK(ran.exit_code == 2);
    CHECK((contains(ran.err, "memo") && contains(ran.err, "may be a cache")));
  }
  const Ran ran = project.stress("-- sh -c 'clumsy-crucible --part 1 > output.txt'");
  CHECK((contains(ran.err, "  output.txt\n") && contains(ran.err, "print the answer")));
  CHECK(!contains(ran.err, "--input"));
}

TEST_CASE("a solver whose file is missing, or has an absolute path, is told what to do",
          "[posix]") {
  const Project project(R"(echo "clumsy-crucible --part 1 $PWD/../data/17.txt" > absolute.sh)");
  CHECK(project.is_told("--input ../data/17.txt -- sh absolute.sh", "absolute"));
  CHECK(project.is_told("-- cat in/day17.txt", "--input"));
}

TEST_CASE("a solver that checks itself on other grids as well as ours is tested", "[posix]") {
  const Project project("cp ../data/17.txt known; cksum known > sum");
  CHECK(project.passes("-- sh -c 'cksum known | cmp - sum && clumsy-crucible --part 1'"));
}

/// A mock of the puzzle's site, on this machine, which logs what it gets. Its solver submits
/// through the proxy that it is given, unless `proxies` says otherwise.
Ran stress_a_submitter(const std::string& proxies) {
  return Shell()(R"sh(cat > $OUTSIDE/site.py <<'END'
import http.server, os
class Site(http.server.BaseHTTPRequestHandler):
    def do_POST(self):
        print("submitted", flush=True)
        self.rfile.read(int(self.headers["Content-Length"]))
        self.send_response(200); self.end_headers(); self.wfile.write(b"That's not the right answer.")
site = http.server.HTTPServer(("127.0.0.1", 0), Site)
with open(os.environ["OUTSIDE"] + "/port", "w") as file: file.write(str(site.server_port))
site.serve_forever()
END
    mkfifo $OUTSIDE/port; python3 $OUTSIDE/site.py 2> /dev/null & site=$!; port=$(cat $OUTSIDE/port)
    echo "import urllib.request as web
print(web.build_opener(web.ProxyHandler()sh" +
                 proxies + R"sh()).open('http://127.0.0.1:$port', b'1').read())" > submit.py
    export no_proxy='*' NO_PROXY='*'
    clumsy-crucible stress --part 1 --runs 1 --timeout 1000 -- \
      sh -c 'clumsy-crucible --part 1; [ -e sent ] || { touch sent; python3 submit.py; }'
    status=$?; kill $site; exit $status)sh");
}

TEST_CASE("a solver's submissions do not reach the site, or stop us at once", "[native]") {
  const Ran blocked = stress_a_submitter("");
  CAPTURE(blocked);
  CHECK(blocked.exit_code == 0);
  CHECK(blocked.out.empty());
  CHECK(contains(blocked.err, "network"));

  const Ran direct = stress_a_submitter("{}");
  CAPTURE(direct);
  CHECK(direct.exit_code == 2);
  CHECK(direct.out == "submitted\n");
  CHECK(contains(direct.err, "seems to submit"));
}

}  // namespace
}  // namespace clumsy_crucible::test
