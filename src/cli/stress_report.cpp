#include "cli/stress_report.hpp"

#include <fmt/format.h>

#include "clumsy_crucible/solve.hpp"
#include "parse/text.hpp"
#include "show/explanation.hpp"
#include "show/map.hpp"
#include "show/words.hpp"

namespace clumsy_crucible {
namespace {

std::string what_happened(const Trial& trial, Seconds timeout) {
  switch (trial.outcome.ending) {
    case Ending::kCrashed:
      return fmt::format("crashed ({})", trial.outcome.crash);
    case Ending::kHung:
      return fmt::format("hangs: it timed out after {} s, which --timeout can raise",
                         timeout.count());
    case Ending::kFlooded:
      return fmt::format("floods its output: it printed over {} MiB", kMostOutputBytes >> 20);
    case Ending::kFinished:
      break;
  }
  return trial.claim ? fmt::format("answers {}", *trial.claim)
                     : "finds no route, or prints no answer";
}

std::string last_lines(std::string_view stream, std::string_view text) {
  constexpr std::size_t kMostLines = 8;
  std::deque<std::string_view> lines;
  while (!text.empty()) lines.push_back(take_line(text));
  while (lines.size() > kMostLines) lines.pop_front();
  std::string quoted = lines.empty() ? "" : fmt::format("\nIts {} ends:\n", stream);
  for (const std::string_view line : lines) quoted += fmt::format("  {}\n", shortened(line, 200));
  return quoted;
}

}  // namespace

std::string describe_pick(const StressTest& test) {
  constexpr std::array kReasons{
      "as --pick asks", "which is the right answer there", "which is labelled as this part",
      "which a known mistake gives there", "the last, as nothing settles it"};
  const std::vector<Number>& numbers = test.numbers_on_example();
  const Number* const chosen = test.pick().among(numbers);
  if (chosen == nullptr) {
    return fmt::format("On the example your solver prints {}, and the answer is not among them.",
                       counted(std::ssize(numbers), "number"));
  }
  return fmt::format(
      "Taking number {} of {} in your solver's output as its answer (--pick N overrides).\n"
      "On the example that is {}{}, {}.",
      chosen - numbers.data() + 1, numbers.size(), to_string(chosen->value),
      chosen->label.empty() ? "" : fmt::format(" after '{}'", shortened(chosen->label, 60)),
      kReasons[static_cast<int>(test.pick().reason)]);
}

std::string describe_missing_file(const StressTest& test) {
  return fmt::format("your solver cannot start its work: it misses a file.{}\n{}",
                     last_lines("standard error", test.example().outcome.errors),
                     kHowToReadTheGrid);
}

std::string describe_failure(const StressTest& test, const Trial& failure, Part part,
                             Seconds timeout) {
  const Grid& grid = failure.grid;
  const Route route = best_route(grid, crucible_of(part), corner_to_corner(grid)).value();
  std::string text = fmt::format(
      "On this {}x{} grid your solver {}.\nThe right answer for part {} is {}, by this route:\n{}",
      grid.rows(), grid.cols(), what_happened(failure, timeout), number(part), route.heat_loss,
      indented(draw(grid, {}, route.moves, {}), 4));
  if (!failure.gave_a_number()) {
    text += last_lines("standard output", failure.outcome.output);
    text += last_lines("standard error", failure.outcome.errors);
  }
  if (failure.finished()) {
    text += '\n' + causes_of(test.explain_with_all_trials(failure), Specimens::kLeftOut);
  } else if (!test.example().finished()) {
    text +=
        fmt::format("\nIt fails on the puzzle's example too, so check how it gets its input.\n{}\n",
                    kHowToReadTheGrid);
  }
  text.pop_back();
  return text;
}

}  // namespace clumsy_crucible
