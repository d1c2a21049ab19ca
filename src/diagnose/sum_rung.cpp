// On a plain corridor of small, varied digits there is one route to take, so the answer shows how
// the solver adds.

#include <fmt/format.h>

#include <algorithm>

#include "diagnose/rungs.hpp"
#include "puzzle/make_grid.hpp"

namespace clumsy_crucible {
namespace {

constexpr int kAnswersForProof = 3;

/// They start both ways and have runs of several lengths, so most solvers can take some of them.
std::vector<Runs> plain_corridors(Part part, SizeLimits sizes) {
  const std::array texts = part == Part::kOne
                               ? std::array{"R2 D2 R2 D2", "R1 D2 R2 D2 R1",
                                            "R1 D1 R1 D1 R1 D1 R1 D1", "R2 D2 R2 D2 R2 D2"}
                               : std::array{"R6 D6", "R5 D5", "R7 D7", "R6 D6 R6 D6"};
  std::vector<Runs> all;
  for (const char* text : texts) {
    for (const Runs& runs : {to_runs(text), transposed(to_runs(text))}) {
      if (auto fitted = stretched(runs, 1, part, sizes)) all.push_back(std::move(*fitted));
    }
  }
  return all;
}

/// The end cells differ from each other, and from one grid to the next.
Grid with_small_digits(const Runs& runs, int index) {
  Dice dice(index);
  const Grid ones = corridor_grid(runs);
  const Grid grid = make_grid(ones.rows(), ones.cols(), [&](Cell cell) {
    return (ones[cell] == 1 ? 0 : 6) + dice.between(1, 3);
  });
  const int start = std::array{4, 3, 7, 5, 2, 8, 6, 9}[index];
  const int goal = std::array{2, 5, 3, 8, 6, 4, 9, 7}[index];
  return with_digit(with_digit(grid, Cell{}, start), corner_to_corner(grid).to, goal);
}

/// One wrong way to add, with what to say of it.
struct Slip {
  void (*make)(Behaviour&);
  const char* message;
  /// A known mistake, or else advice.
  std::string_view id;
  const char* advice = "";
};

constexpr const char* kAdviceOnTotal =
    "Look at the cost that you queue first, which must be 0, and at what you return. It must be "
    "the cost of the state at the goal, with nothing added or taken away.";

// clang-format off
constexpr std::array<Slip, 11> kSlips{{
    {[](Behaviour& it) { it.rules.pays_for_start = true; }, "pays for the start cell too.", "counts-start-cell"},
    {[](Behaviour& it) { it.rules.pays_for_start = true; it.rules.pays_for_goal = false; },
     "pays for the start cell, and not for the goal.", "pays-for-cell-left"},
    {[](Behaviour& it) { it.rules.pays_for_goal = false; }, "pays for every cell of its route except the goal.", "",
     "Look at your test for the goal. If it comes before you add the heat of the cell that you enter, the last cell is never added."},
    {[](Behaviour& it) { it.sum.times_goal = 2; }, "pays for the goal twice.", "", kAdviceOnTotal},
    {[](Behaviour& it) { it.sum.extra = 1; }, "answers 1 more than the heat loss of its route.", "", kAdviceOnTotal},
    {[](Behaviour& it) { it.sum.extra = -1; }, "answers 1 less than the heat loss of its route.", "", kAdviceOnTotal},
    // From here on a slip is not in the end cells, so it changes which route is the cheapest.
    {[](Behaviour& it) { it.sum.times_corner = 2; }, "pays twice for each cell where it turns.", "",
     "Look at the loop that adds up a run. It must start at the cell after the one where the crucible stands."},
    {[](Behaviour& it) { it.rules.paid = Paid::kLast; }, "pays only for the last cell of each run.", "skipped-cells-free"},
    {[](Behaviour& it) { it.rules.paid = Paid::kFromMinimum; }, "does not pay for the first 3 cells of each run.", "skipped-cells-free"},
    {[](Behaviour& it) { it.rules.extra_heat_per_cell = '0'; }, "pays 48 too much for each cell.", "character-codes"},
    {[](Behaviour& it) { it.rules = Rules(other(it.rules.part)); }, "gives the right answer to the other part.", "other-part"},
}};
// clang-format on
constexpr std::size_t kSlipsAtEnds = 6;

struct WayToAdd {
  Behaviour behaviour;
  std::vector<const Slip*> slips;
  /// The grids on which it gave the solver's answer.
  std::vector<Grid> hits = {};
};

/// Each slip, and then each slip in the end cells with each of the others.
std::vector<WayToAdd> wrong_ways_to_add(Part part) {
  std::vector<WayToAdd> ways;
  ways.reserve(kSlips.size());
  for (const Slip& slip : kSlips) ways.push_back({{Rules(part)}, {&slip}});
  for (const Slip& inner : std::span(kSlips).subspan(kSlipsAtEnds)) {
    for (const Slip& end : std::span(kSlips).first(kSlipsAtEnds))
      ways.push_back({{Rules(part)}, {&inner, &end}});
  }
  for (WayToAdd& way : ways) {
    for (const Slip* slip : way.slips) slip->make(way.behaviour);
  }
  return ways;
}

/// A slip that leads off the corridor must also hold where there is none. Another bug may spoil a
/// grid or two.
bool predicts_noise(Notebook& notes, const WayToAdd& way) {
  for (int index = 0; index < 3; ++index) {
    const Grid grid = random_grid(notes.part, notes.size_near(7 + index), 3 * index);
    if (notes.gives(grid, way.behaviour.answer_on(grid))) return true;
  }
  return false;
}

void report_slips(Notebook& notes, const WayToAdd& way) {
  const Grid& grid = way.hits.front();
  for (const Slip* slip : way.slips) {
    const bool is_other_part = slip->id == "other-part";
    const Mistake* const mistake = mistake_named(slip->id);
    notes.report({is_other_part ? FindingKind::kIllegalRoute : FindingKind::kWrongSum,
                  fmt::format("Your solver {} That gave its exact answer on {} grids.",
                              slip->message, way.hits.size()),
                  std::string(mistake ? mistake->advice : slip->advice),
                  grid,
                  {{"Its route", grid, moves_of(way.behaviour.route_on(grid).value())}}});
    if (mistake) notes.name(mistake->id);
  }
  notes.belief = way.behaviour;
}

}  // namespace

void test_sum(Notebook& notes) {
  std::vector<WayToAdd> ways = wrong_ways_to_add(notes.part);
  for (int index = 0; const Runs& runs : plain_corridors(notes.part, notes.sizes)) {
    const Grid grid = with_small_digits(runs, index++);
    if (notes.takes(runs, grid)) {
      notes.gets_right.emplace_back("adds up a plain route");
      notes.adds_up = notes.took_a_plain_route = true;
      return;
    }
    const Reply reply = notes.answer(grid);
    for (WayToAdd& way : ways) {
      if (reply && *reply && *reply == way.behaviour.answer_on(grid)) way.hits.push_back(grid);
    }
    for (const WayToAdd& way : ways) {
      const bool is_at_ends = way.slips.front() < &kSlips[kSlipsAtEnds];
      if (way.hits.size() < kAnswersForProof || (!is_at_ends && !predicts_noise(notes, way)))
        continue;
      report_slips(notes, way);
      notes.adds_up = notes.took_a_plain_route = is_at_ends;
      return;
    }
  }
}

Grid sum_grid(Part part) { return with_small_digits(plain_corridors(part, {}).front(), 0); }

Grid level_grid(GridSize size, int total) {
  const int steps = size.rows + size.cols - 2;
  return make_grid(size.rows, size.cols, [&](Cell cell) {
    return (total + std::max(cell.row + cell.col - 1, 0)) / steps;
  });
}

bool test_large_totals(Notebook& notes, GridSize size) {
  constexpr int kSmallestLimit = 99;
  const int steps = size.rows + size.cols - 2;
  const auto is_right = [&](GridSize of, int total) {
    return notes.surprise(level_grid(of, total)) == Surprise::kNone;
  };
  int right = steps;
  int wrong = 9 * steps;
  if (wrong <= kSmallestLimit || is_right(size, wrong) || !is_right(size, right)) return false;
  while (wrong - right > (notes.pace == Pace::kBrief ? steps : 1)) {
    const int total = (right + wrong) / 2;
    (is_right(size, total) ? right : wrong) = total;
  }
  // If the total is to blame, and not the digits or the size, another size fails there too.
  constexpr int kMargin = 12;
  const GridSize other = notes.size_near((wrong + kMargin) / 18 + 2);
  const int other_steps = other.rows + other.cols - 2;
  if (right < kSmallestLimit - kMargin || right - kMargin < other_steps ||
      wrong + kMargin > 9 * other_steps || !is_right(other, right - kMargin) ||
      is_right(other, wrong + kMargin)) {
    return false;
  }
  const Grid grid = level_grid(other, wrong + kMargin);
  return notes.report(
      {FindingKind::kWrongSum,
       fmt::format("Your solver goes wrong when the heat loss is large. On grids that differ in "
                   "nothing else, it is right for a heat loss of {}, and wrong for {}.",
                   right, wrong),
       "Look for a limit near that number: a type that is too small for a cost, such as 8 bits, a "
       "value for infinity that is too low, or a fixed number of buckets.",
       grid,
       {right_route_on(grid, notes.part, "A best route")}});
}

}  // namespace clumsy_crucible
