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
  top_ = name;
  folder_ = top_ / "project";
  fs::create_directory(folder_);
  for (const char* one : {"tmp", "home", "outside"}) fs::create_directory(top_ / one);
  // It marks the top of a project, so that a scratch copy takes nothing from above.
  fs::create_directory(folder_ / ".git");
  fs::copy(fs::path(SOURCE_DIR) / "inputs", folder_ / "inputs");
  fs::create_directory_symlink(fs::path(SOURCE_DIR) / "docs", folder_ / "docs");
}

Shell::~Shell() {
  std::error_code ignored;
  fs::remove_all(top_, ignored);
}

Ran Shell::operator()(const std::string& script) const {
  std::ofstream(folder_ / ".script") << script;
  const char* const other_programs = std::getenv("PROGRAMS_DIR");
  const int status = std::system(
      fmt::format("cd '{0}' && PATH='{1}':\"$PATH\" TMPDIR='{2}/tmp' HOME='{2}/home' "
                  "OUTSIDE='{2}/outside' XDG_CACHE_HOME= XDG_CONFIG_HOME= XDG_DATA_HOME= "
                  "XDG_STATE_HOME= TERM=xterm NO_COLOR= "
                  "SHELL=/bin/sh bash .script </dev/null >.out 2>.err",
                  folder_.string(), other_programs != nullptr ? other_programs : PROGRAMS_DIR,
                  top_.string())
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
