#pragma once

#include <filesystem>
#include <ostream>
#include <string>

namespace clumsy_crucible::test {

struct Ran {
  int exit_code;
  std::string out;
  std::string err;

  friend bool operator==(const Ran&, const Ran&) = default;
  friend std::ostream& operator<<(std::ostream& stream, const Ran& ran) {
    return stream << "exit " << ran.exit_code << ", out:\n" << ran.out << "err:\n" << ran.err;
  }
};

/// Runs commands with the real binary and faulty-solver on PATH, in a folder of their own that has
/// a copy of inputs/, a link to docs/, and empty folders beside it as TMPDIR and HOME. A
/// solver runs in a copy, so to reach the test it writes in another one, $OUTSIDE.
///
/// .ci/windows sets PROGRAMS_DIR, to run the same tests on the Windows program under Wine. It
/// leaves out those tagged [posix], such as one whose solver is a shell script, and adds those
/// tagged [.wine]. No emulator runs those tagged [native].
class Shell {
 public:
  Shell();
  ~Shell();
  Shell(const Shell&) = delete;
  Shell& operator=(const Shell&) = delete;

  Ran operator()(const std::string& script) const;

  /// With a terminal on all three streams. `out` has what it showed.
  Ran on_terminal(const std::string& script) const;

  /// Whether the script exits 2, with nothing on standard output and `cause` on standard error.
  bool refuses(const std::string& script, const std::string& cause) const;

 private:
  std::filesystem::path top_;
  std::filesystem::path folder_;
};

}  // namespace clumsy_crucible::test
