#include "support/shell.hpp"

#include <fmt/format.h>
#include <sys/wait.h>

#include <cstdlib>

#include "support/catch.hpp"
#include "support/samples.hpp"

namespace clumsy_crucible::test {

namespace fs = std::filesystem;

Shell::Shell() {
  std::string name = fs::temp_directory_path() / "crucible-test-XXXXXX";
  REQUIRE(mkdtemp(name.data()) != nullptr);
  folder_ = name;
  fs::create_directory(folder_ / "tmp");
  // It marks the top of a project, so that a scratch copy takes nothing from above.
  fs::create_directory(folder_ / ".git");
  // Not a link: `stress` watches nearby grids, and would take another test's read for the solver's.
  fs::copy(fs::path(SOURCE_DIR) / "inputs", folder_ / "inputs");
  fs::create_directory_symlink(fs::path(SOURCE_DIR) / "docs", folder_ / "docs");
}

Shell::~Shell() {
  std::error_code ignored;
  fs::remove_all(folder_, ignored);
}

Ran Shell::operator()(const std::string& script) const {
  std::ofstream(folder_ / ".script") << script;
  const char* const other_programs = std::getenv("PROGRAMS_DIR");
  const int status = std::system(
      fmt::format("cd '{}' && PATH='{}':\"$PATH\" TMPDIR=\"$PWD/tmp\" TERM=xterm NO_COLOR= "
                  "SHELL=/bin/sh bash .script </dev/null >.out 2>.err",
                  folder_.string(), other_programs != nullptr ? other_programs : PROGRAMS_DIR)
          .c_str());
  return {WEXITSTATUS(status), read_file(folder_ / ".out"), read_file(folder_ / ".err")};
}

Ran Shell::on_terminal(const std::string& script) const {
  std::ofstream(folder_ / ".terminal") << script;
  Ran ran = (*this)("script -qec 'bash .terminal' /dev/null");
  std::erase(ran.out, '\r');
  return ran;
}

bool Shell::refuses(const std::string& script, const std::string& cause) const {
  const Ran ran = (*this)(script);
  UNSCOPED_INFO(ran);
  return ran.exit_code == 2 && ran.out.empty() && contains(ran.err, cause);
}

}  // namespace clumsy_crucible::test
