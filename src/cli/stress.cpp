#include "stress/stress.hpp"

#include <cstdlib>

#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "cli/input.hpp"
#include "cli/stress_report.hpp"
#include "cli/values.hpp"
#include "platform/shell.hpp"
#include "puzzle/grid_text.hpp"
#include "show/words.hpp"

namespace clumsy_crucible::cli {
namespace {

std::optional<Seconds> timeout_of(const Arguments& arguments) {
  if (!arguments.has(option::kTimeout)) return std::nullopt;
  // Apple's standard library has no from_chars for a double.
  char* end = nullptr;
  const double seconds = std::strtod(arguments[option::kTimeout].c_str(), &end);
  if (*end == '\0' && seconds > 0 && seconds <= 86'400) return Seconds(seconds);
  reject(arguments, option::kTimeout, "a number of seconds above 0 and up to 86400, such as 2.5");
}

std::optional<Pick> pick_of(const Arguments& arguments) {
  if (!arguments.has(option::kPick)) return std::nullopt;
  const int position = to_number<int>(arguments[option::kPick]).value_or(0);
  if (position != 0) return Pick{position};
  reject(arguments, option::kPick, "1 for the first number, 2 for the next, or -1 for the last");
}

/// Throws Failure if the solver cannot be judged.
std::pair<Habits, std::vector<PartResult>> test_solver(const Solver& solver,
                                                       const StressOptions& options,
                                                       const StressReport& report) {
  options.on_progress("starting your solver", -1);
  auto first = first_run(solver, example_grid(), options.timeout);
  if (const auto* refusal = std::get_if<IgnoresGrid>(&first)) throw Failure(report.on(*refusal));
  try {
    Habits habits = learn_habits(options, std::get<Outcome>(std::move(first)));
    std::vector<PartResult> results = stress(habits, options);
    return {std::move(habits), std::move(results)};
  } catch (const NoAnswer& refusal) {
    auto input = find_input(solver, example_grid(), options.timeout);
    throw Failure(input ? report.on(IgnoresGrid{refusal.outcome, input}) : report.on(refusal));
  } catch (const TwoAnswers& refusal) {
    throw Failure(StressReport::on(refusal));
  }
}

}  // namespace

Exit run_stress(const Arguments& arguments) {
  const std::optional<Seconds> timeout = timeout_of(arguments);
  StressOptions options{
      .part = part_of(arguments),
      .runs = number_of(arguments, option::kRuns, 1),
      .timeout = timeout.value_or(kUsualTimeout),
      .long_timeout = timeout.value_or(kLongTimeout),
      .shapes = arguments.has(option::kAnyShape) ? Shapes::kAny : Shapes::kSquares,
      .pick = pick_of(arguments),
      .on_progress = show_progress};
  const Format format = format_of(arguments, option::kExplainFormat);
  if (arguments.solver_command.empty()) {
    throw Failure("stress needs your solver's command after --, as in: -- python3 day17.py");
  }
  if (arguments.has(option::kGrid)) {
    options.saved_grid = grid_in(read_input(arguments[option::kGrid], Content::kGrid));
  }

  const Solver solver(arguments.solver_command, arguments.has(option::kInput)
                                                    ? std::optional(arguments[option::kInput])
                                                    : std::nullopt);
  options.run = [&](const Grid& grid, Seconds limit) { return solver.run(grid, limit); };
  options.own_grid = solver.own_grid();
  const StressReport report(arguments, solver, options);
  const auto [habits, results] = test_solver(solver, options, report);

  const auto failing =
      std::ranges::find_if(results, [](const PartResult& one) { return one.failed.has_value(); });
  std::string text = report.on(habits, results);
  if (format == Format::kJson) {
    std::vector<StressSummary> summaries;
    for (const PartResult& result : results) summaries.push_back(report.summary_of(result));
    print(to_json(summaries));
  } else if (failing != results.end()) {
    print(to_text(failing->failed->trial.grid));
    if (prints_to_terminal() && !failing->failed->never_answers) {
      text += '\n' + wrapped(fmt::format("To save the grid, add {} to the command. After a fix, "
                                         "--grid small.txt tries it again.",
                                         how_to_save_output("small.txt")));
    }
  }
  text.pop_back();
  say(text);
  return failing == results.end() ? Exit::kYes : Exit::kNo;
}

}  // namespace clumsy_crucible::cli
