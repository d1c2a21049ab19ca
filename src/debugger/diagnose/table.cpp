// To add an experiment, add a row. Each has its corridors for part 1 and then for part 2, or ""
// if it does not apply to a part. Each row is also tried transposed, and words such as {right} and
// {down} are then swapped. The first corridor of a rule or a move must not start and end on the
// same axis, so that the page can join several into one grid.

#include "debugger/diagnose/table.hpp"

#include <fmt/format.h>

#include <array>
#include <utility>

#include "solver/puzzle/make_grid.hpp"

namespace clumsy_crucible {
namespace {

using enum Place;

/// A corridor that breaks one rule.
struct RuleRow {
  std::string_view name;
  Place place;
  std::array<std::string_view, 2> corridors;
  std::string_view title;
  std::string_view advice;
};

/// Two legal corridors that need a move, and a control that is like the first but does without it.
struct MoveRow {
  struct Corridors {
    std::string_view test = {};
    std::string_view repeat = {};
    std::string_view control = {};
  };

  std::string_view name;
  Place place;
  std::array<Corridors, 2> corridors;
  std::string_view move;
  std::string_view advice;
};

/// A corridor of 1s, but for a higher `digit` at one `step`.
struct CheapRoute {
  std::string_view runs = {};
  int step = 1;
  int digit = 1;
};

/// The best route, and a second corridor that ends on it and tempts a faulty search to drop it.
struct SearchRow {
  struct Routes {
    CheapRoute route;
    CheapRoute competitor;
  };

