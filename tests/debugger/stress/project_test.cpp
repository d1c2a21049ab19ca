// A solver in a scratch copy gets our grids, and the user's files stay as they are. The solvers
// here only print the grid that they are given. cli/scratch_copy_test.cpp has what the user is
// told.

#include <fmt/format.h>

#include <csignal>
#include <cstdlib>
#include <iterator>
#include <sstream>
#include <thread>

#include "clumsy_crucible/parse.hpp"
#include "debugger/stress/solver.hpp"
#include "solver/puzzle/grid_text.hpp"
#include "solver/puzzle/make_grid.hpp"
#include "support/catch.hpp"

namespace clumsy_crucible::test {
namespace {

constexpr Seconds kNoLimit{1000};

Grid grid_of(int digit) {
  return make_grid(5, 5, [&](Cell) { return digit; });
}

Solver shell_solver(const std::string& script) { return {{"sh", "-c", script}, std::nullopt}; }

/// A home folder with a project, aoc/, that has no .git. The input is aoc/data/17.txt, and holds
/// "mine". While this lives, the current folder is aoc/day17/.
class Home {
 public:
  explicit Home(const std::string& set_up = "") {
    fs::current_path(folder_.path());
    sh("mkdir -p tmp code/aoc/{data,day17}; echo mine > code/aoc/data/17.txt");
    fs::current_path("code/aoc/day17");
    set("RUSTUP_HOME", "${RUSTUP_HOME:-$HOME/.rustup}");
    // Version managers look in the real home folder.
    static const std::string python = sh("python3 -c 'import sys; print(sys.executable)'");
    set("PATH", fs::path(python).parent_path().string() + ":$PATH");
    set("HOME", folder_.path());
    set("TMPDIR", "$HOME/tmp");
    for (const char* name : {"CARGO_HOME", "CARGO_TARGET_DIR", "VIRTUAL_ENV", "XDG_CACHE_HOME",
                             "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_STATE_HOME"})
      unsetenv(name);
    sh(set_up);
  }

  ~Home() {
    fs::current_path(folder_before_);
    for (const auto& [name, value] : our_environment()) unsetenv(name.c_str());
    for (const auto& [name, value] : variables_before_) setenv(name.c_str(), value.c_str(), 1);
  }

  std::string sh(const std::string& script) const {
    const fs::path out = other_.path() / "out";
    write_file(other_.path() / "script", "AOC=~/code/aoc\n" + script);
    const int status = std::system(
        fmt::format("bash -e '{0}/script' > '{0}/out' 2>&1", other_.path().string()).c_str());
    INFO(script << '\n' << head_of_file(out));
    REQUIRE(status == 0);
    return head_of_file(out);
  }

  void set(const char* name, const std::string& value) const {
    setenv(name, sh("printf %s \"" + value + '"').c_str(), 1);
  }

  /// Whether a script prints each of our grids, and leaves every file of the user's as it was.
  bool works(const std::string& script, const std::string& input = "../data/17.txt") const {
    return runs({"sh", "-c", script}, input);
  }

  bool runs(const std::vector<std::string>& command, const std::string& input) const {
    const std::string before = state();
    bool is_right = false;
    std::string printed;
    {
      Solver solver(command, InputFile{full_path(input)});
      const auto prints = [&](int digit) {
        const Outcome outcome = solver.run(grid_of(digit), kNoLimit);
        printed = outcome.output + outcome.errors;
        return outcome.ending == Ending::kFinished && outcome.output == to_text(grid_of(digit));
      };
      while (!prints(1) && solver.widen()) continue;
      is_right = prints(2);
    }
    CHECK(state() == before);
    UNSCOPED_INFO(printed);
    return is_right;
  }

  /// The files that the first run is refused for changing.
  static std::vector<std::string> changes_by(const std::string& script) {
    try {
      shell_solver(script).run(grid_of(1), kNoLimit);
    } catch (const Refusal& refusal) {
      return refusal.details;
    }
    return {};
  }

 private:
  std::string state() const {
    return sh(
        R"(cd; ls tmp; find . -mindepth 1 -path ./tmp -prune -o -printf '%p %y %m %l %s %T@\n' | sort)");
  }

