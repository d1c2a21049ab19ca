#include "cli/stress_report.hpp"

#include <fmt/format.h>

#include "cli/console.hpp"
#include "clumsy_crucible/solve.hpp"
#include "parse/text.hpp"
#include "platform/shell.hpp"
#include "show/explanation.hpp"
#include "show/map.hpp"
#include "show/words.hpp"
#include "stress/excerpt.hpp"

namespace clumsy_crucible::cli {
namespace {

constexpr const char* kWaysToGiveTheGrid =
    "There are three ways to give a solver our grids:\n"
    "  it opens a file of its own:   --input input.txt -- python3 day17.py\n"
    "  it takes a path:              -- python3 day17.py \"{}\"\n"
    "  it reads standard input:      -- python3 day17.py\n"
    "If the file is compiled in, use --input and a command that builds and runs.";

constexpr const char* kReasonsToBeSlow =
    "The usual reasons for a slow solver:\n"
    "  - it has no visited set, or the key includes the cost or the route so far;\n"
    "  - the visited set is a list, or the queue is sorted or scanned at each step;\n"
    "  - each state holds a copy of its route;\n"
    "  - it searches depth first, or it was built without optimisation.\n";

std::string what_it_does(const Trial& trial) {
  switch (trial.result()) {
    case TrialResult::kCrashed:
      return fmt::format("crashed ({})", trial.outcome.crash);
    case TrialResult::kTimedOut:
      return fmt::format("hangs: it timed out after {:.1f} s (use --timeout to allow more)",
                         trial.outcome.time.count());
    case TrialResult::kFlooded:
      return fmt::format("floods its output: it printed over {} MiB", kMostOutputBytes >> 20);
    case TrialResult::kUnreadable:
      return "prints no answer that we can read";
    case TrialResult::kRight:
    case TrialResult::kWrong:
      break;
  }
  return trial.answer() ? fmt::format("answers {}", *trial.answer()) : "finds no route";
}

std::string quoted_stream(std::string_view name, std::string_view excerpt) {
  std::string text = excerpt.empty() ? "" : fmt::format("From its {}:\n", name);
  while (!excerpt.empty()) text += fmt::format("  {}\n", shortened(take_line(excerpt), 200));
  return text;
}

std::string what_it_printed(const Outcome& outcome) {
  return quoted_stream("standard output", excerpt_of(outcome.output)) +
         quoted_stream("standard error", excerpt_of(outcome.errors));
}

std::string_view verdict_id(const Failed& failed) {
  if (failed.other_run) return "flaky";
  switch (failed.trial.result()) {
    case TrialResult::kCrashed:
      return "crashed";
    case TrialResult::kTimedOut:
      return "hung";
    case TrialResult::kFlooded:
      return "flooded";
    case TrialResult::kUnreadable:
      return "unreadable";
    case TrialResult::kRight:
    case TrialResult::kWrong:
      break;
  }
  return id_of(verdict_on(failed.trial.answer(), failed.trial.right));
}

}  // namespace

std::string StressReport::on(const IgnoresGrid& refusal) const {
  const bool has_crashed = refusal.outcome.ending == Ending::kCrashed;
  const std::string text =
      has_crashed ? "your solver cannot find a file, and does not read our grid.\n" +
                        what_it_printed(refusal.outcome)
                  : "your solver does not read our grid, so its output does not change with the "
                    "grid.\n";
  if (refusal.input) {
    return fmt::format(
        "{}It opens {}. This command gives it our grids there, in a scratch copy:\n  {}", text,
        quote(*refusal.input), command_with_input(*refusal.input));
  }
  if (refusal.absolute_path) {
    return fmt::format(
        "{}It opens this file by an absolute path:\n  {}\nWe never change your files, so make that "
        "path relative, and give it to --input.",
        text, shortened(*refusal.absolute_path, 500));
  }
  return text + what_was_left_out() + kWaysToGiveTheGrid;
}

std::string StressReport::on(const PrintsNoAnswer& refusal) const {
  const std::string problem =
      refusal.prints_numbers
          ? fmt::format(
                "your solver's output does not change with the grid as an answer to part {} "
                "would.\n",
                number(options_.part))
          : "we cannot read an answer in your solver's output. It must print a whole number.\n";
  return problem + what_it_printed(refusal.outcome) +
         (refusal.prints_numbers ? "If the answer is there, choose it with --pick.\n" : "") +
         kWaysToGiveTheGrid;
}

std::string StressReport::on(const Habits& habits) const {
  std::string text;
  const Pick* const pick = habits.sample ? &habits.reader.pick() : nullptr;
  if (const Number* const chosen = pick ? pick->among(habits.sample->printed) : nullptr) {
    const std::vector<Number>& numbers = habits.sample->printed.on(pick->stream);
    text = wrapped(fmt::format(
        "Taking {}{} in your solver's {} as its answer{}.",
        pick->position == Pick::kLeast
            ? "the lowest number"
            : fmt::format("number {} of {}", chosen - numbers.data() + 1, numbers.size()),
        chosen->label.empty() ? "" : fmt::format(", after '{}',", shortened(chosen->label, 40)),
        pick->stream == OutputStream::kOutput ? "output" : "standard error",
        options_.pick ? "" : " (--pick N overrides)"));
  }
  const std::string size = to_string(habits.sizes.smallest);
  if (habits.sizes.is_fixed) {
    text += wrapped(fmt::format(
        "Your solver seems to need a grid of exactly {}, so we test it at that size.", size));
  } else if (habits.sizes.smallest != SizeLimits{}.smallest) {
    text += wrapped(fmt::format(
        "Your solver gives no answer on grids smaller than {}, so we start at that size.", size));
  }
  return text;
}

std::string StressReport::on(const Passed& passed) const {
  std::string text =
      fmt::format("Your solver agrees with ours on {}.\n", counted(passed.small_grids, "grid"));
  std::string larger;
  for (const Trial& trial : passed.larger) {
    const bool is_last = &trial == &passed.larger.back();
    larger += (larger.empty() ? "" : is_last ? " and " : ", ") + name_of(trial.grid);
  }
  if (!larger.empty()) text += wrapped(fmt::format("It is also right on {}.", larger));
  if (options_.shapes == Shapes::kSquares) {
    text += "We generated only squares, as real inputs are. --any-shape adds rectangles.\n";
  }
  if (!passed.slow) return text;

  const Trial& slow = *passed.slow;
  if (slow.result() == TrialResult::kFlooded) {
    return text +
           wrapped(fmt::format("On {} it printed over {} MiB, so we could not check that grid.",
                               name_of(slow.grid), kMostOutputBytes >> 20));
  }
  return text + '\n' +
         wrapped(
             slow.has_answer()
                 ? fmt::format("It is right but slow: it took {:.0f} s on {}.",
                               slow.outcome.time.count(), name_of(slow.grid))
                 : fmt::format("It is right so far, but slow: it did not finish {} in {:.1f} s. "
                               "To check that too, raise --timeout.",
                               name_of(slow.grid), slow.outcome.time.count())) +
         kReasonsToBeSlow;
}

std::string StressReport::on(const Failed& failed) const {
  const Trial& trial = failed.trial;
  const std::string place = is_own(trial.grid)
                                ? "your own input"
                                : fmt::format("this {} grid", to_string(size_of(trial.grid)));
  if (failed.other_run) {
    return wrapped(fmt::format(
               "Your solver is flaky. On {} it {} in one run, and {} in another. Look for "
               "uninitialised memory, threads, random numbers, or a result that depends on the "
               "order of a hash set.",
               place, what_it_does(trial), what_it_does(*failed.other_run))) +
           (trial.has_answer() && failed.other_run->has_answer()
                ? ""
                : what_it_printed((trial.has_answer() ? *failed.other_run : trial).outcome)) +
           right_route_on(trial.grid);
  }
  std::string text = wrapped(fmt::format("On {} your solver {}.", place, what_it_does(trial)));
  if (!trial.has_answer()) text += what_it_printed(trial.outcome);
  if (trial.outcome.not_started) return text;
  if (failed.never_answers) {
    const char* const evidence =
        failed.never_reads
            ? "It did not even read our grid, so the grid is not the cause. If your input is "
              "pasted into the source, move it to a file."
            : "It gave no answer on any grid, not even on the puzzle's example. Check that the "
              "command works, and how it gets its input.";
    return text + '\n' + wrapped(evidence) + what_was_left_out() + kWaysToGiveTheGrid + '\n';
  }
  text += right_route_on(trial.grid);
  if (failed.needs_squares) {
    text += "It was right on every square grid. Look for a width and a height that are mixed up.\n";
  }
  if (trial.result() == TrialResult::kTimedOut) text += std::string("\n") + kReasonsToBeSlow;
  if (failed.explanation) text += '\n' + causes_of(*failed.explanation);
  if (prints_to_terminal()) {
    text += '\n' + wrapped(fmt::format("To save the grid, add {} to the command.",
                                       how_to_save_output("small.txt")));
  }
  return text;
}

StressSummary StressReport::summary_of(const Passed& passed) {
  return {.verdict = id_of(Verdict::kRight),
          .is_slow = passed.slow && passed.slow->result() != TrialResult::kFlooded};
}

StressSummary StressReport::summary_of(const Failed& failed) const {
  const Trial& trial = failed.trial;
  StressSummary summary{verdict_id(failed), trial.grid, trial.answer(),
                        is_own(trial.grid) ? std::nullopt : trial.right};
  if (failed.explanation) {
    summary.mistakes = failed.explanation->matches;
    summary.suspected = failed.explanation->suspects;
  }
  return summary;
}

std::string StressReport::name_of(const Grid& grid) const {
  return is_own(grid) ? "your own input" : fmt::format("a {} grid", to_string(size_of(grid)));
}

std::string StressReport::command_with_input(const std::string& input) const {
  std::vector<std::string> words{kProgram, std::string(kStress.name)};
  for (const Option& option : kStress.options) {
    const bool is_input = option.name == option::kInput.name;
    if (!is_input && !arguments_.has(option)) continue;
    words.emplace_back(option.name);
    if (!option.value.empty()) words.push_back(is_input ? input : arguments_[option]);
  }
  words.emplace_back("--");
  words.insert(words.end(), arguments_.solver_command.begin(), arguments_.solver_command.end());
  return shell_command(words);
}

std::string StressReport::what_was_left_out() const {
  const std::optional<std::string> path = solver_.left_out();
  return path ? fmt::format("It ran in a scratch copy, which does not have {}.\n", quote(*path))
              : "";
}

/// The answer to the user's own input stays secret.
std::string StressReport::right_route_on(const Grid& grid) const {
  constexpr int kWidestDrawn = 40;
  if (is_own(grid)) return "That is wrong. We found no smaller grid that shows it.\n";
  const Route route = best_route(grid, crucible_of(options_.part), corner_to_corner(grid)).value();
  const std::string text =
      fmt::format("The right answer for part {} is {}", number(options_.part), route.heat_loss);
  if (std::max(grid.rows(), grid.cols()) > kWidestDrawn) return text + ".\n";
  return text + ", by this route:\n" + indented(draw(grid, {}, route.moves, {}), 4);
}

}  // namespace clumsy_crucible::cli
