// The mistakes that turn up in solvers' public write-ups, commits and tests.

#include "diagnose/mistakes.hpp"

#include <utility>

#include "parse/route_tokens.hpp"
#include "puzzle/geometry.hpp"

namespace clumsy_crucible {
namespace {

constexpr Specimen kNoEffect;

// clang-format off
constexpr std::array<Mistake, 16> kMistakes{{
    {"starts-east-only", Topic::kFirstDirection,
     [](Rules& rules) { rules.may_start_south = false; },
     {{{5, "D2 R2 D2 R2"}, {5, "D4 R4"}}},
     "The first run always goes right, but the crucible may also set off downwards.\n"
     "Look at what you queue first: a state that faces east and has not moved cannot\n"
     "turn yet. Queue one that faces south as well."},
    {"first-run-ignores-min", Topic::kFirstRun,
     [](Rules& rules) { rules.first_run_has_minimum = false; },
     {{kNoEffect, {6, "R1 D5 R4"}}},
     "The first run may turn before it has 4 cells. Look for a special case for the\n"
     "start, such as a dummy direction or a run that begins at the minimum, that is\n"
     "still in force after the first step."},
    {"start-counts-as-step", Topic::kFirstRun,
     [](Rules& rules) { rules.run_at_start = 1; },
     {{kNoEffect, {8, "R3 D7 R4"}}},
     "The start counts as a cell of the first run, so it has 3 to 9 moves rather\n"
     "than 4 to 10. Look at the run length in the states that you queue first: the\n"
     "crucible has not moved yet, so it is 0."},
    {"last-run-ignores-min", Topic::kLastRun,
     [](Rules& rules) { rules.last_run_has_minimum = false; },
     {{kNoEffect, {6, "R4 D5 R1"}}},
     "The crucible stops at the goal in mid-run, but it needs 4 cells to stop just as\n"
     "it does to turn. Look at your test for the goal: it must check the run too."},
    {"starts-south-only", Topic::kFirstDirection,
     [](Rules& rules) { rules.may_start_east = false; },
     {{{5, "R2 D2 R2 D2"}, {5, "R4 D4"}}},
     "The first run always goes down, but the crucible may also set off to the right.\n"
     "Look at what you queue first, and for a row and a column that are swapped.\n"
     "Queue a state for each of the two directions."},
    {"can-reverse", Topic::kTurns,
     [](Rules& rules) { rules.may_reverse = true; },
     {{{5, "R4 D4"}, {12, "R11 D11"}}},
     "Turning back counts as a turn, so a route can shuffle to reset its run. Look at\n"
     "your loop over the four directions: it must skip the opposite of the current one."},
    {"max-run-too-long", Topic::kMaxRun,
     [](Rules& rules) { ++rules.max_run; },
     {{{5, "R4 D4"}, {12, "R11 D11"}}},
     "A run may be one cell too long. Look for <= where you compare the run with its\n"
     "maximum before a step, or a run that restarts at 0 when the turn has already\n"
     "moved one cell."},
    {"max-run-too-short", Topic::kMaxRun,
     [](Rules& rules) { --rules.max_run; },
     {{{5, "R3 D3 R1 D1"}, {11, "R10 D10"}}},
     "The longest run is never tried. Look for a range that leaves out its upper end,\n"
     "or a < that compares the maximum with the run after the step."},
    {"min-run-too-long", Topic::kMinRun,
     [](Rules& rules) { ++rules.min_run; },
     {{kNoEffect, {9, "R4 D4 R4 D4"}}},
     "A run needs 5 cells before it may turn or stop, where 4 will do. Look for > in\n"
     "place of >=, or a run that restarts at 0 when the turn has already moved one cell."},
    {"min-run-too-short", Topic::kMinRun,
     [](Rules& rules) { --rules.min_run; },
     {{kNoEffect, {9, "R4 D3 R4 D5"}}},
     "A run may turn after 3 cells, where it needs 4. Look for a count that includes\n"
     "the cell where the crucible turned, or the step that it has yet to take."},
    {"right-and-down-only", Topic::kTurns,
     [](Rules& rules) { rules.may_go_up_or_left = false; },
     {{{5, "R2 D2 L2 D2 R3 U1 R1 D1"}, {9, "R8 D4 L4 D4 R4"}}},
     "The route never goes up or left, but a best route often does. Look at your list\n"
     "of directions and your bounds check. A table filled in row by row cannot find\n"
     "such routes: use Dijkstra."},
    {"counts-start-cell", Topic::kStartCell,
     [](Rules& rules) { rules.start_cell_is_free = false; },
     {{{5, "R2 D2 R2 D2"}, {5, "R4 D4"}}},
     "The top left cell's heat is in the total, but only cells that are entered count.\n"
     "Look at the cost that you queue first, which must be 0, and at whether you add a\n"
     "cell's heat as you enter it or as you pop it."},
    {"visited-by-position", Topic::kVisitedSet,
     [](Rules& rules) { rules.visited = Visited::kCell; },
     {{{5, "R1 D3 L1 D1 R4"}, {6, "R1 D4 R4 D1"}}},
     "The first arrival at a cell shuts out later ones that could go further. Look at\n"
     "the key of your visited set or distance table: it needs the direction and the\n"
     "run as well as the position."},
    {"visited-ignores-run", Topic::kVisitedSet,
     [](Rules& rules) { rules.visited = Visited::kCellAndDirection; },
     {{{5, "R1 D3 L1 D1 R4"}, {6, "R1 D4 R4 D1"}}},
     "An arrival shuts out later ones in the same direction whose run is different.\n"
     "Look at the key of your visited set or distance table: it needs the run as well\n"
     "as the position and the direction."},
    {"other-part", Topic::kPart,
     [](Rules& rules) { rules = Rules{other(rules.part)}; },
     {{{5, "R4 D4"}, {5, "R4 D4"}}},
     "This is the right answer to the other part. Look at which number you copied, and\n"
     "at the run limits that you pass: 1 to 3 in part 1, and 4 to 10 in part 2."},
    {"character-codes", Topic::kHeat,
     [](Rules& rules) { rules.extra_heat_per_cell = '0'; },
     {{{5, "R2 D2 R2 D2"}, {5, "R4 D4"}}},
     "Each cell costs its character code, so '1' costs 49. Look at your parser: it must\n"
     "subtract '0' from each byte, or convert the character to a number."},
}};

/// Directions are ranked in the order right, down, left, up.
constexpr std::array<TieOrder, 8> kTieOrders{{
    {{0, 0, 0, 0}, 0},       // First in, first out.
    {{32, 48, 16, 0}, 1},    // Tuples of (row step, column step, run).
    {{48, 32, 0, 16}, 1},    // Tuples of (x step, y step, run).
    {{0, 16, 32, 48}, 1},    // Directions numbered from the right.
    {{16, 32, 48, 0}, 1},    // Directions numbered from the north.
    {{2, 3, 1, 0}, 4},       // Tuples with the run before the direction.
    {{16, 0, 32, 48}, -1},   // A max-heap that reverses only the cost.
    {{1, 0, 2, 3}, -4},      // The same, with the run before the direction.
}};
// clang-format on

}  // namespace

Grid to_grid(const Specimen& specimen) {
  const std::size_t side = specimen.side;
  std::vector<std::uint8_t> digits(side * side, 9);
  Cell cell;
  digits.front() = 1;
  const std::vector<Token> tokens = tokenize(std::array{std::string_view(specimen.corridor)});
  for (std::size_t i = 0; i < tokens.size(); i += 2) {
    std::string_view letter = tokens[i].text;
    const Run run{*take_move(letter, Alphabet::kLetters), tokens[i + 1].number};
    for (int step = 0; step < run.length; ++step) {
      cell = moved(cell, run.direction);
      digits[cell.row * side + cell.col] = 1;
    }
  }
  return {specimen.side, specimen.side, std::move(digits)};
}

std::vector<const Mistake*> mistakes_of(Part part) {
  std::vector<const Mistake*> mistakes;
  for (const Mistake& mistake : kMistakes) {
    if (mistake.specimen(part).side > 0) mistakes.push_back(&mistake);
  }
  return mistakes;
}

std::vector<Rules> rules_with(const Diagnosis& mistakes, Part part) {
  Rules rules{part};
  for (const Mistake* mistake : mistakes) mistake->change(rules);
  if (rules.visited == Visited::kWholeState) return {rules};
  std::vector<Rules> variants;
  for (const TieOrder& order : kTieOrders) variants.emplace_back(rules).tie_order = order;
  return variants;
}

}  // namespace clumsy_crucible
