#include <fmt/format.h>

#include <algorithm>
#include <chrono>

#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "cli/input.hpp"
#include "platform/system.hpp"
#include "show/answer.hpp"
#include "show/json.hpp"
#include "show/map.hpp"
#include "show/svg.hpp"
#include "solver/search/engine.hpp"

namespace clumsy_crucible::cli {
namespace {

std::string timing(std::string_view phase, std::chrono::nanoseconds time) {
  const std::chrono::duration<double, std::milli> milliseconds = time;
  return fmt::format("  {:<7}{:10.3f} ms", phase, milliseconds.count());
}

std::string work_of(const std::optional<SweepStats>& sweep) {
  if (!sweep) return "off";
  if (sweep->tile_visits == 0) return fmt::format("skipped, as {}", sweep->gave_up);
  const std::string work = fmt::format("instruction set {}, threads {}, tile visits {}",
                                       sweep->instruction_set, sweep->threads, sweep->tile_visits);
  return sweep->gave_up.empty() ? work : fmt::format("{}; gave up, as {}", work, sweep->gave_up);
}

/// Says the lines of --stats as the work goes on, if they are wanted.
class Stats {
 public:
  explicit Stats(bool wanted) : wanted_(wanted) {}

  void phase_ended(std::string_view phase) {
    if (!wanted_) return;
    say(timing(phase, Clock::now() - phase_began_));
    phase_began_ = Clock::now();
  }

  void solved(std::string_view title, const Solution& solution) {
    if (!wanted_) return;
    const bool guided = solution.sweep && solution.sweep->gave_up.empty();
    say(fmt::format("{}\n{}  {}\n{}  {}, states settled {}", title,
                    timing("sweep", solution.sweep_time), work_of(solution.sweep),
                    timing("search", solution.search_time), guided ? "guided" : "plain",
                    solution.states_settled));
    phase_began_ = Clock::now();
  }

 private:
  using Clock = std::chrono::steady_clock;

  bool wanted_;
  Clock::time_point phase_began_ = wanted_ ? Clock::now() : Clock::time_point();
};

std::string render(const Report& report, Format format) {
  if (format == Format::kMap) return to_map(report, map_style());
  if (format == Format::kJson) return to_json(report);
  if (format == Format::kSvg) return to_svg(report);
  return to_text(report);
}

}  // namespace

Exit run_solve(const Arguments& arguments) {
  const std::vector<Crucible> crucibles = crucibles_of(arguments);
  const bool are_parts = !arguments.min_run && !arguments.max_run;
  const int cores = core_count();
  const SolveOptions options{.engine = arguments.engine,
                             .keep_moves = arguments.format != Format::kText,
                             .max_threads = std::min(cores, arguments.threads.value_or(cores)),
                             .is_timed = arguments.shows_stats,
                             .on_progress = show_progress};

  Stats stats(options.is_timed);
  Input input = read_input(arguments.file, Content::kGrid);
  stats.phase_ended("read");
  const Grid grid = grid_in(std::move(input));
  stats.phase_ended("parse");
  const Trip trip = trip_of(arguments, grid);

  Exit exit = Exit::kYes;
  Report report{grid, trip, {}};
  for (Solution& solution : solve_each(grid, crucibles, trip, options)) {
    const Crucible crucible = crucibles[report.answers.size()];
    const Part part = crucible == kPart1 ? Part::kOne : Part::kTwo;
    const Answer& answer = report.answers.emplace_back(Answer{
        are_parts ? std::optional(part) : std::nullopt, crucible, std::move(solution.route)});
    stats.solved(title(answer), solution);
    if (!answer.route) {
      say(fmt::format("{}: {}", kProgram, why_no_route(report, answer)));
      exit = Exit::kNo;
    }
  }
  print(render(report, arguments.format));
  stats.phase_ended("print");
  return exit;
}

}  // namespace clumsy_crucible::cli