  std::string_view name;
  Place place;
  std::array<Routes, 2> routes;
  std::string_view usual_cause;
};

// clang-format off
constexpr std::string_view kOnRunLength =
    "Look at how you count a run, in each direction, and at where you compare it with its limits. "
    "The count must be the same after the very first step as after the first step of a turn.";
constexpr std::string_view kOnLastRun =
    "Look at your test for the goal. The last run has the same limits as any other.";
constexpr std::string_view kOnTurningBack =
    "Look at how you choose the next direction: for each of the four, you must skip its opposite.";
constexpr std::string_view kOnTurns =
    "Look at your list of directions, your table of turns, and the test that forbids turning back.";

constexpr std::array<RuleRow, 13> kRuleRows{{
    {"too-long", kAnywhere, {"R1 D2 R4 D2 R1 D2", "R5 D8 R11 D8"}, "It allows a run that is too long", kOnRunLength},
    {"too-short", kAnywhere, {"", "R6 D3 R5 D8"}, "It allows a run that is too short", kOnRunLength},
    {"turn-back", kAnywhere, {"R2 D2 R1 L1 D2 R2 D1 R2 D1", "R8 D6 R4 L4 D6 R9 D5"}, "It turns back", kOnTurningBack},
    {"too-short-last", kEnd, {"", "R5 D7 R5 D3"}, "It allows a last run that is too short", kOnLastRun},
    {"too-short-first", kStart, {"", "R3 D6 R9 D6"}, "It allows a first run that is too short", kOnRunLength},
    {"turn-forward", kAnywhere, {"R2 D2 L1 R1 D2 R2 D1 R2 D1", "R8 D6 L4 R4 D6 R9 D5"}, "It turns back", kOnTurningBack},
    {"too-long-last", kEnd, {"R2 D1 R2 D1 R2 D4", "R8 D5 R8 D11"}, "It allows a last run that is too long", kOnLastRun},
    {"too-long-first", kStart, {"R4 D2 R1 D2 R1 D2", "R11 D8 R5 D8"}, "It allows a first run that is too long", kOnRunLength},
    // These tell a limit that is off by one from a limit that is missing.
    {"two-too-long", kAnywhere, {"R1 D2 R5 D2 R1 D2 R1 D2", "R5 D8 R12 D9"}, "It allows a run that is too long", kOnRunLength},
    {"far-too-long", kAnywhere, {"R19 D19", "R19 D19"}, "It allows a run that is too long", kOnRunLength},
    {"one-cell", kAnywhere, {"", "R5 D1 R5 D9"}, "It allows a run that is too short", kOnRunLength},
    {"one-cell-last", kEnd, {"", "R5 D9 R5 D1"}, "It allows a last run that is too short", kOnLastRun},
    {"one-cell-first", kStart, {"", "R1 D5 R9 D5"}, "It allows a first run that is too short", kOnRunLength},
}};

constexpr std::array<MoveRow, 15> kMoveRows{{
    {"start-{right}", kStart,
     {{{"R2 D2 R2 D2", "R1 D2 R2 D2 R1", "D2 R2 D2 R2"}, {"R6 D6", "R5 D9 R4", "D6 R6"}}},
     "starts by going {right}",
     "Look at the states that you queue first. One must be able to go right, and one down."},
    {"shortest-runs", kAnywhere,
     {{{"R2 D1 R1 D2 R2 D2", "R2 D2 R1 D1 R2 D2", "R2 D2 R2 D2"}, {"R5 D4 R4 D5", "R6 D4 R4 D6", "R5 D5 R5 D5"}}},
     "has runs of the shortest legal length, {min}", kOnRunLength},
    {"{left}", kAnywhere,
     {{{"R2 D1 R2 D2 L2 D2 R2 D1 R2 D1 R2 D1", "R2 D2 R1 D2 L1 D2 R2 D1 R2 D1 R2", "R2 D1 R1 D2 R2 D2"},
       {"R9 D4 L4 D4 R8 D5", "R8 D5 L5 D6 R8", "R5 D4 R4 D5"}}},
     "turns from {down} to {left}, and then from {left} to {down}", kOnTurns},
    {"longest-run-{right}", kAnywhere,
     {{{"R1 D2 R3 D2", "R2 D2 R3 D2 R1 D2", "R1 D2 R2 D1 R1 D1"}, {"R5 D8 R10 D7", "R6 D8 R10 D8", "R5 D7 R9 D7"}}},
     "goes {right} {max} cells in one run", kOnRunLength},
    {"longest-first-run-{right}", kStart,
     {{{"R3 D2 R1 D2", "R3 D2 R2 D2 R1 D2", "R1 D2 R3 D2"}, {"R10 D8 R5 D7", "R10 D9 R6 D7", "R5 D8 R10 D7"}}},
     "starts with {max} cells going {right}", kOnRunLength},
    {"{left}-to-{up}", kAnywhere,
     {{{"R2 D1 R3 D2 R1 D3 L2 U1 L2 D3 R1 D1 R3 D1 R3 D1 R3 D1", "R2 D1 R3 D2 R1 D3 L2 U1 L2 D3 R1 D2 R3 D1 R3 D1 R3",
        "R2 D1 R2 D2 L2 D3 R3 D1 R2 U2 R2 D3 R1 D2"},
       {"R9 D4 R8 D10 L4 U4 L4 D9 R9 D4 R9 D4", "R9 D4 R8 D10 L4 U4 L4 D9 R10", "R9 D4 L4 D10 R10 U4 R4 D9"}}},
     "turns from {left} to {up}, and then from {up} to {left}", kOnTurns},
    {"shortest-last-run-{down}", kEnd,
     {{{"R2 D2 R1 D1 R1 D1", "R2 D2 R2 D2 R1 D1", "R2 D1 R1 D1 R1 D2"}, {"R5 D5 R4 D4", "R6 D6 R4 D4", "R5 D4 R4 D5"}}},
     "ends going {down}, with a run of the shortest legal length, {min}", kOnLastRun},
    {"back-to-{column}-0", kStart,
     {{{"R2 D2 L2 D2 R3 D1 R3 D1", "R1 D2 L1 D2 R2 D1 R3", "R2 D1 R2 D2 L2 D2 R2 D1 R2 D1 R2 D1"},
       {"R5 D4 L5 D4 R8 D4 R8 D4", "R7 D5 L7 D4 R9", "R9 D4 L4 D4 R8 D5"}}},
     "goes {left}, back to {column} 0", "Look at your bounds check: {column} 0 is on the grid."},
    {"longest-run-{left}", kAnywhere,
     {{{"R2 D1 R2 D2 L3 D2 R3 D1 R3 D1", "R2 D1 R3 D2 L3 D2 R3 D1 R1", "R2 D1 R2 D2 L2 D2 R2 D1 R2 D1 R2 D1"},
       {"R6 D4 R8 D4 L10 D4 R9 D4 R7 D4", "R7 D4 R8 D5 L10 D6 R10", "R9 D4 L4 D4 R8 D5"}}},
     "goes {left} {max} cells in one run", kOnRunLength},
    {"longest-last-run-{down}", kEnd,
     {{{"R2 D1 R2 D3", "R2 D2 R2 D1 R2 D3", "R2 D3 R2 D1"}, {"R7 D5 R8 D10", "R8 D6 R8 D10", "R7 D10 R8 D5"}}},
     "ends with {max} cells going {down}", kOnLastRun},
    {"shortest-first-run-{right}", kStart,
     {{{"R1 D1 R1 D1 R2 D2", "R1 D2 R2 D1 R2 D2", "R2 D1 R1 D2 R2 D2"}, {"R4 D4 R5 D5", "R4 D4 R6 D6", "R5 D4 R4 D5"}}},
     "starts going {right}, with a run of the shortest legal length, {min}", kOnRunLength},
    // For a solver that can start only one way.
    {"{down}-then-{left}", kAnywhere,
     {{{"D1 R2 D1 R1 D2 L2 D2 R3 D1 R3", "D2 R2 D2 L1 D2 R3 D1 R3", "D1 R3 D2 R1 D1 R1 D2 R1"},
       {"D4 R9 D4 L4 D5 R8", "D5 R8 D5 L4 D4 R10", "D5 R4 D4 R5"}}},
     "turns from {down} to {left}, and then from {left} to {down}", kOnTurns},
    // For a solver that is too slow for the larger grids above.
    {"only-shortest-runs", kAnywhere,
     {{{"R1 D1 R1 D1 R1 D1 R1 D1", "D1 R1 D1 R1 D1 R1 D1 R1", "R2 D2 R2 D2"}, {"R4 D4 R4 D4", "D4 R4 D4 R4", "R6 D6"}}},
     "has runs of the shortest legal length, {min}", kOnRunLength},
    {"longer-runs", kAnywhere,
     {{{"R2 D2 R2 D2", "R1 D1 R2 D2 R1 D1", "R1 D1 R1 D1 R1 D1 R1 D1"}, {"R6 D6", "R5 D5", "R4 D4"}}},
     "has runs that are longer than {min}", kOnRunLength},
    {"end-{down}", kEnd,
     {{{"R2 D2 R2 D2", "D1 R2 D2 R2 D1", "D2 R2 D2 R2"}, {"R6 D6", "D4 R9 D5", "D6 R6"}}},
     "reaches the goal going {down}",
     "Look at your test for the goal, or at the states whose least cost you take at the end."},
}};

// A random search found these. Each is lost by solvers of many shapes that make its mistake, however
// they break ties, and by none that makes only a mistake further down.
constexpr std::array<SearchRow, 9> kSearchRows{{
    {"cheap-start", kAnywhere,
     {{{{"R1 D1 R2 D3 R1", 3, 6}, {"R1 D3 R3 D1", 5, 7}}, {{"R4 D9 R5", 5, 7}, {"R5 D9 R4", 9, 8}}}},
     "estimate-too-high"},
    {"same-cell", kAnywhere,
     {{{{"R1 D1 R1 D2 R1 D1 R1", 3, 2}, {"R3 D3"}}, {{"R6 D6 R5 D5", 8, 4}, {"R5 D5 R1"}}}},
     "visited-by-position"},
    {"same-cell-again", kAnywhere,
     {{{{"R1 D3 R1 D1 R2", 2, 2}, {"R2 D3"}}, {{"R5 D9 R4", 6, 2}, {"R4 D5 R1"}}}},
     "visited-by-position"},
    {"same-direction", kAnywhere,
     {{{{"R1 D2 R1 D2 R2", 2, 3}, {"R2 D3"}}, {{"R6 D6 R5 D5", 1, 4}, {"D5 R6 D1"}}}},
     "visited-ignores-run"},
    {"queued-first", kAnywhere,
     {{{{"R1 D2 R1 D1 R2 D1", 3, 4}, {"R2 D2", 3, 5}}, {{"R7 D6 R5 D6", 7, 4}, {"R5 D6 R2", 12, 5}}}},
     "visited-when-queued"},
    {"same-run", kAnywhere,
     {{{{"R1 D1 R2 D2 R2 D3 R2 D1", 9, 3}, {"D3 R2 D3 R3"}}, {{"R6 D6 R6 D6", 11, 4}, {"R4 D4 R4 D2"}}}},
     "visited-ignores-direction"},
    {"same-run-again", kAnywhere,
     {{{{"R1 D2 R1 D2 R1 D2 R3 D1 R1", 4, 2}, {"R3 D3 R3 D3"}}, {{"R10 D10 R5 D5", 1, 2}, {"D10 R10"}}}},
     "visited-ignores-direction"},
    {"goal-queued-first", kEnd,
     {{{{"R1 D2 R2 D2 R1", 7, 4}, {"D1 R3 D1 R1 D2", 7, 7}}, {{"R5 D5", 1, 2}, {"D5 R5", 9, 4}}}},
     "goal-when-queued"},
    {"same-axis", kAnywhere,
     {{{{"R2 D2 L2 D2 R3 D1 R2", 12, 4}, {"D3"}}, {{"R6 D4 L4 D4 R6", 19, 2}, {"R4 D4"}}}},
     "visited-ignores-direction"},
}};

constexpr std::array<std::array<std::string_view, 2>, 2> kPlainCorridors{{
    {"R2 D2 R2 D2", "R6 D6"},
    {"R1 D1 R1 D1 R1 D1 R1 D1", "R4 D4"},
}};
// clang-format on

/// Reads the rows for one part, transposed or not. A row with no corridors gives nothing.
struct RowReader {
  Part part;
  bool is_transposed;

