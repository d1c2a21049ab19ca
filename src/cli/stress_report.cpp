#include "cli/stress_report.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "cli/console.hpp"
#include "clumsy_crucible/solve.hpp"
#include "parse/text.hpp"
#include "platform/shell.hpp"
#include "show/explanation.hpp"
#include "show/findings.hpp"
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

constexpr const char* kReasonsToLoop =
    "Look for a loop that never ends: a number or a key that overflows, an array of a fixed size, "
    "or a walk back through parents that goes round in a circle.";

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
  return *trial.answer ? fmt::format("answers {}", **trial.answer) : "finds no route";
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

/// Empty unless the crash may be one.
std::string advice_on_stack_overflow(const Outcome& outcome) {
  const auto says = [&](const char* words) {
    return (outcome.crash + outcome.errors).find(words) != kNowhere;
  };
  const bool is_certain = std::ranges::any_of(
      std::array{"RecursionError", "call stack size", "too much recursion", "tack overflow",
                 "StackOverflow", "stack level too deep", "overflowed its stack"},
      says);
  if (!is_certain && !says("Segmentation fault")) return "";
  return wrapped(fmt::format(
      "{} A recursive search needs one call for each step of a route, and it never ends if it does "
      "not mark the states that it has seen. Use a loop with a priority queue instead.",
      is_certain ? "That is a stack overflow."
                 : "That comes from a bad index or pointer, or from a stack overflow."));
}

std::string describe(const Number& number, OutputStream stream, std::size_t count) {
  return fmt::format(
      "number {} of {}{} in your solver's {}", number.place, count,
      number.label.empty() ? "" : fmt::format(", after '{}',", shortened(number.label, 40)),
      stream == OutputStream::kOutput ? "output" : "standard error");
}

