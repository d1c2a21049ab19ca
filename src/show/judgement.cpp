#include "show/judgement.hpp"

#include <fmt/format.h>

#include "show/words.hpp"

namespace clumsy_crucible {
namespace {

std::string describe(Step step) {
  return fmt::format("step {}, from {} to {}", step.number, to_string(step.from),
                     to_string(step.to));
}

std::string rule_broken(const IllegalRoute& illegal, const Problem& problem) {
  const std::string step = describe(illegal.step);
  const std::string cell = to_string(illegal.step.to);
  const std::string run = counted(illegal.run_length, "cell");
  const Crucible crucible = problem.crucible;
  switch (illegal.offence) {
    case Offence::kStartsElsewhere:
      return fmt::format("it begins at {}, but the start is {} (cells are row,col, counted from 0)",
                         cell, to_string(problem.trip.from));
    case Offence::kJumps:
      return fmt::format("{}, is not a move to an adjacent cell: one up, down, left or right",
                         step);
    case Offence::kLeavesGrid:
      return fmt::format("{}, leaves the {}x{} grid", step, problem.grid.rows(),
                         problem.grid.cols());
    case Offence::kReverses:
      return fmt::format("{}, reverses; a crucible may only go straight or turn left or right",
                         step);
    case Offence::kRunsTooFar:
      return fmt::format("{}, makes a straight run of {} cells; the maximum is {}", step,
                         illegal.run_length + 1, crucible.max_run());
    case Offence::kTurnsTooSoon:
      return fmt::format("{}, turns after a run of {}; the minimum is {}", step, run,
                         crucible.min_run());
    case Offence::kEndsElsewhere:
      if (illegal.step.number == 0) return "it is empty, and the start is not the goal";
      return fmt::format("it ends at {} after step {}, but the goal is {}", cell,
                         illegal.step.number, to_string(problem.trip.to));
    case Offence::kStopsTooSoon:
      break;
  }
  return fmt::format("{}, stops after a run of {}; the minimum is {}, for the last run too", step,
                     run, crucible.min_run());
}

/// "R8 D3 R4 D9". A long route is cut short.
std::string describe(const WrittenRoute& route, Cell start) {
  constexpr std::ptrdiff_t kMostRuns = 20;
  std::string text;
  for (const Run run : std::span(route.runs).first(std::min(std::ssize(route.runs), kMostRuns))) {
    text += fmt::format(" {}{}", "RDLU"[ordinal(run.direction)], run.length);
  }
  const std::ptrdiff_t more = std::ssize(route.runs) - kMostRuns;
  if (more > 0) text += " and " + counted(more, "more run");
  if (route.from != start) text += ", from " + to_string(route.from);
  if (route.jumps_to) text += ", and then a jump to " + to_string(*route.jumps_to);
  return fmt::format("We read the route as{}.\n", text.empty() ? " empty" : text);
}

/// For a user who writes the column first.
std::string as_x_y(const CheckedRoute& checked, Step step) {
  const auto* const illegal = std::get_if<IllegalRoute>(&checked.judgement);
  const bool is_about_one_cell = illegal && (illegal->offence == Offence::kStartsElsewhere ||
                                             illegal->offence == Offence::kEndsElsewhere);
  const std::string to = to_string(transposed(step.to));
  return fmt::format(
      "Cells here are row,col. As x,y, like yours, that is {}.\n",
      is_about_one_cell ? to : fmt::format("from {} to {}", to_string(transposed(step.from)), to));
}

struct NoteWording {
  std::string_view id;
  std::string_view text;
};

NoteWording wording_of(RouteNote::Kind kind) {
  using Kind = RouteNote::Kind;
  switch (kind) {
    case Kind::kReadAsXY:
      return {
          "read-as-x-y",
          "each pair was read as x,y, with the column first; the result gives cells as row,col"};
    case Kind::kReadAsRowCol:
      return {"read-as-row-col", "x was read as the row, because only then does the rest fit"};
    case Kind::kReadFromOne:
      return {"read-from-one", "these cells are counted from 1; the result counts them from 0"};
    case Kind::kReadBackwards:
      return {"read-backwards",
              "this list goes from the goal to the start, so it was read backwards"};
    case Kind::kReadAsVectors:
      return {"read-as-vectors",
              "each pair was read as a step from the cell before, not as a cell"};
    case Kind::kReadAsCellIndexes:
      return {"read-as-cell-indexes", "each number was read as a cell: row * width + column"};
    case Kind::kReadAsCellSet:
      return {"read-as-cell-set",
              "these cells are not in the order of a route, so they were put in an order that "
              "joins them"};
    case Kind::kNumberIsNotCount:
      return {"number-is-not-count",
              "this number could be a count for the move before it, but the route fits better "
              "without it"};
    case Kind::kLastStepAdded:
      return {"last-step-added",
              "the goal is not marked, so the last step was taken to lead into it"};
    case Kind::kWrongSum:
      return {
          "wrong-sum",
          "this is not the route's heat loss; add up each cell that it enters, but not the start"};
    case Kind::kWrongSumOrHiddenSteps:
      return {"wrong-sum",
              "either this sum is wrong, or the route has steps that a drawing, set or dict cannot "
              "show; print it as a list of cells or moves to find out"};
    case Kind::kOneOfSeveralRoutes:
      return {"one-of-several-routes",
              "the text has more than one route; this one fits the rules best, so it was checked"};
    case Kind::kOneOfSeveralReadings:
      return {"one-of-several-readings",
              "this can be read as more than one route; they get the same verdict, but their steps "
              "differ"};
    case Kind::kXYFitsBetter:
      return {
          "x-y-fits-better",
          "each pair was read as row,col, but the route fits better as x,y, with the column first"};
    case Kind::kRowColFitsBetter:
      return {"row-col-fits-better",
              "x was read as the column, but the route fits better if x is the row"};
    case Kind::kTextShowsXY:
      return {"text-shows-x-y",
              "each pair was read as row,col, as you chose, but the text shows that the column "
              "comes first"};
    case Kind::kTextShowsRowCol:
      return {
          "text-shows-row-col",
          "each pair was read as x,y, as you chose, but the text shows that the row comes first"};
    case Kind::kReversedIsBest:
      return {"reversed-is-best",
              "in reverse order these moves are a best route; your solver may print them last to "
              "first"};
    case Kind::kFirstMoveIsExtra:
      break;
  }
  return {
      "first-move-is-extra",
      "without its first move the route is legal; your solver may print the start's own direction"};
}

}  // namespace

std::string to_text(const CheckedRoute& checked, const Problem& problem) {
  const auto* const legal = std::get_if<LegalRoute>(&checked.judgement);
  const std::optional<Step> step = bad_step(checked.judgement);
  std::string text =
      legal ? fmt::format("Legal route, with heat loss {}. That is {}the least.\n",
                          legal->heat_loss, step ? "not " : "")
            : fmt::format("Illegal route: {}.\n",
                          rule_broken(std::get<IllegalRoute>(checked.judgement), problem));
  if (step) {
    if (legal) text += fmt::format("No best route is left after {}.\n", describe(*step));
    if (checked.order == CellOrder::kXY) text += as_x_y(checked, *step);
    text += describe(checked.written, problem.trip.from);
  }
  if (legal && legal->wrong_total) {
    using Words = std::pair<std::string_view, std::string_view>;
    const auto [shown, so] =
        legal->may_hide_steps ? Words{" as shown", ""} : Words{"", ", so that sum is wrong"};
    text += fmt::format("The route{} loses {}, not the {} in your output{}.\n", shown,
                        legal->heat_loss, *legal->wrong_total, so);
  }
  return text;
}

std::string_view to_text(RouteNote::Kind kind) { return wording_of(kind).text; }

std::string_view id_of(RouteNote::Kind kind) { return wording_of(kind).id; }

std::string_view id_of(Offence offence) {
  switch (offence) {
    case Offence::kStartsElsewhere:
      return "starts-elsewhere";
    case Offence::kJumps:
      return "jumps";
    case Offence::kLeavesGrid:
      return "leaves-grid";
    case Offence::kReverses:
      return "reverses";
    case Offence::kRunsTooFar:
      return "run-too-long";
    case Offence::kTurnsTooSoon:
      return "run-too-short";
    case Offence::kEndsElsewhere:
      return "ends-elsewhere";
    case Offence::kStopsTooSoon:
      break;
  }
  return "last-run-too-short";
}

}  // namespace clumsy_crucible
