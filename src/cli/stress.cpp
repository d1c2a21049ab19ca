#include "stress/stress.hpp"

#include <cstdlib>

#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "cli/stress_report.hpp"
#include "cli/values.hpp"
#include "puzzle/grid_text.hpp"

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

}  // namespace

Exit run_stress(const Arguments& arguments) {
  const std::optional<Seconds> timeout = timeout_of(arguments);
  const StressOptions options{
      .part = required_part(arguments),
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

  const Solver solver(arguments.solver_command, arguments.has(option::kInput)
                                                    ? std::optional(arguments[option::kInput])
                                                    : std::nullopt);
  const StressReport report(arguments, solver, options);
  auto learnt = learn_habits(solver, options);
  if (const auto* refusal = std::get_if<IgnoresGrid>(&learnt)) throw Failure(report.on(*refusal));
  if (const auto* refusal = std::get_if<PrintsNoAnswer>(&learnt))
    throw Failure(report.on(*refusal));

  auto& habits = std::get<Habits>(learnt);
  const std::variant<Passed, Failed> result = stress(solver, habits, options);
  const Failed* const failed = std::get_if<Failed>(&result);
  if (format == Format::kJson) {
    print(to_json(std::visit([&](const auto& one) { return report.summary_of(one); }, result)));
  } else if (failed) {
    print(to_text(failed->trial.grid));
  }
  std::string text =
      report.on(habits) + std::visit([&](const auto& one) { return report.on(one); }, result);
  text.pop_back();
  say(text);
  return failed ? Exit::kNo : Exit::kYes;
}

}  // namespace clumsy_crucible::cli