/// "a, b and c".
std::string listed(const std::vector<std::string>& names) {
  std::string text;
  for (const std::string& name : names) {
    text += (text.empty() ? "" : &name == &names.back() ? " and " : ", ") + name;
  }
  return text;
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
  return id_of(verdict_on(*failed.trial.answer, failed.trial.right));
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

std::string StressReport::on(const NoAnswer& refusal) const {
  const std::string problem =
      refusal.prints_numbers
          ? fmt::format(
                "your solver's output does not change with the grid as an answer{} would.\n",
                options_.part ? fmt::format(" to part {}", number(*options_.part)) : "")
          : "we cannot read an answer in your solver's output. It must print a whole number.\n";
  return problem + what_it_printed(refusal.outcome) +
         (refusal.prints_numbers ? "If the answer is there, choose it with --pick.\n" : "") +
         kWaysToGiveTheGrid;
}

std::string StressReport::on(const TwoAnswers& refusal) {
  std::string text = fmt::format(
      "two numbers behave like the answer to part {}, and they differ:\n", number(refusal.part));
  for (const auto& [stream, number, count] : refusal.choices) {
    // The nearer end is the less likely to move on a larger grid.
    const int position = 2 * number.place > count + 1 ? number.place - count - 1 : number.place;
    text +=
        fmt::format("  {}: {}{}\n", to_string(number.value), describe(number, stream, count),
                    stream == OutputStream::kOutput ? fmt::format(" (--pick {})", position) : "");
  }
  return text + "Choose one with --pick, or print only that one.";
}

std::string StressReport::on(const Habits& habits, std::span<const PartResult> results) const {
  std::string text = on_habits(habits);
  for (std::size_t i = 0; i < results.size(); ++i) {
    const PartResult& result = results[i];
    if (results.size() > 1)
      text += fmt::format("{}Part {}\n------\n", text.empty() ? "" : "\n", i + 1);
    text += on_pick(habits.readers[i], habits);
    if (result.is_saved_grid_right) text += "Your solver is right on your saved grid.\n";
    text += result.failed ? on_failure(*result.failed, result.part, habits) : on_success(result);
    text += on_unfinished(result);
  }
  return text;
}

std::string StressReport::on_habits(const Habits& habits) const {
  std::string text;
  const std::string size = to_string(habits.sizes.smallest);
  if (habits.sizes.is_fixed) {
    text += wrapped(fmt::format(
        "Your solver seems to need a grid of exactly {}, so we test it at that size.", size));
  } else if (habits.sizes.smallest != SizeLimits{}.smallest) {
    text += wrapped(fmt::format(
        "Your solver gives no answer on grids smaller than {}, so we start at that size.", size));
  }
  if (habits.usual_failure) {
    text += wrapped(fmt::format("Your solver prints an answer and then fails ({}). It does that on "
                                "all our first grids, so we judge it by its answers.",
                                habits.usual_failure->crash)) +
            quoted_stream("standard error", excerpt_of(habits.usual_failure->errors));
  }
  if (const AnswerReader& first = habits.readers.front();
      !options_.part && habits.readers.size() == 1 && !first.picks().empty()) {
    text += fmt::format(
        "We found an answer to part {} only. If it prints the other too, add --part {}.\n",
        number(first.part()), number(other(first.part())));
  }
  return text;
}

std::string StressReport::on_pick(const AnswerReader& reader, const Habits& habits) const {
  for (const auto& [sample, outcome] : habits.probes) {
    const Number* const number = habits.has_answered(outcome) ? reader.find(sample) : nullptr;
    if (!number) continue;
    const Pick& pick = reader.picks().front();
    const OutputStream stream = pick.series.stream;
    return wrapped(fmt::format("Taking {} as its answer{}.",
                               pick.position == Pick::kLeast
                                   ? "the lowest of your solver's candidates"
                                   : describe(*number, stream, sample.printed.on(stream).size()),
                               options_.pick ? "" : " (--pick N overrides)"));
  }
  return "";
}

std::string StressReport::on_success(const PartResult& result) const {
  std::string text =
      fmt::format("Your solver agrees with ours on {}.\n", counted(result.random_grids, "grid"));
  std::vector<std::string> larger{counted(result.designed_grids, "designed grid")};
  for (const Trial& trial : result.larger) larger.push_back(name_of(trial.grid));
  text += wrapped(fmt::format(
      "It is also right on {}.{}", listed(larger),
      result.skipped_designed_grids ? " It is too slow for the other designed grids." : ""));
  if (options_.shapes == Shapes::kSquares) {
    text += "We generated only squares, as real inputs are. --any-shape adds rectangles.\n";
  }
  const Trial* const slow = result.slow();
  if (!slow) return text;
  const double seconds = slow->outcome.time.count();
  return text + '\n' +
         wrapped(slow->answer
                     ? fmt::format("It is right but slow: it took {:.0f} s on {}.", seconds,
                                   name_of(slow->grid))
                     : fmt::format("It is right so far, but slow: it timed out after {:.1f} s. "
                                   "To allow more, raise --timeout.",
                                   seconds)) +
         kReasonsToBeSlow;
}

std::string StressReport::on_unfinished(const PartResult& result) const {
  std::string text;
  for (const Trial& trial : result.unfinished) {
    text +=
        fmt::format("It did not finish {}{}. ", name_of(trial.grid),
                    trial.result() == TrialResult::kFlooded
                        ? fmt::format(", because it printed over {} MiB", kMostOutputBytes >> 20)
                        : "");
  }
  std::vector<std::string> larger;
  for (const Grid& grid : result.not_tried) larger.push_back(name_of(grid));
  if (!larger.empty()) text += fmt::format("So we left out {}.", listed(larger));
  return text.empty() ? "" : '\n' + wrapped(trimmed(text));
}

std::string StressReport::on_failure(const Failed& failed, Part part, const Habits& habits) const {
  const Trial& trial = failed.trial;
  const std::string place = name_of(trial.grid, "this");
  if (const std::optional<Trial>& other = failed.other_run) {
    return wrapped(fmt::format(
               "Your solver is flaky. On {} it {} in one run, and {} in another. Look for "
               "uninitialised memory, threads, random numbers, or a result that depends on the "
               "order of a hash set.",
               place, what_it_does(trial), what_it_does(*other))) +
           (trial.answer && other->answer
                ? ""
                : what_it_printed((trial.answer ? *other : trial).outcome)) +
           right_route_on(trial.grid, part);
  }
  const Conclusion& conclusion = failed.conclusion;
  const bool is_in_conclusion = conclusion.failure && conclusion.failure->grid == trial.grid;
  std::string text;
  if (trial.infinity) {
    text = wrapped(fmt::format(
        "Its answer {} does not move with the grid's digits, so we take it to mean \"no route\".",
        *trial.infinity));
  }
  if (!is_in_conclusion)
    text += wrapped(fmt::format("On {} your solver {}.", place, what_it_does(trial)));
  if (!trial.answer) text += what_it_printed(trial.outcome);
  if (trial.outcome.not_started) return text;
  const std::string on_stack = trial.answer ? "" : advice_on_stack_overflow(trial.outcome);
  text += on_stack;
  if (trial.result() == TrialResult::kFlooded) {
    return text + '\n' +
           wrapped(fmt::format("Turn off what it prints inside its search, and test again. It may "
                               "also never end. {}",
                               kReasonsToLoop));
  }
  if (failed.never_answers && !on_stack.starts_with("That is")) {
    const char* const evidence =
        habits.probes.front().outcome.left_grid_unread
            ? "It did not even read our grid, so the grid is not the cause. If your input is "
              "pasted into the source, move it to a file."
            : "It gave no answer on any grid, not even on the puzzle's example. Check that the "
              "command works, and how it gets its input.";
    return text + '\n' + wrapped(evidence) + what_was_left_out() + kWaysToGiveTheGrid + '\n';
  }
  if (!is_in_conclusion) text += right_route_on(trial.grid, part);
  return text + advice_on(failed, part);
}

std::string StressReport::advice_on(const Failed& failed, Part part) const {
  const Trial& trial = failed.trial;
  const Conclusion& conclusion = failed.conclusion;
  std::string text;
  if (failed.could_be_smaller && !(conclusion.failure && conclusion.could_be_smaller)) {
    text += "The time limit stopped the shrinking, so a smaller grid may show this too.\n";
  }
  if (failed.needs_squares) {
    text += "It was right on every square grid. Look for a width and a height that are mixed up.\n";
  }
  if (const std::optional<Trial>& quick = failed.quick_run) {
    text += '\n' +
            wrapped(fmt::format("It takes only {:.2f} s on {}, so it is not just slow. {}",
                                quick->outcome.time.count(), name_of(quick->grid), kReasonsToLoop));
  } else if (trial.result() == TrialResult::kTimedOut) {
    text += '\n' + wrapped(kReasonsToLoop) + kReasonsToBeSlow;
  }
  if (conclusion.failure || !conclusion.findings.empty())
    return text + '\n' + to_text(conclusion, part);
  if (trial.answer && !is_small(trial.grid)) {
    text += wrapped(
        "Look for a bug that needs a large grid: a small integer type, a low value for infinity, "
        "or a key that two states can share.");
  }
  return text;
}

StressSummary StressReport::summary_of(const PartResult& result) const {
  StressSummary summary{.part = result.part, .is_slow = result.slow() != nullptr};
  for (const Trial& run : result.unfinished) {
    summary.unfinished.push_back(
        {size_of(run.grid), run.result() == TrialResult::kFlooded ? "flooded" : "timed-out"});
  }
  for (const Grid& grid : result.not_tried)
    summary.unfinished.push_back({size_of(grid), "not-tried"});
  if (!result.failed) return summary;

  const Failed& failed = *result.failed;
  summary.verdict = verdict_id(failed);
  summary.grid = failed.trial.grid;
  summary.answer = failed.trial.answer.value_or(std::nullopt);
  summary.right =
      is_secret(failed.trial.grid, result.part, options_) ? std::nullopt : failed.trial.right;
  summary.could_be_smaller = failed.could_be_smaller;
  summary.conclusion = failed.conclusion;
  return summary;
}

std::string StressReport::name_of(const Grid& grid, std::string_view article) const {
  if (grid == options_.own_grid) return "your own input";
  if (grid == options_.saved_grid) return "your saved grid";
  return fmt::format("{} {} grid", article, to_string(size_of(grid)));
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

std::string StressReport::right_route_on(const Grid& grid, Part part) const {
  constexpr int kWidestDrawn = 40;
  if (is_secret(grid, part, options_))
    return "That is wrong. We found no smaller grid that shows it.\n";
  const std::optional route = best_route(grid, crucible_of(part), corner_to_corner(grid));
  if (!route) return fmt::format("Part {} has no route on it.\n", number(part));
  const std::string text =
      fmt::format("The right answer for part {} is {}", number(part), route->heat_loss);
  if (std::max(grid.rows(), grid.cols()) > kWidestDrawn) return text + ".\n";
  return text + ", by this route:\n" + indented(draw(grid, {}, route->moves, {}), 4);
}

}  // namespace clumsy_crucible::cli