  template <class Both>
  const auto& for_part(const Both& both) const {
    return both[number(part) - 1];
  }

  std::string words(std::string_view text) const {
    const auto word = [&](const char* name, const char* swapped) {
      return is_transposed ? swapped : name;
    };
    return fmt::format(
        fmt::runtime(text), fmt::arg("right", word("right", "down")),
        fmt::arg("down", word("down", "right")), fmt::arg("left", word("left", "up")),
        fmt::arg("up", word("up", "left")), fmt::arg("column", word("column", "row")),
        fmt::arg("min", crucible_of(part).min_run()), fmt::arg("max", crucible_of(part).max_run()));
  }

  Corridor oriented(const Corridor& corridor) const {
    return is_transposed ? transposed(corridor) : corridor;
  }

  Experiment common_fields(FindingKind kind, std::string_view name, Place place,
                           std::string_view subject, std::string_view advice,
                           const Corridor& test) const {
    const bool says_which_way = name.find('{') != std::string_view::npos;
    Experiment experiment{
        kind,           words(name) + (is_transposed && !says_which_way ? "-transposed" : ""),
        place,          is_transposed,
        words(subject), words(advice),
        oriented(test)};
    experiment.centre = {test.grid.rows() / 2, test.grid.cols() / 2};
    return experiment;
  }

