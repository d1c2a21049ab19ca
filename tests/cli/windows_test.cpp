// What only the Windows program does. .ci/windows runs these.

#include <fmt/format.h>

#include "support/catch.hpp"
#include "support/shell.hpp"

namespace clumsy_crucible::test {
namespace {

/// A solver that hangs with a child, and a way to tell whether that child still runs.
constexpr const char* kHangingBatchFile = R"sh(mkfifo $OUTSIDE/never; exec 3<> $OUTSIDE/never
  printf '@start /b faulty-solver %s Z:%s\r\n@faulty-solver %s Z:%s\r\n' $$ $OUTSIDE/never $$ $OUTSIDE/never > hang.cmd
  running() { grep -alsz "^$$\$" /proc/[0-9]*/cmdline | wc -l; }
  soon() { until [ $(running) = $1 ]; do sleep 0.1; done; }
)sh";

TEST_CASE("paths may have spaces, backslashes and any letters", "[.wine]") {
  const Shell sh;
  sh("mkdir 'Zoë 日本'; cp inputs/example.txt 'Zoë 日本/вход 17.txt'");
  CHECK(sh(R"(clumsy-crucible --part 1 'Zoë 日本\вход 17.txt')") == Ran{0, "102\n", ""});
  CHECK(sh.refuses("clumsy-crucible 'Zoë 日本/нет'", "Zoë 日本/нет: no such file"));
  const Ran ran = sh(R"(cd 'Zoë 日本'; TMPDIR+='/é ü'; mkdir "$TMPDIR"
    clumsy-crucible stress --part 1 --runs 1 -- clumsy-crucible --part 1 {} &&
    clumsy-crucible stress --part 1 --runs 1 --input 'вход 17.txt' -- \
      clumsy-crucible --part 1 "Z:${PWD//\//\\}\\вход 17.txt" &&
    cmp 'вход 17.txt' ../inputs/example.txt && ls "$TMPDIR")");
  CAPTURE(ran);
  CHECK(ran.exit_code == 0);
  CHECK(ran.out.empty());
}

/// Gives our first grid to a solver that only saves it. `where` is a folder with input.txt in it.
bool is_given_a_grid(const Shell& sh, const std::string& where, const std::string& input,
                     const std::string& opened) {
  const Ran ran =
      sh(fmt::format(R"sh(rm -f $OUTSIDE/seen; mkdir -p '{0}/.git'; echo 17 > '{0}/input.txt'
    printf '@if not exist Z:%s/seen type %%1 > Z:%s/seen\r\n' $OUTSIDE $OUTSIDE | tr / '\\' > '{0}/save.cmd'
    (cd '{0}'; clumsy-crucible stress --part 1 --input "{1}" -- save "{2}")
    [ $(wc -l < $OUTSIDE/seen) = 8 ] && cat '{0}/input.txt' && ls $TMPDIR)sh",
                     where, input, opened));
  UNSCOPED_INFO(ran);
  return ran.out == "17\n";
}

TEST_CASE("a path may be in any letter case", "[.wine]") {
  const Shell sh;
  CHECK(is_given_a_grid(sh, "Day", R"(..\DAY\Input.TXT)", R"(z:${PWD//\//\\}\..\day\INPUT.txt)"));
}

TEST_CASE("a project may be on a network share", "[.wine]") {
  // Wine takes this folder for the share, and uses no network.
  const Shell sh;
  sh("mkdir -p $WINEPREFIX/dosdevices/unc/mock; ln -sfn $PWD "
     "$WINEPREFIX/dosdevices/unc/mock/share");
  const std::string path = R"(\\\\mock\share\day\input.txt)";
  CHECK(is_given_a_grid(sh, "day", path, path));
  sh("rm -r $WINEPREFIX/dosdevices/unc");
}

TEST_CASE("Python is told to print UTF-8, and long or read-only paths are removed", "[.wine]") {
  const std::string name(120, 'x');
  const Ran ran = Shell()(fmt::format(R"(mkdir -p day/.git day/{0}/{0}/{0}; cd day
    touch {0}/{0}/{0}/file; chmod a-w {0}/{0}/{0}/file
    printf '@type in > nul\r\n@echo in %%PYTHONIOENCODING%%\r\n' > say.cmd
    clumsy-crucible stress --part 1 --input in -- say; ls $TMPDIR)",
                                      name));
  CAPTURE(ran);
  CHECK(contains(ran.err, "in utf-8"));
  CHECK(ran.out.empty());
}

