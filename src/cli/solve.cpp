#include <fmt/format.h>

#include <algorithm>

#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "cli/input.hpp"
#include "cli/stats.hpp"
#include "cli/values.hpp"
#include "platform/system.hpp"
#include "search/engine.hpp"
#include "show/answer.hpp"
#include "show/json.hpp"
#include "show/map.hpp"
#include "show/svg.hpp"

namespace clumsy_crucible::cli {
namespace {

std::string render(const Report& report, Format format) {
  if (format == Format::kMap) return to_map(report, map_style());
  if (format == Format::kJson) return to_json(report);
  if (format == Format::kSvg) return to_svg(report);
  return to_text(report);
}

}  // namespace

Exit run_solve(const Arguments& arguments) {
  const std::vector<Crucible> crucibles = crucibles_of(arguments);
  const bool are_parts = !arguments.has(option::kMinRun) && !arguments.has(option::kMaxRun);
  const TripOptions trip_options(arguments);
  const Format format = format_of(arguments, option::kFormat);
  const int cores = core_count();
  const SolveOptions options{
      .engine = choice_of<Engine>(arguments, option::kEngine,
                                  {{"auto", Engine::kAuto}, {"plain", Engine::kPlain}}),
      .keep_moves = format != Format::kText,
      .max_threads = std::min(cores, number_of(arguments, option::kThreads, 1).value_or(cores)),
      .is_timed = arguments.has(option::kStats),
      .on_progress = show_progress};

  Stats stats(options.is_timed);
  const Grid grid = [&] {
    const Input input = read_grid_file(arguments);
    stats.phase_ended("read");
    return grid_in(input);
  }();
  stats.phase_ended("parse");
  const Trip trip = trip_options.on(grid);

  Exit exit = Exit::kYes;
  Report report{grid, trip, {}};
  for (const Crucible crucible : crucibles) {
    Solution solution = solve({grid, crucible, trip}, options);
    const Part part = crucible == kPart1 ? Part::kOne : Part::kTwo;
    const Answer& answer = report.answers.emplace_back(Answer{
        are_parts ? std::optional(part) : std::nullopt, crucible, std::move(solution.route)});
    stats.solved(title(answer), solution);
    if (!answer.route) {
      say(fmt::format("{}: {}", kProgram, why_no_route(report, answer)));
      exit = Exit::kNo;
    }
  }
  print(render(report, format));
  stats.phase_ended("print");
  return exit;
}

}  // namespace clumsy_crucible::cli
