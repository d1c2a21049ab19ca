// Why `stress` gives no verdict, and what the user can do about it.

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <span>

#include "show/stress_report.hpp"
#include "show/words.hpp"

namespace clumsy_crucible {
namespace {

constexpr const char* kWaysToGiveTheGrid =
    "There are three ways to give a solver our grids:\n"
    "  it opens a file of its own:   --input input.txt -- python3 day17.py\n"
    "  it takes a path:              -- python3 day17.py \"{}\"\n"
    "  it reads standard input:      -- python3 day17.py\n"
    "If the file is compiled in, use a command that builds and runs. If the solver has an\n"
    "absolute path in it, make that relative. If it has the input itself, move that to a file.\n";

std::string first_few(const std::vector<std::string>& lines) {
  constexpr std::size_t kMostShown = 4;
  std::string text;
  for (const std::string& line : std::span(lines).first(std::min(lines.size(), kMostShown))) {
    text += fmt::format("  {}\n", shortened(line, 200));
  }
  return lines.size() > kMostShown
             ? text + fmt::format("  and {} more\n", lines.size() - kMostShown)
             : text;
}

std::string how_it_ended(const Outcome& outcome) {
  if (outcome.ending == Ending::kCrashed) return fmt::format("crashed ({})", outcome.crash);
  if (outcome.ending == Ending::kTimedOut) return "timed out";
  return fmt::format("printed over {} MiB", kMostOutputBytes >> 20);
}

/// Empty if it did not try.
std::string describe_network(const Outcome& outcome) {
  if (!outcome.tried_network) return "";
  return wrapped(
      "It tried to use the network. We block that, so that it cannot submit answers to our grids. "
      "If it submits, print the answer instead. If it downloads its input or its packages, run it "
      "once yourself, so that they are on the disk.");
}

std::string describe_never_running(const Outcome& outcome) {
  const std::string text = fmt::format("your solver {} on every grid, before it gave an answer.\n",
                                       how_it_ended(outcome)) +
                           what_it_printed(outcome);
  if (outcome.tried_network) return text + describe_network(outcome);
  if (outcome.ending != Ending::kCrashed) {
    return text +
           wrapped(
               "It did that even on a single cell. If it needs longer to start, raise --timeout. "
               "Otherwise it may not be reading our grid.") +
           kWaysToGiveTheGrid;
  }
  if (outcome.errors.find("ssertion") != kNowhere) {
    return text + "If that assert checks a known answer, take it out: our grids have others.\n";
  }
  return text +
         wrapped(
             "It ran in a copy of your project, so check that the same command works "
             "here. If it cannot find its input, name that file with --input, or put \"{}\" "
             "where it takes the path. An absolute path in the solver must be made relative.");
}

std::string describe_unchanging_output(const Refusal& refusal) {
  const Outcome& outcome = refusal.outcome;
  const bool prints_number = outcome.output.find_first_of("0123456789") != kNowhere;
  std::string text = (prints_number ? "your solver prints the same for different grids.\n"
                                    : "your solver prints no number.\n") +
                     what_it_printed(outcome) + describe_network(outcome);
  if (refusal.files_written.empty()) {
    if (outcome.tried_network) return text;
    return text +
           (prints_number ? "It may not be reading ours, or it may have a cache of answers.\n"
                          : "It must read our grid, and print its answer.\n") +
           kWaysToGiveTheGrid;
  }
  return text + "In our copy of your files, it wrote:\n" + first_few(refusal.files_written) +
         (prints_number
              ? wrapped("That may be a cache of its answer. If so, turn the cache off. If "
                        "not, it may not be reading our grid: see --input in --help.")
              : "If its answer goes there, make it print the answer too.\n");
}

}  // namespace

std::string to_text(const Refusal& refusal) {
  const Outcome& outcome = refusal.outcome;
  switch (refusal.reason) {
    case Refusal::Reason::kNeverRuns:
      return describe_never_running(outcome);
    case Refusal::Reason::kIgnoresGrid:
      return describe_unchanging_output(refusal);
    case Refusal::Reason::kNoAnswer:
      return "no number that your solver prints changes as the answer would.\n" +
             what_it_printed(outcome) +
             (refusal.files_written.empty() ? "" : "In our copy of your files, it wrote:\n") +
             first_few(refusal.files_written) +
             "If the answer is printed, choose it with --pick, and check --part. If not, print "
             "it.\n";
    case Refusal::Reason::kPartHidden:
      return fmt::format("your solver printed the other part's answer, and then {}.\n",
                         how_it_ended(outcome)) +
             what_it_printed(outcome) + describe_network(outcome) +
             wrapped(
                 outcome.ending == Ending::kCrashed
                     ? "If an assert checks the answer to your own input, take it out: our grids "
                       "have other answers."
                     : "If it waits there, take that out. If it needs longer, raise --timeout.");
    case Refusal::Reason::kKnownAnswer:
      return "on one of our grids, an assert stopped your solver before it printed an answer.\n" +
             what_it_printed(outcome) +
             wrapped(
                 "It seems to check a known answer, and our grids have other answers. Take "
                 "it out, or print the answer before it, and run this again.");
    case Refusal::Reason::kTwoNumbers:
      return "two numbers behave like the answer, and they differ:\n" + first_few(refusal.details) +
             "Choose one with --pick. If the answer is the lower of them, print only that.\n";
    case Refusal::Reason::kUnclearPart:
      return "we cannot tell which part this number answers:\n" + first_few(refusal.details) +
             "Add --part 1 or --part 2.\n";
    case Refusal::Reason::kSubmits:
      return "your solver seems to submit its answers to the puzzle's site, so we stopped.\nIt "
             "printed:\n" +
             first_few(refusal.details) +
             wrapped(
                 "An answer to one of our grids may have been sent. Take out the call that "
                 "submits, and run this again.");
    case Refusal::Reason::kChangesProject:
      break;
  }
  return "your files changed while your solver ran in a copy of them, so we stopped.\n"
         "Changed, made or removed:\n" +
         first_few(refusal.details) +
         wrapped(
             "Check them: they may now hold a result for our grid. Look for an absolute path in "
             "your solver, its scripts or its build settings, and make it relative. If you or "
             "another program made the change, run this again.");
}

}  // namespace clumsy_crucible