  Environment variables_before_ = our_environment();
  fs::path folder_before_ = fs::current_path();
  TemporaryFolder folder_;
  TemporaryFolder other_;
};

TEST_CASE("a solver may find its input from its source, through links", "[native]") {
  const Home home(R"sh(ln -s $AOC/data/17.txt input.txt; ln -s ../data linked
    mkdir ../lib; echo 'solve() { cat "$1"; }' > ../lib/solve.sh
    echo 'here=$(dirname "$(realpath "$0")"); . "$here/../lib/solve.sh"
          solve "$here/input.txt"; echo done > "$here/log"' > day17.sh)sh");
  const std::string here = fs::current_path();
  CHECK(home.works("sh day17.sh", "input.txt"));
  CHECK(home.runs({"sh", here + "/day17.sh"}, "linked/17.txt"));
  CHECK(home.works("cd " + here + " && sh day17.sh", here + "/../data/17.txt"));
  CHECK(home.works("sh day17.sh", "../../../../../../../../" + here + "/input.txt"));
  CHECK(home.works("cat new/input.txt", "new/input.txt"));
}

TEST_CASE("a link that leaves the project gets a copy, unless it leads to a tool", "[native]") {
  const Home home(R"sh(mkdir -p ~/disk/out ~/jdk/bin ../env; ln -s ~/disk/out out; ln -s loop loop
    echo '#!/bin/sh
      [ "$(realpath $0)" = '$HOME/jdk/bin/jv' ] && cat $1' > ~/jdk/bin/jv; chmod +x ~/jdk/bin/jv
    ln -s ~/jdk/bin/jv ../env/jv; ln -s nowhere broken)sh");
  const std::string log = fs::current_path() / "out/log";
  CHECK(home.works("../env/jv ../data/17.txt; date > out/log; date > " + log));
}

TEST_CASE("a solver may be far from the current folder, and may ask git for its root", "[native]") {
  const Home home(R"sh(git init -q ..; mkdir -p ~/a/b/.git
    echo 'cd "$(dirname "$0")"; cat "$(git rev-parse --show-toplevel)/data/17.txt"' > day17.sh)sh");
  const fs::path here = fs::current_path();
  fs::current_path("../../../a/b");
  CHECK(home.runs({"sh", here / "day17.sh"}, here / "../data/17.txt"));
}

TEST_CASE("with no .git, a folder above is copied only if the solver needs it", "[native]") {
  const Home home(R"sh(mkdir ../lib ../../taxes; touch ../../taxes/secret ../notes
    echo 'cat ../data/17.txt' | tee ../lib/near.sh > ../../far.sh)sh");
  home.sh(R"(echo 'find ../.. -name secret -o -name notes; cat ../data/17.txt' > alone
    echo 'find ../.. -name secret; . ../lib/near.sh' > near; echo '. ../../far.sh' > far)");
  CHECK(home.works("sh alone"));
  CHECK(home.works("sh near"));
  CHECK(home.works("sh far"));
}

TEST_CASE("what a solver writes, removes or locks stays in the copy", "[native]") {
  const Home home("mkdir target ../.git; echo old | tee log target/day17 > ../data/other.txt");
  CHECK(
      home.works("cat ../data/17.txt; echo new | tee log target/day17 ../data/other.txt > new\n"
                 "rm -r ../data"));
  CHECK(home.works("cat ../data/17.txt; mkdir -p a/b; chmod a-w a ../data/17.txt ../data"));
}

TEST_CASE("packages are linked, and a large build folder is not", "[native]") {
  const Home home(R"(mkdir -p target/{junk,release} node_modules/{heap,.cache,.bin}
    touch target/junk/{1..600} node_modules/heap/{1..500}
    echo 'cat ../data/17.txt' > node_modules/heap/index.sh; ln -s ../heap/index.sh node_modules/.bin/heap
    echo 'set -e; [ -L node_modules/heap ]
          mkdir -p node_modules/.cache; touch node_modules/.cache/new target/junk/new
          . node_modules/.bin/heap' > target/release/day17; chmod +x target/release/day17)");
  CHECK(home.runs({"target/release/day17"}, "../data/17.txt"));
  CHECK(home.works("sh node_modules/.bin/heap"));
}

TEST_CASE("a compiled-in input is built again for each grid", "[native]") {
  // It compares whole seconds, as some build tools do.
  CHECK(Home("touch -d @0 built")
            .works("[ $(stat -c %Y ../data/17.txt) -le $(stat -c %Y built) ] || cp ../data/17.txt "
                   "built\n"
                   "cat built"));
}

TEST_CASE("the time limit does not count a first build", "[native]") {
  const Home home;
  CHECK(shell_solver("touch built; sleep 1.2; exit 3").run(grid_of(1), Seconds(1)).crash ==
        "exit code 3");
}

TEST_CASE("grids are written as the user's own file is") {
  const auto as_given = [](const char* own) {
    return InputFile{"", own, parse_grid(own).grid}.with_grid(
        make_grid(3, 3, [](Cell) { return 7; }));
  };
  CHECK(as_given("12\n45\n") == "777\n777\n777\n");
  CHECK(as_given("12\r\n45") == "777\r\n777\r\n777");
  CHECK(as_given("12\n45\n\n") == "777\n777\n777\n\n");
  CHECK(as_given("Size 2\n123\n456\n") == "Size 3\n777\n777\n777\n");
  CHECK(as_given("1 2\n4 5\n") == "7 7 7\n7 7 7\n7 7 7\n");
  CHECK(as_given("1, 2\n4, 5\n") == "7, 7, 7\n7, 7, 7\n7, 7, 7\n");
}

TEST_CASE("what a solver writes in its home folder stays in the copy", "[native]") {
  const Home home(
      R"(mkdir -p ~/{.cache/{solver,tool},.config/aocd/me,.local/share/x,.memo,notes,elsewhere}
    mkdir ~/.cache/tool/bin; touch ~/.cache/tool/{1..120} ~/.config/aocd/me/{1..600} ~/.cache/solver/old ~/answers ~/.history)");
  const std::string script = R"(set -e; cat ../data/17.txt; [ -L ~/.cache/tool ]; cd
    for file in .cache/new .cache/solver/old .config/aocd/me/7 .local/share/x/new .memo/new answers \
        .history notes/new $TMPDIR/new ${XDG_CACHE_HOME:-.}/new; do echo 102 >> $file; done)";
  CHECK(home.works(script));
  home.set("XDG_CACHE_HOME", "$HOME/elsewhere");
  CHECK(home.works(script));
}

TEST_CASE("a large cache in the home folder is never written to", "[native]") {
  const Home home(R"(cd; mkdir -p .local/bin; touch .local/bin/{1..120}; truncate -s 9M .memo.db
    for big in .cache/big .cache/deep/er .memo .local/share/memo memo AppData/Local/memo; do
      mkdir -p $big; touch $big/{1..120}; done)");
  for (const char* write :
       {"date | tee .cache/big/new .cache/big/1 .memo/new .local/share/memo/1 .memo.db",
        "mkdir -p .cache/deep/er .local/state; date | tee .cache/deep/er/new .local/state/new",
        "date > .cache/deep/er/new", "date > memo/new", "date > AppData/Local/memo/new",
        "cat .memo.db .memo/7; date | tee .memo.db .memo/7"}) {
    CAPTURE(write);
    CHECK(home.works(fmt::format("set -e; (cd; {}) > /dev/null; cat ../data/17.txt", write)));
  }
  // One that always fails is offered all that we have.
  CHECK(!home.works("cd; date | tee .cache/deep/er/new .memo/new memo/1; exit 1"));
}

TEST_CASE("large tools in the home folder work, beside a large cache", "[native]") {
  const Home home(R"(cd; for big in .pyenv/versions/3 .rustup/toolchains/1 .cargo/registry/src \
      .nvm/versions/node .rare/a/b/c/d/e .cache/rare/a/b .cache/memo/a/b/c; do
      mkdir -p $big; touch $big/{1..120}; done)");
  for (const char* tool :
       {"[ -L .pyenv -a -L .rustup -a -L .cargo -a -L .nvm ]", "cat .rare/a/b/c/d/e/7",
        "touch .cache/rare/lock; cat .cache/rare/a/b/7"}) {
    CAPTURE(tool);
    CHECK(home.works(fmt::format(R"(set -e; cat ../data/17.txt; cd; {}
      mkdir -p .cache/memo/a/b/c; date > .cache/memo/a/b/c/new)",
                                 tool)));
  }
}

TEST_CASE("the input may be in the home folder, among many other files", "[native]") {
  const Home home(R"(mkdir -p ~/.config/puzzles/me; touch ~/.config/puzzles/me/{1..120}
    echo mine > ~/.config/puzzles/me/17.txt; echo secret > ~/.config/puzzles/token)");
  CHECK(home.works("cd ~/.config/puzzles; grep -q secret token && cat me/17.txt; date > me/1",
                   home_folder() / ".config/puzzles/me/17.txt"));
}

TEST_CASE("with no .git, the solver may need a file far above it", "[native]") {
  const Home home("mkdir -p a/b/c/d; echo 'cat input' > ../solve.sh");
  fs::current_path("a/b/c/d");
  CHECK(home.works(". ../../../../../solve.sh", "input"));
}

TEST_CASE("variables and links on PATH lead into the copy", "[native]") {
  const Home home(R"sh(mkdir ~/bin ../bin; ln -s $AOC/bin/run ~/bin/day17
    echo 'top=$(dirname "$(realpath "$0")")/..; cat $top/data/17.txt; date > $top/bin/log' > ../bin/run
    chmod +x ../bin/run; echo day17 > script)sh");
  home.set("PATH", "$HOME/bin:$PATH");
  CHECK(home.runs({"day17"}, "../data/17.txt"));
  CHECK(home.works("sh script"));
  home.set("PATH", "$HOME/code/aoc/bin:$PATH");
  CHECK(home.runs({"run"}, "../data/17.txt"));
  home.set("INPUTS", "$HOME/code/aoc/data/");
  CHECK(home.works("cat ${INPUTS}17.txt"));
  home.set("TOP", "$AOC");
  CHECK(home.works("cat $TOP/data/17.txt; date > $TOP/log"));
}

TEST_CASE("a tool that is installed inside the project stays where it is", "[native]") {
  const Home home(R"sh(mkdir -p ../.git ../jdk/{bin,lib}; truncate -s 200M ../jdk/lib/modules
    echo '[ -e "$(dirname "$0")/../lib/modules" ] && [ -e $JDK/lib/modules ] && cat $1' > ../jdk/bin/jv
    chmod +x ../jdk/bin/jv)sh");
  home.set("JDK", "$AOC/jdk");
  home.set("PATH", "$JDK/bin:$PATH");
  CHECK(home.works("jv ../data/17.txt"));
  CHECK(home.runs({real_path("../jdk/bin/jv"), "../data/17.txt"}, "../data/17.txt"));
}

/// A Python package in aoc/day17/src, which reads the input and writes beside itself.
constexpr const char* kPythonPackage = R"sh(mkdir -p src/solver; cat > src/solver/__init__.py <<END
import pathlib
def main():
    here = pathlib.Path(__file__).resolve().parent
    print((here / "../../../data/17.txt").read_text(), end="")
    (here / "log").write_text("ran")
END
)sh";

TEST_CASE("an editable install leads into the copy, from any environment", "[native]") {
  const Home home(std::string(kPythonPackage) + R"sh(python3 -m venv --without-pip ~/env
    site=$(echo ~/env/lib/*/site-packages); echo $PWD/src > $site/solver.pth
    mkdir ~/own; echo 'import builtins; builtins.customized = 1' > ~/own/sitecustomize.py
    echo 'import solver; assert customized; solver.main()' > run.py)sh");
  home.set("PYTHONPATH", "$HOME/own");
  CHECK(home.works("~/env/bin/python run.py"));
  // As setuptools does it, with a finder.
  home.sh(R"sh(site=$(echo ~/env/lib/*/site-packages); echo 'import finder' > $site/solver.pth
    cat > $site/finder.py <<END
import sys, importlib.util
class Finder:
    def find_spec(name, path=None, target=None):
        if name == "solver":
            return importlib.util.spec_from_file_location(name, "$PWD/src/solver/__init__.py")
sys.meta_path.append(Finder)
END)sh");
  CHECK(home.works("~/env/bin/python run.py"));
}

TEST_CASE("a tool that finds its environment by the project's path finds the user's", "[native]") {
  // A mock of Poetry: it makes an empty environment for a path that it does not know.
  const Home home(R"sh(mkdir ~/bin; touch poetry.lock; cat > ~/bin/poetry <<'END'
#!/bin/sh
env=${VIRTUAL_ENV:-~/envs/$(pwd -P | cksum | tr -d ' ')}
if [ $1 = env ]; then echo $env; else mkdir -p $env; touch $env/pyvenv.cfg; sh $env/$2; fi
END
    chmod +x ~/bin/poetry; env=$(~/bin/poetry env); mkdir -p $env; touch $env/pyvenv.cfg
    echo 'cat ../data/17.txt' > $env/day17)sh");
  home.set("PATH", "$HOME/bin:$PATH");
  CHECK(home.runs({"poetry", "run", "day17"}, "../data/17.txt"));
}

TEST_CASE("a change to the real project stops the first run, and is named", "[native]") {
  const Home home("mkdir -p ../.git deep/er; touch deep/er/old; echo $AOC > where");
  for (const auto& [change, file] : {std::pair{"echo >> $aoc/day17/deep/er/old", "deep/er/old"},
                                     std::pair{"touch $aoc/data/new", "../data/new"},
                                     std::pair{"rm $aoc/day17/deep/er/old", "deep/er/old"}}) {
    CHECK(Home::changes_by(fmt::format("aoc=$(cat where); {}", change)) ==
          std::vector<std::string>{file});
  }
}

/// A mock of Gradle: the client starts a daemon unless one runs, and prints the daemon's id.
std::string client_of_daemon(const std::string& starter) {
  return fmt::format(
      "[ -e /proc/$(cat pid || echo none) ] || {{ {} sleep 1000 & echo $! > pid; }}; cat pid",
      starter);
}

TEST_CASE("a build daemon lives from run to run, and ends with us", "[native]") {
  for (const char* starter : {"setsid", ""}) {
    const Home home;
    std::string daemon;
    {
      Solver solver = shell_solver("grep -q 9 && exec yes; " + client_of_daemon(starter));
      daemon = solver.run(grid_of(1), kNoLimit).output;
      CHECK(solver.run(grid_of(9), kNoLimit).ending == Ending::kFlooded);
      for (int run = 0; run < 6; ++run) CHECK(solver.run(grid_of(1), kNoLimit).output == daemon);
    }
    CHECK(!is_there("/proc/" + std::to_string(std::stoi(daemon))));
  }
}

/// How many of the processes whose ids are in the text still run.
std::ptrdiff_t count_running(const std::string& ids) {
  std::istringstream words(ids);
  return std::count_if(std::istream_iterator<std::string>(words), {},
                       [](const std::string& id) { return is_there("/proc/" + id); });
}

TEST_CASE("a run that we end takes all that it started with it", "[native]") {
  const Home home;
  Solver solver = shell_solver("sleep 1000 & a=$!; setsid sleep 1000 & echo $$ $a $! >&2; yes");
  const Outcome outcome = solver.run(grid_of(1), kNoLimit);
  CHECK(outcome.ending == Ending::kFlooded);
  CHECK(std::ranges::count(outcome.errors, ' ') == 2);
  CHECK(count_running(outcome.errors) == 0);
}

TEST_CASE("what runs leave behind neither piles up nor prints into a later run", "[native]") {
  const Home home;
  Solver solver = shell_solver(R"(
    if [ -e go ]; then [ -e woken ] || { echo > go; cat done; touch woken; }
    else mkfifo go done; (read _ < go; echo late; : > done) & fi
    sleep 1000 & echo $! >&2; cat)");
  std::string ids;
  for (int run = 0; run < 8; ++run) {
    const Outcome outcome = solver.run(grid_of(1), kNoLimit);
    CHECK(outcome.output == to_text(grid_of(1)));
    ids += outcome.errors;
  }
  CHECK(count_running(ids) == 3);
}

TEST_CASE("the time that a solver is stopped is not counted", "[native]") {
  const auto pause = [](int) { std::this_thread::sleep_for(std::chrono::milliseconds(50)); };
  const auto handler_before = std::signal(SIGTSTP, pause);
  Process process({.command = {"sleep", "1000"}, .out = "/dev/null", .error = "/dev/null"});
  // The stop waits until the command is known to have started.
  REQUIRE(!process.wait(std::chrono::milliseconds(200)));
  const auto began = std::chrono::steady_clock::now();
  const Seconds counted_before = process.elapsed();
  std::raise(SIGTSTP);
  for (int wait = 0; wait < 2; ++wait) REQUIRE(!process.wait(std::chrono::milliseconds(100)));
  const Seconds counted = process.elapsed() - counted_before;
  CHECK(std::chrono::steady_clock::now() - began - counted >= Seconds(0.05));
  std::signal(SIGTSTP, handler_before);
}

TEST_CASE("Cargo builds in the copy, wherever its settings say to build", "[.tools]") {
  const Home home(R"sh(mkdir src .cargo ~/.cargo
    printf '[package]\nname = "day17"\nversion = "0.1.0"\n' > Cargo.toml
    echo 'fn main() { print!("{}", include_str!("../../data/17.txt")); }' > src/main.rs
    cargo build -q; printf '[build]\ntarget-dir = "%s"\n' "$HOME/all targets" > .cargo/config.toml)sh");
  const std::string built = real_path("../../../all targets/debug/day17");
  CHECK(home.works("cargo run -q"));
  CHECK(home.sh("cargo run -q") == "mine\n");
  CHECK(home.works("cargo build -q && '" + built + "'"));
  home.sh(
      R"(mv .cargo/config.toml .cargo/more.toml; echo 'include = ["more.toml"]' > .cargo/config.toml)");
  CHECK(home.works("cargo run -q"));
  home.sh("mv .cargo/more.toml ~/.cargo/config.toml; rm .cargo/config.toml");
  CHECK(home.works("cargo run -q"));
  CHECK(home.sh("cargo run -q; sed -i 's/^t/# t/' ~/.cargo/config.toml") == "mine\n");
  CHECK(home.works("cargo build -q && target/debug/day17"));
  CHECK(home.works("cargo run -q --target-dir " + real_path("../../../other").string()));
}

TEST_CASE("uv runs the copy's code, and leaves the user's environment alone", "[.tools]") {
  const Home home(std::string(kPythonPackage) + R"sh(cat > pyproject.toml <<END
[project]
name = "solver"
version = "1"
scripts.day17 = "solver:main"
[build-system]
requires = ["uv_build"]
build-backend = "uv_build"
[tool.uv]
offline = true
END
    uv sync -q; site=$(echo .venv/lib/*/site-packages); mkdir $site/large; touch $site/large/{1..500})sh");
  CHECK(home.works("uv run -q day17"));
  CHECK(home.works("uv sync -q && .venv/bin/day17"));
  CHECK(home.works(".venv/bin/day17"));
  CHECK(home.sh("uv run -q day17") == "mine\n");
  home.set("UV_PROJECT_ENVIRONMENT", "$HOME/env");
  home.sh("uv sync -q");
  CHECK(home.works("uv sync -q && uv run -q day17"));
}

TEST_CASE("an npm workspace leads into the copy", "[.tools]") {
  const Home home(R"sh(cd ..; mkdir -p packages/io node_modules/{@aoc,.bin,large}
    touch node_modules/large/{{1..500},index.js}; echo '{"workspaces": ["packages/*"]}' > package.json
    ln -s ../../packages/io node_modules/@aoc/io; ln -s ../@aoc/io/index.js node_modules/.bin/io
    echo '#!/usr/bin/env node
      const fs = require("fs"); require("large"); fs.writeFileSync(__dirname + "/log", "");
      process.stdout.write(fs.readFileSync(__dirname + "/../../data/17.txt"))' > packages/io/index.js
    chmod +x packages/io/index.js; echo 'require("@aoc/io")' > day17/index.js)sh");
  CHECK(home.works("node index.js"));
  CHECK(home.works("../node_modules/.bin/io"));
}

}  // namespace
}  // namespace clumsy_crucible::test
