#include <fmt/format.h>
#include <fmt/ranges.h>

#include "cli/manual/manual.hpp"
#include "solver/parse/text.hpp"

namespace clumsy_crucible::cli {
namespace {

/// Roff would make hyphens and curly quotes, which cannot be pasted into a shell.
std::string roff(std::string_view text) {
  return replaced(replaced(text, "-", "\\-"), "'", "\\(aq");
}

std::string usage(const Command& command) {
  return roff(fmt::format(".B {}\n[OPTIONS] {}\n", full_name(command), command.operand));
}

std::string section(const Command& command) {
  std::string text = roff(fmt::format(".SS {}\n{}.\n", full_name(command), command.summary));
  for (const auto& [name, value, help] : options_of(command)) {
    text += roff(fmt::format(".TP\n\\fB{}\\fR \\fI{}\\fR\n{}\n", name, value, help));
  }
  return text + fmt::format(".PP\n{}Examples:\n.EX\n{}.EE\n.PP\nExit codes:\n.EX\n{}.EE\n",
                            roff(command.note), roff(command.examples), roff(command.exit_codes));
}

}  // namespace

std::string man_page() {
  std::vector<std::string> usages;
  std::string sections;
  for (const Command& command : commands()) {
    usages.push_back(usage(command));
    sections += section(command);
  }
  return fmt::format(R"(.TH CLUMSY\-CRUCIBLE 1 "" "clumsy\-crucible {}" "User Commands"
.SH NAME
clumsy\-crucible \- solve and debug Advent of Code 2023 day 17
.SH SYNOPSIS
{}.SH DESCRIPTION
A grid is rows of digits. The digit in a cell is the heat that the crucible loses when it enters that cell.
The crucible may start in any direction, and it never reverses.
A run is a straight line of moves. Every run must be within the limits, including the first and the last.
If you give no \fB\-\-part\fR and no limits, both parts are solved.
.PP
Only the result goes to standard output. Notes, progress and errors go to standard error.
.SH COMMANDS
{}.SH ENVIRONMENT
.TP
.B NO_COLOR
If this is set and not empty, maps have no colour.
.TP
.B TMPDIR
Where \fBstress\fR keeps its temporary files.
)",
                     CLUMSY_CRUCIBLE_VERSION, fmt::join(usages, ".br\n"), sections);
}

}  // namespace clumsy_crucible::cli