  std::optional<Experiment> read(const RuleRow& row) const {
    if (for_part(row.corridors).empty()) return std::nullopt;
    const Corridor test(to_runs(for_part(row.corridors)));
    Experiment experiment =
        common_fields(FindingKind::kIllegalRoute, row.name, row.place, row.title, row.advice, test);
    // With 2s for the 1s, no wrong sum of another route gives this route's heat a second time.
    Corridor twos = test;
    twos.grid = with_digit(with_digit(test.grid, cells_of(test.route), 2), Cell{}, 7);
    experiment.repeat = oriented(twos);
    return experiment;
  }

  Experiment read(const MoveRow& row) const {
    const auto& [test, repeat, control] = for_part(row.corridors);
    Experiment experiment = common_fields(FindingKind::kMoveNotTried, row.name, row.place, row.move,
                                          row.advice, Corridor(to_runs(test)));
    experiment.repeat = oriented(Corridor(to_runs(repeat)));
    experiment.control = oriented(Corridor(to_runs(control)));
    return experiment;
  }

  Experiment read(const SearchRow& row) const {
    const auto& [route, competitor] = for_part(row.routes);
    Corridor alone(to_runs(route.runs));
    alone.grid = with_digit(alone.grid, cells_of(alone.route)[route.step - 1], route.digit);
    Corridor both = alone;
    const std::vector<Cell> cells = cells_of(to_runs(competitor.runs));
    for (int step = 0; const Cell cell : cells) {
      const int digit = ++step == competitor.step ? competitor.digit : 1;
      if (both.grid[cell] == 9) both.grid = with_digit(both.grid, cell, digit);
    }
    Experiment experiment =
        common_fields(FindingKind::kRouteLost, row.name, row.place, row.usual_cause, "", both);
    experiment.control = oriented(alone);
    experiment.centre = is_transposed ? transposed(cells.back()) : cells.back();
    return experiment;
  }
};

/// Makes the experiment's grids a size that the solver takes. Returns false if it cannot.
bool fit(Experiment& experiment, Part part, SizeLimits sizes) {
  const std::optional<Corridor> test = lengthened(experiment.test, experiment.place, part, sizes);
  if (!test) return false;
  if (experiment.place == kEnd) {
    experiment.centre.row += test->grid.rows() - experiment.test.grid.rows();
    experiment.centre.col += test->grid.cols() - experiment.test.grid.cols();
  }
  experiment.test = *test;
  for (std::optional<Corridor>* const corridor : {&experiment.repeat, &experiment.control}) {
    if (!*corridor) continue;
    *corridor = lengthened(**corridor, experiment.place, part, sizes);
    if (!*corridor) return false;
  }
  return true;
}

}  // namespace

std::vector<Experiment> experiments(Part part, SizeLimits sizes) {
  std::vector<Experiment> all;
  const auto add = [&](const auto& rows) {
    for (const auto& row : rows) {
      for (const bool is_transposed : {false, true}) {
        std::optional<Experiment> one = RowReader{part, is_transposed}.read(row);
        if (one && fit(*one, part, sizes)) all.push_back(std::move(*one));
      }
    }
  };
  add(kRuleRows);
  add(kMoveRows);
  add(kSearchRows);
  return all;
}

std::vector<Grid> sum_grids(Part part, SizeLimits sizes, int variant) {
  // The start and the goal differ from each other, from 1, and from one variant to the next.
  const int start = std::array{4, 7, 3}.at(variant);
  const int goal = std::array{2, 3, 8}.at(variant);
  Dice dice(variant);
  std::vector<Grid> grids;
  for (const auto& row : kPlainCorridors) {
    const Corridor plain(to_runs(row[number(part) - 1]));
    for (const Corridor& oriented : {plain, transposed(plain)}) {
      const std::optional<Corridor> ones = lengthened(oriented, kAnywhere, part, sizes);
      if (!ones) continue;
      grids.push_back(make_grid(ones->grid.rows(), ones->grid.cols(), [&](Cell cell) {
        if (cell == Cell{}) return start;
        if (cell == corner_to_corner(ones->grid).to) return goal;
        return ones->grid[cell] == 1 ? dice.between(1, 3) : dice.between(7, 9);
      }));
    }
  }
  return grids;
}

Grid grid_with_total(GridSize size, int total) {
  const int steps = size.rows + size.cols - 2;
  return make_grid(size.rows, size.cols, [&](Cell cell) {
    return (total + std::max(cell.row + cell.col - 1, 0)) / steps;
  });
}

}  // namespace clumsy_crucible
