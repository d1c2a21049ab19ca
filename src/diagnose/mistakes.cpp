// The mistakes that we have seen in public solvers, and in their owners' write-ups.

#include "diagnose/mistakes.hpp"

namespace clumsy_crucible {
namespace {

using enum Direction;
constexpr Specimen kNone;

// clang-format off
constexpr std::array<Mistake, 24> kMistakes{{
    {"starts-east-only", CodeArea::kFirstDirection, 1,
     [](Model& model, int) { model.rules.never_starts.add(kDown); },
     {{{5, "D2 R2 D2 R2"}, {5, "D4 R4"}}},
     "The first run always goes right, but the crucible may also start downwards. Look at what you "
     "queue first: a state that faces east and has not moved cannot turn yet. Also queue one that "
     "faces south."},
    {"first-run-ignores-min", CodeArea::kFirstRun, 1,
     [](Model& model, int) { model.rules.first_run_has_minimum = false; },
     {{kNone, {6, "R1 D5 R4"}}},
     "The first run may turn before it has 4 cells. Look for a special case for the start, such as "
     "a dummy direction or a run that begins at the minimum, that still applies after the first "
     "step."},
    // In part 1 it can turn at once, so it often shows in one direction only.
    {"start-counts-as-step", CodeArea::kFirstRun, 3,
     [](Model& model, int form) {
       if (form != 2) model.rules.start_is_a_step.add(kRight);
       if (form != 1) model.rules.start_is_a_step.add(kDown);
     },
     {{{5, "R3 D3 R1 D1"}, {8, "R3 D7 R4"}}},
     "The start counts as a cell of the first run, so that run's limits are one move too short. "
     "Look at the run length in the states that you queue first. The crucible has not moved yet, "
     "so it must be 0."},
    {"last-run-ignores-min", CodeArea::kLastRun, 1,
     [](Model& model, int) { model.rules.last_run_has_minimum = false; },
     {{kNone, {6, "R4 D5 R1"}}},
     "The last run may be shorter than 4 cells, but the crucible needs 4 cells before it can stop. "
     "Look at your test for the goal: it must check the run length too."},
    {"starts-south-only", CodeArea::kFirstDirection, 1,
     [](Model& model, int) { model.rules.never_starts.add(kRight); },
     {{{5, "R2 D2 R2 D2"}, {5, "R4 D4"}}},
     "The first run always goes down, but the crucible may also start to the right. Look at what "
     "you queue first, and for a row and a column that are swapped. Queue a state for each of the "
     "two directions."},
    {"can-reverse", CodeArea::kTurns, 5,
     [](Model& model, int form) {
       for (const Direction direction : kDirections) {
         if (form == 0 || form == 1 + ordinal(direction)) model.rules.reverses_after.add(direction);
       }
     },
     {{{5, "R4 D4"}, {12, "R11 D11"}}},
     "The crucible can turn back, so a route can go back and forth to reset its run. Look at how "
     "you choose the next direction: for each of the four, you must skip its opposite."},
    // A count that restarts at 0 after a turn leaves the first run as it should be.
    {"max-run-too-long", CodeArea::kMaxRun, 3,
     [](Model& model, int form) {
       ++model.rules.max_run;
       if (form > 0) model.rules.starts_with_true_limits.add(kRight);
       if (form > 1) model.rules.starts_with_true_limits.add(kDown);
     },
     {{{5, "R4 D4"}, {12, "R11 D11"}}},
     "A run may be one cell too long. Look for <= where you compare the run with its maximum "
     "before a step, or for a run that restarts at 0 when the turn has already moved one cell."},
    {"max-run-too-short", CodeArea::kMaxRun, 1,
     [](Model& model, int) { --model.rules.max_run; },
     {{{5, "R3 D3 R1 D1"}, {11, "R10 D10"}}},
     "The longest run is never tried. Look for a range that leaves out its upper end, or for a < "
     "that compares the maximum with the run after the step."},
    {"no-max-run", CodeArea::kMaxRun, 2,
     [](Model& model, int form) {
       model.rules.max_run = Crucible::kNoLimit;
       if (form == 1) model.rules.min_run = 1;
     },
     {{{7, "R6 D6"}, {14, "R13 D13"}}},
     "A run may be any length. Check that you count the cells of the current run, that the count "
     "grows when you go straight, and that you test it before each step."},
    {"min-run-too-long", CodeArea::kMinRun, 1,
     [](Model& model, int) { ++model.rules.min_run; },
     {{kNone, {9, "R4 D4 R4 D4"}}},
     "A run needs 5 cells before it may turn or stop, but 4 are enough. Look for > in place of >=, "
     "or for a run that restarts at 0 when the turn has already moved one cell."},
    {"min-run-too-short", CodeArea::kMinRun, 1,
     [](Model& model, int) { model.rules.min_run = kPart2.min_run() - 1; },
     {{kNone, {9, "R4 D3 R4 D5"}}},
     "A run may turn after 3 cells, but it needs 4. Look for a count that includes the cell where "
     "the crucible turned, or a step that it has not taken yet."},
    {"right-and-down-only", CodeArea::kTurns, 1,
     [](Model& model, int) {
       model.rules.never_goes.add(kUp);
       model.rules.never_goes.add(kLeft);
     },
     {{{5, "R2 D2 L2 D2 R3 U1 R1 D1"}, {9, "R8 D4 L4 D4 R4"}}},
     "The route never goes up or left, but a best route often does. Look at your list of "
     "directions and your bounds check. A table that is filled in row by row cannot find such "
     "routes: use Dijkstra."},
    {"counts-start-cell", CodeArea::kEndCells, 1,
     [](Model& model, int) { model.rules.pays_for_start = true; },
     {{{5, "R2 D2 R2 D2"}, {5, "R4 D4"}}},
     "The top left cell's heat is in the total, but only cells that you enter count. Look at the "
     "cost that you queue first, which must be 0, and at whether you add a cell's heat when you "
     "enter it or when you take it from the queue."},
    {"pays-for-cell-left", CodeArea::kEndCells, 1,
     [](Model& model, int) {
       model.rules.pays_for_start = true;
       model.rules.pays_for_goal = false;
     },
     {{{5, "R2 D2 R2 D1"}, {5, "R4 D3"}}},
     "The total has the start's heat in place of the goal's. Look at the cell whose heat you add "
     "in a step: it must be the cell that you enter, not the cell that you leave."},
    {"skipped-cells-free", CodeArea::kRunHeat, 2,
     [](Model& model, int form) {
       model.rules.paid = form == 1 && model.rules.part == Part::kTwo ? Paid::kFromMinimum : Paid::kLast;
       model.method.move = Move::kWholeRun;
     },
     {{{5, "R4 D4"}, {5, "R4 D4"}}},
     "A move of several cells does not pay for the cells that it jumps over. Look at the loop over "
     "a run's lengths: it must start at 1, keep a running total, and add every cell, also where "
     "the run is too short to stop."},
    {"visited-by-position", CodeArea::kVisitedKey, 1,
     [](Model& model, int) { model.method.key = VisitedKey::kNothing; },
     {{{5, "R1 D3 L1 D1 R4"}, {6, "R1 D4 R4 D1"}}},
     "The first arrival at a cell blocks later ones, which may be able to go further. Look at the "
     "key of your visited set or cost table: it needs the direction and the run length as well as "
     "the position."},
    {"visited-ignores-run", CodeArea::kVisitedKey, 1,
     [](Model& model, int) { model.method.key = VisitedKey::kDirection; },
     {{{5, "R1 D3 L1 D1 R4"}, {6, "R1 D4 R4 D1"}}},
     "An arrival at a cell blocks later ones in the same direction that have another run length. "
     "Look at the key of your visited set or cost table: it needs the run length as well as the "
     "position and the direction."},
    {"visited-ignores-direction", CodeArea::kVisitedKey, 1,
     [](Model& model, int) { model.method.key = VisitedKey::kRun; },
     {},
     "An arrival at a cell blocks later ones from other directions that have the same run length. "
     "Look at the key of your visited set or cost table: it needs the direction as well as the "
     "position and the run length."},
    {"visited-when-queued", CodeArea::kMarking, 1,
     [](Model& model, int) { model.method.marking = Marking::kWhenQueued; },
     {},
     "A state is marked as visited when it is queued, so a cheaper way to it that is found later "
     "is dropped. Mark a state when you take it from the queue, or keep its best cost and queue it "
     "again when you find a lower one."},
    {"goal-when-queued", CodeArea::kGoalTest, 1,
     [](Model& model, int) { model.method.stops_when_goal_is_queued = true; },
     {},
     "The search ends when a move first reaches the goal, but a cheaper move to it may come later. "
     "Look at where you test for the goal: test the state that you take from the queue, not the "
     "states that you add to it."},
    {"estimate-too-high", CodeArea::kPriority, 10,
     [](Model& model, int form) {
       model.method.estimate = std::array{5, 2, 3, 4, 6, 7, 8, 9, 10, Method::kSquaredDistance}[form];
     },
     {},
     "Your A* estimate can be higher than the real heat loss to the goal, so the search ends "
     "before it finds the best route. A cell can cost as little as 1. Use the Manhattan distance "
     "with no multiplier, or no estimate at all."},
    {"queue-not-ordered", CodeArea::kPriority, 4,
     [](Model& model, int form) {
       using enum QueueOrder;
       model.method.queue = std::array{kOldest, kAsText, kNewest, kMostExpensive}[form];
       model.method.estimate = 0;
       // A stack with a table of costs can take exponential time, so nobody gets an answer from it.
       if (form >= 2 && model.method.marking == Marking::kBestCost) {
         model.method.marking = Marking::kWhenTaken;
       }
     },
     {},
     "Your queue does not give the cheapest state first. Look for a plain list or stack, for a "
     "heap that gives the largest first, or for costs that are sorted as text, as JavaScript's "
     "sort() does when it has no compare function."},
    {"other-part", CodeArea::kWholeProgram, 1,
     [](Model& model, int) { model.rules = Rules(other(model.rules.part)); },
     {{{5, "R4 D4"}, {5, "R4 D4"}}},
     "This is the right answer to the other part. Look at which number you copied, and at the run "
     "limits that you pass: 1 to 3 in part 1, and 4 to 10 in part 2."},
    {"character-codes", CodeArea::kParser, 1,
     [](Model& model, int) { model.rules.extra_heat_per_cell = '0'; },
     {{{5, "R2 D2 R2 D2"}, {5, "R4 D4"}}},
     "Each cell costs its character code, so '1' costs 49. Look at your parser: it must subtract "
     "'0' from each byte, or convert the character to a number."},
}};
// clang-format on

}  // namespace

const Mistake* mistake_named(std::string_view id) {
  for (const Mistake& mistake : kMistakes) {
    if (mistake.id == id) return &mistake;
  }
  return nullptr;
}

std::vector<const Mistake*> mistakes_of(Part part) {
  std::vector<const Mistake*> mistakes;
  for (const Mistake& mistake : kMistakes) {
    if (mistake.is_in_method() || mistake.specimen(part).side > 0) mistakes.push_back(&mistake);
  }
  return mistakes;
}

}  // namespace clumsy_crucible