TEST_CASE("a solver has a profile folder and a proxy of its own", "[.wine]") {
  const Ran ran = Shell()(R"(
    printf '@echo %%%s%%\r\n' USERPROFILE APPDATA LOCALAPPDATA TEMP > say.cmd
    printf '@echo %%HTTPS_PROXY%%\r\n' >> say.cmd
    sed -i '1,4s/%\([A-Z]*\)%/%\1:clumsy-crucible-=OURS%/' say.cmd
    clumsy-crucible stress --part 1 -- say 2> $TMPDIR/said; grep -c OURS $TMPDIR/said; cat $TMPDIR/said >&2)");
  CAPTURE(ran);
  CHECK(ran.out == "4\n");
  CHECK(contains(ran.err, "http://127.0.0.1:"));
}

TEST_CASE("a solver may be a .cmd file, and its words stay text", "[.wine]") {
  const Shell sh;
  sh(R"(mkdir 'my solver'; cp inputs/example.txt 'a&b.txt'
    printf '@echo ran> log\r\n@clumsy-crucible --part 1 %%1\r\n' > 'my solver/day17.cmd')");
  const std::string stress = "clumsy-crucible stress --part 1 --runs 1 ";
  CHECK(sh(stress + R"(--input 'a&b.txt' -- 'my solver\day17' 'a&b.txt' && ! ls log)").exit_code ==
        0);
  CHECK(sh(stress + "-- 'my solver/day17.cmd' {} && ! ls log").exit_code == 0);
  CHECK(sh.refuses(stress + "-- 'my solver/day17.cmd' $'a\\nb'", "line break"));
  CHECK(sh.refuses(stress + "-- docs/day17.py", "py day17.py"));
}

TEST_CASE("a console gets colour, its own width and any letters, and NUL is none", "[.wine]") {
  const Shell sh;
  const std::string map = "stty cols 80 rows 50; clumsy-crucible --format map inputs/generated.txt";
  const std::string coloured = sh.on_terminal(map).out;
  CHECK(contains(coloured, "Columns 71 to 140"));
  CHECK(coloured.size() > sh.on_terminal("export NO_COLOR=1; " + map).out.size());
  CHECK(contains(sh.on_terminal("clumsy-crucible вход").out, "вход"));
  CHECK(!contains(sh("clumsy-crucible < /dev/null").err, "waiting for"));
}

TEST_CASE("a mistake is named, and its grid has no CR", "[.wine]") {
  const Ran ran = Shell()("clumsy-crucible stress --part 1 -- faulty-solver counts-start-cell");
  CHECK(contains(ran.err, "counts-start-cell"));
  CHECK(ran.out.ends_with('\n'));
  CHECK(ran.out.find_first_not_of("123456789\n") == std::string::npos);
}

TEST_CASE("a Windows exception is named", "[.wine]") {
  const Ran ran = Shell()("clumsy-crucible stress --part 1 -- cmd /c exit -1073741571");
  CHECK(ran.exit_code == 2);
  CHECK(contains(ran.err, "exception 0xC00000FD, stack overflow"));
}

TEST_CASE("removing the scratch copy follows no link", "[.wine]") {
  // Wine cannot make a junction, but shows a link of Linux as one.
  const Ran ran = Shell()(std::string(kHangingBatchFile) + R"(mkdir mine; touch mine/file
    clumsy-crucible stress --part 1 --timeout 100 -- hang & soon 2
    ln -s "$PWD/mine" $TMPDIR/clumsy-*/ && echo linked; kill -INT $!; wait; ls mine)");
  CHECK(ran.out == "linked\nfile\n");
}

TEST_CASE("a solver's children end with Ctrl-C and with a kill", "[.wine]") {
  const std::string start = std::string(kHangingBatchFile) +
                            "set -m; clumsy-crucible stress --part 1 --timeout 100 -- hang &\n"
                            "set +m; soon 2\n";
  CHECK(Shell()(start + "kill -INT $!; wait; soon 0; ls $TMPDIR && echo clean").out == "clean\n");
  CHECK(Shell()(start + "kill -KILL $!; soon 0").exit_code == 0);
}

}  // namespace
}  // namespace clumsy_crucible::test
