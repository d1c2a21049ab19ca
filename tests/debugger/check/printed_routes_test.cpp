// Prints best, costly and illegal routes in many forms, and holds check to the route printed.

#include <algorithm>
#include <set>

#include "clumsy_crucible/solve.hpp"
#include "debugger/check/check.hpp"
#include "printers.hpp"
#include "show/judgement.hpp"
#include "solver/puzzle/generate.hpp"
#include "support/catch.hpp"
#include "support/oracle.hpp"
#include "support/samples.hpp"

namespace clumsy_crucible::test {
namespace {

struct Forms {
  std::vector<ListForm> lists;
  std::vector<DrawnForm> drawings;
};

std::vector<ListForm> documented_lists() {
  return {
      {Listed::kAfterStart, "{arrow}", ""},
      {Listed::kAfterStart, "{letter}", " -> "},
      {Listed::kAfterStart, "{letter}", " > "},
      {Listed::kAfterStart, "dx={dc} dy={dr}", ", "},
      {Listed::kAll, "[{r}][{c}]", " "},
      {Listed::kAfterStart, "{word}", ", ", "[{}]\n"},
      {Listed::kAfterStart, "{step}. {word}", "\n"},
      {Listed::kAfterStart, "({word}, {run})", ", ", "[{}]\n"},
      {Listed::kAfterStart, "({dr}, {dc})", ", ", "[{}]\n"},
      {Listed::kAll, "{word} run={run} heat={heat}", "\n"},
      {Listed::kRuns, "{letter}{run}", " "},
      {Listed::kRuns, "{run}{letter}", ""},
      {Listed::kRuns, "('{letter}', {run})", ", ", "moves = [{}]\n"},
      {Listed::kRuns, "(({dr}, {dc}), {run})", ", ", "[{}]\n"},
      {Listed::kRuns, "({c}, {r}) {word}", "\n"},
      {Listed::kAll, "({r}, {c})", ", ", "[{}]\n"},
      {Listed::kAll, "{r},{c}", " -> ", "Path: {}\n"},
      {Listed::kAll, "{r} {c}", "\n"},
      {Listed::kAll, "{r1},{c1}", " "},
      {Listed::kAll, "{c},{r}", "\n", "col,row\n{}\n"},
      {Listed::kAll, "Pos {{ x: {c}, y: {r} }}", ", ", "[{}]\n"},
      {Listed::kAll, "({r}{c:+}j)", ", ", "[{}]\n"},
      {Listed::kAll, "({heat}, ({c}{r:+}j), ({dc}{dr:+}j), {run})", ", ", "[{}]\n"},
      {Listed::kAll, "({heat}, {r}, {c}, {dr}, {dc}, {run})", ", ", "[{}]\n"},
      {Listed::kAll, "(({r}, {c}), ({dr}, {dc}), {run})", ", ", "[{}]\n"},
      {Listed::kAll, "({c}, {r}) {word} heat={heat}", "\n"},
      {Listed::kAll, "State(row={r}, col={c}, dir=<Dir.{word}: {code}>, n={run})", ", ", "[{}]\n"},
      {Listed::kAll, "{r}|{c}|{code}|{run}", " "},
      {Listed::kAll, "{index}", ", ", "[{}]\n"},
      {Listed::kAfterStart, "step {step}: {arrow} to [{r:3}, {c:3}]", "\n"},
      {Listed::kAfterStart, R"({{"col":{c},"heat":{heat},"row":{r}}})", ",", "[{}]\n"},
      {Listed::kCorners, "({r}, {c})", ", ", "[{}]\n"},
      {Listed::kCorners, "{r} {c} {heat}", "\n"},
      {Listed::kCorners, "({r}{c:+}j)", " "},
      {Listed::kBackwards, "({r}, {c})", " <- "},
      {Listed::kBackwards, "{{{r} {c} {code} {run}}}", " ", "[{}]\n"},
      {Listed::kShuffled, "({r}, {c})", ", ", "{{{}}}\n"},
      {Listed::kSorted, "({r}, {c})", ", ", "{{{}}}\n"},
      {Listed::kShuffled, "{index}", ", ", "{{{}}}\n"},
  };
}

std::vector<DrawnForm> documented_drawings() {
  return {
      {.mark = "{arrow}", .marks_start = false},
      {.mark = "{arrow_out}", .marks_goal = false},
      {"#"},
      {"#", "."},
      {"\x1b[1m{digit}\x1b[0m"},
      {"[{digit}]", " {digit} "},
  };
}

std::vector<ListForm> unusual_lists() {
  return {
      // Turns, and other names for the directions.
      {Listed::kRuns, "{turn}{run}", ""},
      {Listed::kRuns, "{turn_or_right}{run}", ", "},
      {Listed::kRuns, "{run}{turn}", ""},
      {Listed::kRuns, "turn {turn_word}\nforward {run}", "\n"},
      {Listed::kRuns, "{turn_word}(90); forward({run});", "\n"},
      {Listed::kRuns, "{turn_word} {run}", "\n"},
      {Listed::kAfterStart, "{step_turn}", ""},
      {Listed::kAfterStart, "{step_turn}", " "},
      {Listed::kAfterStart, "{wasd}", ""},
      {Listed::kAfterStart, "{wasd}", " "},
      {Listed::kRuns, "{wasd}{run}", " "},
      {Listed::kAfterStart, "{french}", ", "},
      {Listed::kAfterStart, "{odd_word}", "\n"},
      {Listed::kRuns, "{odd_word} {run}", ", "},
      {Listed::kRuns, "{axis}{run}", " ", "M0 0 {}\n"},
      {Listed::kAfterStart, "{axis}", ""},
      {Listed::kAfterStart, "{code}", ", ", "[{}]\n"},
      {Listed::kAfterStart, "{code1}", " "},
      {Listed::kAfterStart, "{degrees}", "\n"},
      {Listed::kRuns, "({code}, {run})", ", ", "[{}]\n"},
      {Listed::kRuns, "({run}, {code})", ", ", "[{}]\n"},
      {Listed::kAll, "({code}, {run})", ", ", "[{}]\n"},
      {Listed::kRuns, "{run}", " "},
      // Numbers beside moves that are not counts.
      {Listed::kRuns, "{letter}{steps}", " "},
      {Listed::kRuns, "{word} to {reached}", "\n"},
      {Listed::kRuns, "{word} {heat}", "\n"},
      {Listed::kAfterStart, "{letter}{run}", " "},
      {Listed::kAfterStart, "{letter}{digit}", " "},
      {Listed::kAfterStart, "({word}, {run0})", ", "},
      {Listed::kAfterStart, "{step0}: {arrow}", "\n"},
      {Listed::kAfterStart, "{word} (+{digit} = {heat})", "\n"},
      {Listed::kAfterStart, "<Dir.{word}: {code1}>", ", ", "[{}]\n"},
      {Listed::kRuns, "{step}) go {point} for {run} blocks, heat now {heat}", "\n"},
      {Listed::kRuns, "{run} x {sign}", ", "},
      {Listed::kRuns, "{compass}*{run}", "+"},
      // Other systems of coordinates.
      {Listed::kAll, "({c}{minus_r:+}j)", ", ", "[{}]\n"},
      {Listed::kAll, "(x={c}, y={y_up})", ", "},
      {Listed::kCorners, "{c},{y_up}", " "},
      {Listed::kAll, "({c}, {minus_r}) {word}", "\n"},
      {Listed::kAfterStart, "({dc}, {dy_up})", ", "},
      {Listed::kRuns, "{y_up_letter}{run}", " "},
      {Listed::kRuns, "{german}{run}", " "},
      {Listed::kAfterStart, "{arrow_back}", ""},
      {Listed::kAll, "({r2}, {c2})", ", "},
      {Listed::kAll, "({r}0, {c}0)", ", "},
      {Listed::kAll, "({r}.5, {c}.5)", ", "},
      {Listed::kAll, "{r}.{c}", " "},
      {Listed::kAll, "{r:02}{c:02}", " "},
      {Listed::kAll, "{r:x},{c:x}", " "},
      {Listed::kAll, "{column_letter}{r1}", " "},
      {Listed::kAll, "{wide_index}", ", "},
      {Listed::kAll, "{digit}", " + "},
      {Listed::kAll, "{heat}", "\n"},
      {Listed::kAll, "{step} {heat}", "\n"},
      {Listed::kAll, "{step0},{digit}", "\n"},
      // Other records, and other choices of cells.
      {Listed::kAll, "#<Node:0x0000{address:x} @row={r}, @col={c}>", "\n"},
      {Listed::kAll, "Node@{address:x}[{r}, {c}]", ", "},
      {Listed::kAll, "{r} {heat} {c}", "\n"},
      {Listed::kAll, "row: {r}\ncol: {c}", "\n\n"},
      {Listed::kAll, "<cell r=\"{r}\" c=\"{c}\"/>", "\n", "<path>\n{}\n</path>\n"},
      {Listed::kAll, "| {step} | {r} | {c} |", "\n", "| n | row | col |\n|---|---|---|\n{}\n"},
      {Listed::kAll, "2023-12-17 06:00:{step:02}.123 DEBUG at {r}/{c}", "\n"},
      {Listed::kAll, "{r}-{c}", "-"},
      {Listed::kAll, "{r}x{c}", ";"},
      {Listed::kAll, "({r}, {c}, ", "", "{}None\n"},
      {Listed::kAfterStart, "({from_r}, {from_c}) -> ({r}, {c})", "\n"},
      {Listed::kAfterStart, "({r}, {c}) from ({from_r}, {from_c})", "\n"},
      {Listed::kAfterStart, "({dr}, {dc}, {run})", ", "},
      {Listed::kRuns, "({run_r:+}, {run_c:+})", " "},
      {Listed::kLeaps, "({r}, {c})", ", "},
      {Listed::kEveryThird, "({r}, {c})", ", "},
  };
}

std::vector<DrawnForm> unusual_drawings() {
  return {
      {.mark = "{arrow}", .row = "{1}   {0}\n", .marks_start = false},
      {.mark = "{arrow}", .row = "{0} | {0}\n", .marks_start = false},
      {.mark = "{arrow}", .row = "{2} {0}\n", .marks_start = false},
      {.mark = "{arrow}", .row = "{0}\n\n", .marks_start = false},
      {.mark = "{arrow}", .background = " ", .row = "|{0}|\n", .marks_start = false},
      {.mark = "{arrow} ", .background = "  ", .marks_start = false},
      {.mark = "{arrow}", .background = " ", .row = "  {0}\n", .marks_start = false},
      {.mark = "{arrow}{arrow}", .background = "..", .marks_start = false},
      {.mark = "{arrow}{digit} ", .background = " {digit} ", .marks_start = false},
      {.mark = "{letter}", .background = ".", .row = "{2:2} {0}\n", .marks_start = false},
      {.mark = "{arrow_back}", .marks_start = false},
      {"{line}"},
      {"{code}"},
      {"{step}", "."},
      {"{heat:4}", "   ."},
      {"##", "{digit} "},
      {"#", ".", "#{0}#\n"},
      {"True ", "False "},
  };
}

/// What a solver finds if it is right, if it misjudges the grid, or if it has one rule wrong.
Moves some_route(const Problem& problem, Random& random) {
  const auto& [grid, crucible, trip] = problem;
  const Grid other = generate(
      {grid.rows(), grid.cols(), Style::kUniform, static_cast<unsigned>(random.between(0, 999))});
  const auto solved = [&](const Grid& on, Crucible with) {
    return best_route(on, with, problem.trip).value_or(Route{}).moves;
  };
  const int kind = random.between(0, 8);
  if (kind == 0) return solved(grid, crucible);
  if (kind == 1) return solved(grid, {crucible.min_run(), crucible.max_run() + 2});
  if (kind == 2) return solved(grid, {std::max(crucible.min_run() - 2, 1), crucible.max_run()});
  Moves moves = solved(other, crucible);
  const int at = random.between(1, static_cast<int>(moves.size()) - 2);
  if (kind == 3) moves.insert(moves.begin() + at, {opposite(moves[at - 1]), moves[at - 1]});
  if (kind == 4) moves.resize(moves.size() - random.between(3, 4));
  if (kind == 5)
    moves.push_back(moves.back() == Direction::kDown ? Direction::kLeft : Direction::kUp);
  if (kind == 6) std::swap(moves[at], moves[random.between(0, at)]);
  return moves;
}

struct Tally {
  int printed = 0;
  int read = 0;
};

bool agrees(const CheckedRoute& checked, const FollowedRoute& truth) {
  if (checked.moves != truth.moves) return false;
  if (const auto* const illegal = std::get_if<IllegalRoute>(&checked.judgement)) {
    return truth.illegal && illegal->offence == truth.illegal->offence;
  }
  return !truth.illegal && !std::get<LegalRoute>(checked.judgement).wrong_total;
}

std::set<std::pair<int, int>> cells_of(const Moves& moves) {
  std::set<std::pair<int, int>> cells{{0, 0}};
  for (Cell at; const Direction move : moves) {
    at = moved(at, move);
    cells.emplace(at.row, at.col);
  }
  return cells;
}

/// Two routes can mark the same cells. Arrows tell them apart, unless some were drawn over.
bool is_twin_of(const Moves& printed, const Moves& read, bool has_arrows) {
  const bool enters_a_cell_twice = cells_of(printed).size() <= printed.size();
  return read != printed && cells_of(read) == cells_of(printed) &&
         (enters_a_cell_twice || !has_arrows);
}

/// Where only the total shows the order of a pair, it may fit both orders.
bool is_mirror_twin(const Problem& problem, const FollowedRoute& truth, const Moves& read) {
  const auto is_mirrored = [](Direction a, Direction b) { return ordinal(a) == (ordinal(b) ^ 1); };
  return std::ranges::equal(truth.moves, read, is_mirrored) &&
         follow(problem, runs_of(read)).heat_loss == truth.heat_loss;
}

/// A turn left after 8 steps, and then 6 more, is "R8L6". So is another route, in a documented
/// form.
bool is_spelled_out(std::string text, const WrittenRoute& read) {
  std::string runs;
  for (const Run run : read.runs)
    runs += fmt::format("{}{}", "RDLU"[ordinal(run.direction)], run.length);
  std::erase_if(text, [](char c) { return c == ' ' || c == ',' || c == '\n'; });
  return text == runs;
}

/// Cells that count from 2 and stop just short are also those of a route that begins at 2,2.
bool is_shifted_twin(const Moves& printed, const WrittenRoute& read) {
  return read.from == Cell{2, 2} && read.runs == runs_of(printed);
}

void try_forms(const Forms& forms, const Problem& problem, const Moves& moves, Random& random,
               Tally& tally) {
  const FollowedRoute truth = follow(problem, runs_of(moves));
  REQUIRE(truth.illegal.has_value() != replay(problem, moves).has_value());
  const std::string heat = printed({Listed::kBackwards, "{heat}", "\n"}, problem, moves);
  const std::string total = heat.substr(0, heat.find('\n'));
  const std::array<std::string, 3> heads{
      "", "Day 17\n",
      fmt::format("Start (0, 0), size {}x{}\nRoute:\n", problem.grid.rows(), problem.grid.cols())};
  const std::array<std::string, 3> tails{"", total + "\n",
                                         "Heat loss: " + total + "\nTook 12 ms\n"};

  const auto try_form = [&](const auto& form, bool has_no_order, bool has_arrows = false) {
    const std::string route = printed(form, problem, moves);
    std::string text = heads[random.between(0, 2)] + route;
    const int tail = random.between(0, 2);
    // The total of hidden steps could by chance be that of the route with x and y swapped.
    if (!has_no_order || cells_of(moves).size() > moves.size()) text += tails[tail];
    INFO(describe(problem) << text);
    ++tally.printed;
    try {
      const CheckedRoute checked = check_route(problem, text);
      INFO(to_text(checked, problem));
      ++tally.read;
      const bool is_twin = (has_no_order && is_twin_of(moves, checked.moves, has_arrows)) ||
                           is_mirror_twin(problem, truth, checked.moves) ||
                           is_spelled_out(route, checked.written) ||
                           is_shifted_twin(moves, checked.written);
      CHECK((is_twin || agrees(checked, truth)));
    } catch (const ParseError& error) {
      CHECK(contains(error.what(), "list of cells"));
    }
  };
  const bool stays_on_grid = truth.moves == moves;
  for (const ListForm& form : forms.lists) {
    const bool is_set = form.listed >= Listed::kShuffled;
    if (stays_on_grid || !(is_set || contains(form.item, "index"))) try_form(form, is_set);
  }
  for (const DrawnForm& form : forms.drawings) {
    if (stays_on_grid) try_form(form, true, contains(form.mark, "arrow"));
  }
}

Tally try_on_many_routes(const Forms& forms, unsigned seed) {
  Random random(seed);
  Tally tally;
  for (int i = 0; i < 50; ++i) {
    const int rows = random.between(9, i % 10 == 0 ? 40 : 15);
    const Grid grid =
        generate({rows, i % 2 == 0 ? rows : random.between(9, 15),
                  i % 3 == 0 ? Style::kPuzzle : Style::kUniform, static_cast<unsigned>(i)});
    const Problem problem{grid, random.between(0, 1) == 0 ? kPart1 : kPart2,
                          corner_to_corner(grid)};
    try_forms(forms, problem, some_route(problem, random), random, tally);
  }
  return tally;
}

TEST_CASE("no route in a documented form is misjudged, and nearly all are read") {
  const Tally tally = try_on_many_routes({documented_lists(), documented_drawings()}, 16);
  CAPTURE(tally.printed, tally.read);
  CHECK(100 * tally.read >= 97 * tally.printed);
}

TEST_CASE("a route in an unusual form is read rightly, or refused") {
  const Tally tally = try_on_many_routes({unusual_lists(), unusual_drawings()}, 17);
  CHECK(tally.read > 0);
}

}  // namespace
}  // namespace clumsy_crucible::test
