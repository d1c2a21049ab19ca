#include "support/catch.hpp"
#include "support/shell.hpp"

namespace clumsy_crucible::test {
namespace {

TEST_CASE("one part is a bare number, and both have labels") {
  const Shell sh;
  CHECK(sh("clumsy-crucible --part 1 inputs/example.txt") == Ran{0, "102\n", ""});
  CHECK(sh("clumsy-crucible --part 2 < inputs/example.txt") == Ran{0, "94\n", ""});
  CHECK(sh("clumsy-crucible inputs/example.txt") == Ran{0, "Part 1: 102\nPart 2: 94\n", ""});
  CHECK(sh("cat inputs/example2.txt | clumsy-crucible -") ==
        Ran{0, "Part 1: 59\nPart 2: 71\n", ""});
  CHECK(sh("echo 7 | clumsy-crucible --engine plain") == Ran{0, "Part 1: 0\nPart 2: 0\n", ""});
}

TEST_CASE("a crucible and a trip of the user's own") {
  const Shell sh;
  CHECK(sh("clumsy-crucible --min-run 4 --max-run 010 inputs/example.txt") == Ran{0, "94\n", ""});
  CHECK(sh("clumsy-crucible --min-run 1 inputs/example2.txt") == Ran{0, "15\n", ""});
  CHECK(sh("echo 12345 | clumsy-crucible --max-run 2 --from 0,3 --to 0,1") == Ran{0, "5\n", ""});
}

TEST_CASE("a part with no route says why, and the other is still printed") {
  const Ran ran = Shell()("echo 123 | clumsy-crucible");
  CHECK(ran.exit_code == 1);
  CHECK(ran.out == "Part 1: 5\n");
  CHECK(contains(ran.err, "an ultra crucible needs 4 cells to stop"));
}

TEST_CASE("bad usage says what is allowed") {
  const Shell sh;
  const auto refuses = [&](const std::string& options, const char* cause) {
    return sh.refuses("clumsy-crucible " + options + " < inputs/example.txt", cause);
  };
  CHECK(refuses("--part 3", "--part must be one of 1|2"));
  CHECK(refuses("--part 1 --part 2", "--part is given more than once"));
  CHECK(refuses("check --part 1 --route=a --route=b", "--route is given more than once"));
  CHECK(refuses("--part= inputs/example.txt", "--part must be one of 1|2"));
  CHECK(refuses("inputs/example.txt --part", "--part needs a value"));
  CHECK(refuses("check --route --part 1", "--route needs a value"));
  CHECK(refuses("stress --part -- true", "--part needs a value"));
  CHECK(refuses("--stats=perhaps", "--stats"));
  CHECK(refuses("--part 1 --max-run 5", "excludes"));
  CHECK(refuses("--min-run 0", "from 1 to 2147483647"));
  CHECK(refuses("--max-run=-1", "from 1 to 2147483647"));
  CHECK(refuses("--max-run 0x10", "from 1 to 2147483647"));
  CHECK(refuses("--max-run 4294967297", "from 1 to 2147483647"));
  CHECK(refuses("--min-run 5 --max-run 4", "at most --max-run"));
  CHECK(refuses("--to 13,0", "from 0,0 to 12,12"));
  CHECK(refuses("--from 3", "ROW,COL"));
  CHECK(refuses("--threads 0", "--threads must be"));
  CHECK(refuses("--fast", "unknown option '--fast'"));
  CHECK(refuses("explian x.txt", "if you meant a command"));
  CHECK(refuses("explain --part 1", "--answer is required"));
  CHECK(refuses("stress python3 day17.py", "put -- before your solver's command"));
  CHECK(refuses("generate --size 10001", "100 million cells"));
  CHECK(refuses("generate --size 5x", "ROWSxCOLS"));
}

TEST_CASE("bad input names the file and the cause") {
  const Shell sh;
  CHECK(sh.refuses("clumsy-crucible missing.txt", "missing.txt: no such file"));
  CHECK(sh.refuses("clumsy-crucible inputs", "inputs: this is a folder"));
  CHECK(sh.refuses("printf '12\\n3x\\n' > g; clumsy-crucible g", "g:2:2: 'x' is not a digit"));
  CHECK(sh.refuses("clumsy-crucible $'a\\e[2Jb'", "a?[2Jb: no such file"));
  CHECK(sh.refuses("clumsy-crucible inputs/example.txt > /dev/full", "cannot write"));
  CHECK(sh("printf 'My input\\n12\\n' | clumsy-crucible --part 1") ==
        Ran{0, "2\n", "<stdin>:1: note: skipped a title above the grid\n"});
}

TEST_CASE("input past a limit is refused without being read to its end") {
  const Shell sh;
  CHECK(sh.refuses("yes 123456789 | clumsy-crucible", "100 million cells"));
  CHECK(sh.refuses("truncate -s 513M big; clumsy-crucible big", "512 MiB"));
}

TEST_CASE("endless input that cannot be a grid is refused within a few megabytes") {
  const Shell sh;
  const auto refuses = [&](const std::string& source, const char* cause) {
    // `head` ends well only if all that it writes is read.
    const std::string feed = "{ " + source + "; } | { head -c 8000000 && touch all-read; }";
    return sh.refuses(feed + " | clumsy-crucible", cause) && sh("ls all-read").exit_code != 0;
  };
  CHECK(refuses("yes", "no row of digits"));
  CHECK(refuses("yes ''", "the input is empty"));
  CHECK(refuses("yes | tr -d '\\n'", "no row of digits"));
  CHECK(refuses("cat inputs/example.txt; yes", "no row of digits"));
  CHECK(refuses("yes 12x4", "'x' is not a digit"));
  CHECK(refuses("seq 99999999", "where others have"));
  CHECK(refuses("cat /dev/zero", "binary file"));
  CHECK(sh.refuses("cat /dev/zero | clumsy-crucible check --part 1 --route - inputs/example.txt",
                   "binary file"));
}

// Sanitizers and emulators cannot start under such a cap.
TEST_CASE("running out of memory is a clear error", "[native][unsanitized]") {
  CHECK(Shell().refuses(
      "clumsy-crucible generate --size 3000 > g; ulimit -v 40000; clumsy-crucible g",
      "out of memory"));
}

TEST_CASE("the program reports on its work, its version and its use") {
  const Shell sh;
  const Ran stats = sh("clumsy-crucible --stats --part 1 inputs/example.txt");
  CHECK(stats.out == "102\n");
  CHECK(contains(stats.err, "instruction set"));
  CHECK(contains(stats.err, "guided, states settled"));
  CHECK(contains(sh("clumsy-crucible --stats --engine plain inputs/example.txt").err,
                 "plain, states"));
  CHECK(sh("clumsy-crucible --version").out.starts_with("clumsy-crucible 2."));
  CHECK(contains(sh("clumsy-crucible --help").out, "Exit codes:"));
}

TEST_CASE("the output does not depend on the thread count", "[threads]") {
  const Shell sh;
  sh("clumsy-crucible generate --size 700 --style maze > g");
  for (const std::string format : {"text", "json"}) {
    const Ran one = sh("clumsy-crucible --threads 1 g --format " + format);
    CHECK(one.exit_code == 0);
    CHECK(sh("clumsy-crucible --threads 4 g --format " + format) == one);
  }
}

TEST_CASE("generate writes the grid of its seed") {
  CHECK(Shell()("clumsy-crucible generate --size 141 --seed 3 | cmp - inputs/generated.txt") ==
        Ran{0, "", ""});
}

TEST_CASE("only a terminal gets colour, panels and a prompt", "[posix]") {
  const Shell sh;
  const std::string map = "clumsy-crucible --format map inputs/generated.txt";
  CHECK(!contains(sh(map).out, "\x1b"));
  CHECK(!contains(sh(map).out, "Columns"));
  CHECK(contains(sh.on_terminal(map).out, "\x1b["));
  const Ran plain = sh.on_terminal("stty cols 80; NO_COLOR=1 " + map);
  CHECK(!contains(plain.out, "\x1b"));
  CHECK(contains(plain.out, "Columns 71 to 140"));
  CHECK(contains(sh.on_terminal("clumsy-crucible").out, "waiting for a grid"));
}

}  // namespace
}  // namespace clumsy_crucible::test
