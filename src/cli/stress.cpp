#include "stress/stress.hpp"

#include <fmt/format.h>

#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "cli/stress_report.hpp"
#include "cli/values.hpp"
#include "puzzle/grid_text.hpp"
#include "show/words.hpp"

namespace clumsy_crucible::cli {
namespace {

Seconds timeout_of(const Arguments& arguments) {
  if (!arguments.has(option::kTimeout)) return Seconds(10);
  const double seconds = to_number<double>(arguments[option::kTimeout]).value_or(0);
  if (seconds > 0 && seconds <= 86'400) return Seconds(seconds);
  reject(arguments, option::kTimeout, "a number of seconds above 0 and up to 86400, such as 2.5");
}

std::optional<Pick> pick_of(const Arguments& arguments) {
  if (!arguments.has(option::kPick)) return std::nullopt;
  const int position = to_number<int>(arguments[option::kPick]).value_or(0);
  if (position != 0) return Pick{position, std::nullopt, Pick::Reason::kAsked};
  reject(arguments, option::kPick, "1 for the first number, 2 for the next, or -1 for the last");
}

}  // namespace

Exit run_stress(const Arguments& arguments) {
  StressOptions options{
      .part = required_part(arguments),
      .shapes = arguments.has(option::kAnyShape) ? Shapes::kAny : Shapes::kSquares,
      .pick = pick_of(arguments),
      .on_progress = show_progress};
  options.runs = number_of(arguments, option::kRuns, 1).value_or(options.runs);
  const Seconds timeout = options.timeout = timeout_of(arguments);
  if (arguments.solver_command.empty()) {
    throw Failure("stress needs your solver's command after --, as in: -- python3 day17.py {}");
  }

  const Solver solver(arguments.solver_command);
  StressTest test(solver, options);
  if (test.misses_a_file()) throw Failure(describe_missing_file(test));
  if (test.example().finished()) say(describe_pick(test));
  const Trial* const failure = test.find_failure();
  if (failure == nullptr) {
    say(fmt::format("Your solver agrees with ours on {}.", counted(options.runs, "grid")));
    return Exit::kYes;
  }
  if (test.ignores_the_grid()) {
    throw Failure(
        fmt::format("your solver's output does not change with the grid.\n{}\n"
                    "If it does that already, choose its answer with --pick.",
                    kHowToReadTheGrid));
  }
  const Trial& smallest = test.shrunk(*failure);
  print(to_text(smallest.grid));
  say(describe_failure(test, smallest, options.part, timeout));
  return Exit::kNo;
}

}  // namespace clumsy_crucible::cli
