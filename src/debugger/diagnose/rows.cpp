// What a wrong answer to a row of the table means: as a finding, and as a line for `tests`.

#include <fmt/format.h>

#include "debugger/check/referee.hpp"
#include "debugger/diagnose/evidence.hpp"

namespace clumsy_crucible {
namespace {

FollowedRoute followed(const Corridor& corridor, Part part) {
  return follow({corridor.grid, crucible_of(part), corner_to_corner(corridor.grid)},
                corridor.route);
}

HeatLoss heat_of(const Corridor& corridor, Part part) { return followed(corridor, part).heat_loss; }

/// The run that has this step, which is counted from 1.
Run run_with(const Runs& runs, std::int64_t step) {
  for (const Run run : runs) {
    if ((step -= run.length) <= 0) return run;
  }
  return runs.back();
}

/// A fault that shows in one direction only is easier to find when the user knows that.
std::string note_on_transposed(AnswerLog& log, const Grid& grid) {
  const Observation* const other_way = log.find(transposed(grid));
  return other_way && other_way->is(Verdict::kRight)
             ? " It is right on this grid with its rows and columns swapped."
             : "";
}

std::optional<Finding> illegal_route(AnswerLog& log, const Experiment& row) {
  const auto takes = [&](const Corridor& corridor) {
    const Observation& seen = log.run(corridor.grid);
    return seen.is(Verdict::kTooLow) && seen.gives(heat_of(corridor, log.part()));
  };
  if (!takes(row.test) || !takes(*row.repeat)) return std::nullopt;
  const auto [words, cell] = broken_rule(row.test, log.part()).value();
  return Finding{
      FindingKind::kIllegalRoute,
      row.subject,
      fmt::format("Its answer is exactly the heat of a route that {}. With other digits it is the "
                  "heat of that route again.{}",
                  words, note_on_transposed(log, row.test.grid)),
      row.advice,
      row.test.grid,
      {{"The illegal route", row.test.grid, row.test.route, {cell}, cell, false}}};
}

std::optional<Finding> move_not_tried(AnswerLog& log, const Experiment& row) {
  // A solver that lacks one move still finds a direct route. A higher answer has another cause.
  const auto misses = [&](const Grid& grid) {
    const Observation& seen = log.run(grid);
    return seen.is(Verdict::kTooHigh) && seen.number() <= 9 * (grid.rows() + grid.cols());
  };
  const Corridor& control = *row.control;
  if (!misses(row.test.grid) || !log.run(control.grid).is(Verdict::kRight)) return std::nullopt;
  // The goal gets another digit, to rule out a solver that prints one number for every grid.
  const Grid repeat = with_digit(row.repeat->grid, corner_to_corner(row.repeat->grid).to, 4);
  const std::optional<HeatLoss> first = log.run(row.test.grid).number();
  if (!misses(repeat) || (first && log.run(repeat).gives(first))) return std::nullopt;
  return Finding{
      FindingKind::kMoveNotTried,
      "It misses a route that " + row.subject,
      "Its answer is too high on another grid that needs such a route too. It is right on the "
      "second grid here, which needs none.",
      row.advice +
          " A search that drops states can look the same, as a recursion with a cache does.",
      row.test.grid,
      {{"It misses this route", row.test.grid, row.test.route, {}, row.centre},
       {"It is right on this grid", control.grid, control.route, {}, row.centre}}};
}

std::optional<Finding> route_lost(AnswerLog& log, const Experiment& row) {
  if (!log.run(row.test.grid).is(Verdict::kTooHigh) ||
      !log.run(row.control->grid).is(Verdict::kRight)) {
    return std::nullopt;
  }
  std::optional<Finding> finding = lost_route(log, row.control->grid, row.test.grid, row.centre);
  if (finding) finding->usual_cause = &mistake_named(row.subject);
  return finding;
}

TestFile sum_file(Part part) {
  const Grid grid = sum_grids(part).front();
  std::vector<std::string> mistakes;
  for (const char* id : {"counts-start-cell", "pays-for-cell-left", "skipped-cells-free"}) {
    const Rules rules = rules_with({{&mistake_named(id), 0}}, part);
    mistakes.push_back(fmt::format("{} gives {}", id, answer_under(rules, grid).value()));
  }
  return {"sum", grid, fmt::format("A plain route. The mistake {}.", fmt::join(mistakes, ", "))};
}

std::string meaning_of(const Experiment& row, Part part) {
  if (row.kind == FindingKind::kIllegalRoute) {
    return fmt::format("If {}: that is the heat of a route that {}.", heat_of(row.test, part),
                       broken_rule(row.test, part).value().words);
  }
  if (row.kind == FindingKind::kMoveNotTried)
    return fmt::format("If more: the only cheap route here {}.", row.subject);
  return fmt::format("If more than for the file above: a route is lost. The usual cause is {}.",
                     row.subject);
}

}  // namespace

std::optional<Finding> try_row(AnswerLog& log, const Experiment& experiment) {
  if (experiment.kind == FindingKind::kIllegalRoute) return illegal_route(log, experiment);
  if (experiment.kind == FindingKind::kMoveNotTried) return move_not_tried(log, experiment);
  return route_lost(log, experiment);
}

std::vector<TestFile> test_files(Part part) {
  std::vector<TestFile> files{sum_file(part)};
  for (const Experiment& row : experiments(part)) {
    if (row.kind == FindingKind::kRouteLost) {
      files.push_back({row.name + "-alone", row.control->grid,
                       "The next file has the same route, and some cheaper cells."});
    }
    files.push_back({row.name, row.test.grid, meaning_of(row, part)});
  }
  files.push_back({"large-total", grid_with_total({60, 60}, 1050),
                   "If only this is wrong: look at the type of a cost, and at your infinity."});
  return files;
}

std::optional<BrokenRule> broken_rule(const Corridor& corridor, Part part) {
  const std::optional<IllegalRoute> illegal = followed(corridor, part).illegal;
  if (!illegal) return std::nullopt;
  const auto [offence, step, run_length] = *illegal;
  const Run run = run_with(corridor.route, step.number);
  const Direction before = run_with(corridor.route, step.number - 1).direction;
  const Crucible crucible = crucible_of(part);
  const auto too_short = [&](std::string_view what, Direction direction, int length) {
    return fmt::format("{} after a run of {} going {}, where the minimum is {}", what, length,
                       name_of(direction), crucible.min_run());
  };
  switch (offence) {
    case Offence::kRunsTooFar:
      return BrokenRule{fmt::format("goes {} {} cells in one run, where the maximum is {}",
                                    name_of(run.direction), run.length, crucible.max_run()),
                        step.to};
    case Offence::kReverses:
      return BrokenRule{
          fmt::format("turns back from {} to {}", name_of(before), name_of(run.direction)),
          step.from};
    case Offence::kTurnsTooSoon:
      return BrokenRule{too_short("turns", before, run_length), step.from};
    case Offence::kStopsTooSoon:
      return BrokenRule{too_short("stops", run.direction, run_length), step.to};
    default:
      return BrokenRule{"does not reach the goal", step.to};
  }
}

}  // namespace clumsy_crucible
