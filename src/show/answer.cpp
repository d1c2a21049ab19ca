#include "show/answer.hpp"

#include <fmt/format.h>

#include "show/words.hpp"
#include "solver/puzzle/geometry.hpp"
#include "solver/puzzle/problem.hpp"

namespace clumsy_crucible {

std::string run_limits(Crucible crucible) {
  const int min_run = crucible.min_run();
  if (crucible.max_run() == min_run) return counted(min_run, "cell");
  if (crucible.max_run() == Crucible::kNoLimit) return fmt::format("{} or more cells", min_run);
  return fmt::format("{} to {} cells", min_run, crucible.max_run());
}

std::string title(const Answer& answer) {
  return answer.part ? fmt::format("Part {}", number(*answer.part)) : "Your crucible";
}

std::string heat_loss_line(const Report& report, const Answer& answer) {
  if (report.answers.size() == 1) return fmt::format("{}\n", answer.route->heat_loss);
  return fmt::format("{}: {}\n", title(answer), answer.route->heat_loss);
}

std::string why_no_route(const Report& report, const Answer& answer) {
  const Crucible crucible = answer.crucible;
  const char* const name = answer.part == Part::kTwo ? "an ultra crucible" : "the crucible";
  const std::string opening =
      answer.part ? fmt::format("part {} has no route", number(*answer.part)) : "no route";
  const std::string grid = fmt::format("this {}x{} grid", report.grid.rows(), report.grid.cols());
  if (!has_room_to_turn({report.grid, crucible, report.trip}) && is_straight(report.trip) &&
      run_of(report.trip).length > crucible.max_run()) {
    return fmt::format("{}: {} must turn after {}, but {} has no room for a turn", opening, name,
                       counted(crucible.max_run(), "cell"), grid);
  }
  return fmt::format("{}: {} needs {} to stop, and no runs of {} lead from {} to {} on {}", opening,
                     name, counted(crucible.min_run(), "cell"), run_limits(crucible),
                     to_string(report.trip.from), to_string(report.trip.to), grid);
}

std::string to_text(const Report& report) {
  std::string text;
  for (const Answer& answer : report.answers) {
    if (answer.route) text += heat_loss_line(report, answer);
  }
  return text;
}

}  // namespace clumsy_crucible
