#include "debugger/diagnose/mistakes.hpp"

#include <stdexcept>

namespace clumsy_crucible {
namespace {

using enum CodeArea;
using enum Direction;

constexpr std::string_view kAdviceOnTotal =
    "Look at the cost that you queue first, which must be 0, and at what you return. It must be "
    "the cost of the state at the goal, with nothing added or taken away.";
constexpr std::string_view kAdviceOnKey =
    "Then one arrival at a cell blocks another, which may be able to go further. The key needs the "
    "row, the column, the direction and the run length.";

// clang-format off
constexpr std::array<Mistake, 27> kMistakes{{
    {"starts-east-only", "The first run always goes right",
     "The crucible may also start downwards. Look at what you queue first: a state that faces "
     "east and has not moved cannot turn yet. Also queue one that faces south.",
     kFirstDirection, 1, [](Rules& rules, int) { rules.never_starts.add(kDown); },
     {"D2 R2 D2 R2", "D4 R4"}},
    {"first-run-ignores-min", "The first run may turn before it has 4 cells",
     "Look for a special case for the start, such as a dummy direction or a run that begins at "
     "the minimum, that still applies after the first step.",
     kFirstRun, 1, [](Rules& rules, int) { rules.first_run_has_minimum = false; },
     {"", "R1 D5 R4"}},
    {"start-counts-as-step", "The start counts as a cell of the first run",
     "So that run's limits are one move too short. Look at the run length in the states that you "
     "queue first. The crucible has not moved yet, so it must be one less than after a first move.",
     kFirstRun, 3, [](Rules& rules, int form) {
       // In part 1 it can turn at once, so the mistake often shows in one direction only.
       if (form != 2) rules.start_is_a_step.add(kRight);
       if (form != 1) rules.start_is_a_step.add(kDown);
     },
     {"R3 D3 R1 D1", "R3 D7 R4"}},
    {"last-run-ignores-min", "The last run may be shorter than 4 cells",
     "The crucible needs 4 cells before it can stop. Look at your test for the goal: it must "
     "check the run length too.",
     kLastRun, 1, [](Rules& rules, int) { rules.last_run_has_minimum = false; },
     {"", "R4 D5 R1"}},
    {"starts-south-only", "The first run always goes down",
     "The crucible may also start to the right. Look at what you queue first, and for a row and "
     "a column that are swapped. Queue a state for each of the two directions.",
     kFirstDirection, 1, [](Rules& rules, int) { rules.never_starts.add(kRight); },
     {"R2 D2 R2 D2", "R4 D4"}},
    {"can-reverse", "The crucible can turn back",
     "So a route can go back and forth to reset its run. Look at how you choose the next "
     "direction: for each of the four, you must skip its opposite.",
     kTurns, 5, [](Rules& rules, int form) {
       for (const Direction direction : kDirections) {
         if (form == 0 || form == 1 + ordinal(direction)) rules.reverses_after.add(direction);
       }
     },
     {"R4 D4", "R11 D11"}},
    {"max-run-too-long", "A run may be one cell too long",
     "Look for <= where you compare the run with its maximum before a step, or for a run that "
     "restarts at 0 when the turn has already moved one cell.",
     kMaxRun, 3, [](Rules& rules, int form) {
       ++rules.max_run;
       // A count that restarts at 0 after a turn leaves the first run as it should be.
       if (form > 0) rules.starts_with_true_limits.add(kRight);
       if (form > 1) rules.starts_with_true_limits.add(kDown);
     },
     {"R4 D4", "R11 D11"}},
    {"max-run-too-short", "The longest run is never tried",
     "Look for a range that leaves out its upper end, or for a < that compares the maximum with "
     "the run after the step.",
     kMaxRun, 1, [](Rules& rules, int) { --rules.max_run; },
     {"R3 D3 R1 D1", "R10 D10"}},
    {"no-max-run", "A run may be any length",
     "Check that you count the cells of the current run, that the count grows when you go "
     "straight, and that you test it before each step.",
     kMaxRun, 2, [](Rules& rules, int form) {
       rules.max_run = Crucible::kNoLimit;
       if (form == 1) rules.min_run = 1;
     },
     {"R6 D6", "R13 D13"}},
    {"min-run-too-long", "A run needs 5 cells before it may turn or stop",
     "4 are enough. Look for > in place of >=, or for a run that restarts at 0 when the turn has "
     "already moved one cell.",
     kMinRun, 1, [](Rules& rules, int) { ++rules.min_run; },
     {"", "R4 D4 R4 D4"}},
    {"min-run-too-short", "A run may turn after 3 cells",
     "It needs 4. Look for a count that includes the cell where the crucible turned, or a step "
     "that it has not taken yet.",
     kMinRun, 1, [](Rules& rules, int) { rules.min_run = kPart2.min_run() - 1; },
     {"", "R4 D3 R4 D5"}},
    {"right-and-down-only", "The route never goes up or left",
     "A best route often does. Look at your list of directions and your bounds check. A table "
     "that is filled in row by row cannot find such routes: use Dijkstra.",
     kTurns, 1, [](Rules& rules, int) {
       rules.never_goes.add(kUp);
       rules.never_goes.add(kLeft);
     },
     {"R2 D2 L2 D2 R3 U1 R1 D1", "R8 D4 L4 D4 R4"}},
    {"counts-start-cell", "The start's heat is in the total",
     "Only cells that you enter count. Look at the cost that you queue first, which must be 0, "
     "and at whether you add a cell's heat when you enter it or when you take it from the queue.",
     kEndCells, 1, [](Rules& rules, int) { rules.times_start_is_paid = 1; },
     {"R2 D2 R2 D2", "R4 D4"}},
    {"pays-for-cell-left", "The total has the start's heat in place of the goal's",
     "Look at the cell whose heat you add in a step: it must be the cell that you enter, not the "
     "cell that you leave.",
     kEndCells, 1, [](Rules& rules, int) {
       rules.times_start_is_paid = 1;
       rules.times_goal_is_paid = 0;
     },
     {"R2 D2 R2 D2", "R4 D4"}},
    {"", "The goal's heat is not in the total",
     "Look at your test for the goal. If it comes before you add the heat of the cell that you "
     "enter, the last cell is never added.",
     kEndCells, 1, [](Rules& rules, int) { rules.times_goal_is_paid = 0; },
     {"R2 D2 R2 D2", "R4 D4"}},
    {"", "The goal's heat is in the total twice",
     kAdviceOnTotal,
     kEndCells, 1, [](Rules& rules, int) { rules.times_goal_is_paid = 2; },
     {"R2 D2 R2 D2", "R4 D4"}},
    {"", "The total is off by one",
     kAdviceOnTotal,
     kEndCells, 2, [](Rules& rules, int form) { rules.extra_heat = form == 0 ? 1 : -1; },
     {"R2 D2 R2 D2", "R4 D4"}},
    {"skipped-cells-free", "A move of several cells does not pay for the cells that it jumps over",
     "Look at the loop over a run's lengths: it must start at 1, keep a running total, and add "
     "every cell, also where the run is too short to stop.",
     kRunHeat, 2, [](Rules& rules, int form) {
       rules.paid = form == 1 && rules.part == Part::kTwo ? Paid::kFromMinimum : Paid::kLast;
     },
     {"R4 D4", "R4 D4"}},
    {"other-part", "This is the right answer to the other part",
     "Look at which number you copied, and at the run limits that you pass: 1 to 3 in part 1, "
     "and 4 to 10 in part 2.",
     kWholeProgram, 1, [](Rules& rules, int) {
       rules.min_run = crucible_of(other(rules.part)).min_run();
       rules.max_run = crucible_of(other(rules.part)).max_run();
     },
     {"R4 D4", "R4 D4"}},
    {"character-codes", "Each cell costs its character code, so '1' costs 49",
     "Look at your parser: it must subtract '0' from each byte, or convert the character to a "
     "number.",
     kParser, 1, [](Rules& rules, int) { rules.extra_heat_per_cell = '0'; },
     {"R2 D2 R2 D2", "R4 D4"}},
    {"visited-by-position", "The key of the visited set or cost table is only the position",
     kAdviceOnKey},
    {"visited-ignores-run", "The key of the visited set or cost table lacks the run length",
     kAdviceOnKey},
    {"visited-ignores-direction",
     "The key of the visited set or cost table lacks the direction, or part of it",
     kAdviceOnKey},
    {"visited-when-queued", "A state is marked as visited when it is queued",
     "Then a cheaper way to it that is found later is dropped. Mark a state when you take it "
     "from the queue, or keep its best cost and queue it again when you find a lower one."},
    {"goal-when-queued", "The search ends when the goal is queued",
     "A cheaper move to the goal may come later. Test the state that you take from the queue, "
     "not the states that you add to it."},
    {"estimate-too-high", "An A* estimate can be higher than the real heat loss to the goal",
     "A cell can cost as little as 1. Use the Manhattan distance with no multiplier, or no "
     "estimate at all."},
    {"queue-not-ordered", "The queue does not give the cheapest state first",
     "Look for a plain list or stack, for a heap that gives the largest first, or for costs that "
     "are sorted as text, as JavaScript's sort() does when it has no compare function."},
}};
// clang-format on

/// Whether one solver can make both. `second` comes later in the table. `other-part` replaces the
/// limits on runs, so it goes only with a mistake in the sum.
bool go_together(const Mistake& first, const Mistake& second) {
  return first.area != second.area && (second.area != kWholeProgram || first.changes_the_sum());
}

}  // namespace

const Mistake& mistake_named(std::string_view id) {
  for (const Mistake& mistake : kMistakes) {
    if (mistake.id == id) return mistake;
  }
  throw std::invalid_argument("there is no such mistake");
}

Rules rules_with(const MistakeSet& set, Part part) {
  Rules rules{part};
  for (const auto& [mistake, form] : set) mistake->make(rules, form);
  return rules;
}

std::vector<MistakeForm> mistake_forms(Part part) {
  std::vector<MistakeForm> forms;
  for (const Mistake& mistake : kMistakes) {
    if (mistake.examples[number(part) - 1].empty()) continue;
    for (int form = 0; form < mistake.forms; ++form) forms.push_back({&mistake, form});
  }
  return forms;
}

std::vector<MistakeSet> mistake_sets(Part part) {
  const std::vector<MistakeForm> forms = mistake_forms(part);
  std::vector<MistakeSet> sets;
  sets.reserve(forms.size());
  for (const MistakeForm one : forms) sets.push_back({one});
  for (std::size_t i = 0; i < forms.size(); ++i) {
    for (std::size_t j = i + 1; j < forms.size(); ++j) {
      if (go_together(*forms[i].mistake, *forms[j].mistake)) sets.push_back({forms[i], forms[j]});
    }
  }
  return sets;
}

}  // namespace clumsy_crucible
