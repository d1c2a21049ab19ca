// Prints best, costly and illegal routes in every form, and holds check to the route printed.

#include <algorithm>
#include <map>

#include "check/reading.hpp"
#include "clumsy_crucible/solve.hpp"
#include "puzzle/generate.hpp"
#include "show/judgement.hpp"
#include "support/catch.hpp"
#include "support/oracle.hpp"
#include "support/samples.hpp"

namespace clumsy_crucible::test {
namespace {

using Moves = std::vector<Direction>;

/// What a solver knows when it has entered a cell.
struct Visited {
  Cell cell;
  Direction heading;
  int run;
  int heat;
  bool ends_run;
};

/// The first is the start's own state.
std::vector<Visited> states_of(const Problem& problem, const Moves& moves) {
  std::vector<Visited> states{{problem.trip.from, Direction::kRight, 0, 0, true}};
  for (std::size_t i = 0; i < moves.size(); ++i) {
    const Visited last = states.back();
    const Cell cell = moved(last.cell, moves[i]);
    states.push_back({cell, moves[i], moves[i] == last.heading ? last.run + 1 : 1,
                      last.heat + (problem.grid.contains(cell) ? problem.grid[cell] : 0),
                      i + 1 == moves.size() || moves[i + 1] != moves[i]});
  }
  return states;
}

enum class Listed : std::uint8_t {
  kAll,
  kAfterStart,
  kCorners,
  kRuns,
  kBackwards,
  kShuffled,
  kSorted
};

/// `item` may name any field of a state. `wrapper` has {} for the list.
struct ListForm {
  Listed listed;
  const char* item;
  const char* separator;
  const char* wrapper = "{}\n";
};

constexpr std::array<ListForm, 39> kListForms{{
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
}};

bool has_no_order(const ListForm& form) { return form.listed >= Listed::kShuffled; }

std::string printed(const ListForm& form, const Problem& problem, const Moves& moves) {
  constexpr std::array kWords{"Right", "Down", "Left", "Up"};
  std::vector<Visited> states = states_of(problem, moves);
  if (form.listed == Listed::kAfterStart || form.listed == Listed::kRuns)
    states.erase(states.begin());
  if (form.listed == Listed::kCorners || form.listed == Listed::kRuns) {
    std::erase_if(states, [](Visited state) { return !state.ends_run; });
  }
  if (form.listed == Listed::kBackwards) std::reverse(states.begin(), states.end());
  if (has_no_order(form)) {
    std::map<std::uint32_t, Visited> set;
    for (const Visited state : states) {
      const auto index = static_cast<std::uint32_t>(problem.grid.index(state.cell));
      set[form.listed == Listed::kSorted ? index : (index + 7) * 2654435761U] = state;
    }
    states.clear();
    for (const auto& [key, state] : set) states.push_back(state);
  }
  std::string list;
  for (int step = 0; const auto& [cell, heading, run, heat, ends_run] : states) {
    using fmt::arg;
    const Cell vector = moved({}, heading);
    const char* const word = kWords[ordinal(heading)];
    if (++step > 1) list += form.separator;
    list += fmt::format(fmt::runtime(form.item), arg("r", cell.row), arg("c", cell.col),
                        arg("r1", cell.row + 1), arg("c1", cell.col + 1), arg("dr", vector.row),
                        arg("dc", vector.col), arg("word", word), arg("letter", word[0]),
                        arg("arrow", arrow(heading)), arg("code", ordinal(heading)),
                        arg("run", run), arg("heat", heat), arg("step", step),
                        arg("index", cell.row * problem.grid.cols() + cell.col));
  }
  return fmt::format(fmt::runtime(form.wrapper), list);
}

enum class Drawn : std::uint8_t {
  kArrowsIn,
  kArrowsOut,
  kMarks,
  kMarksOnDots,
  kColours,
  kBrackets
};

std::string printed(Drawn form, const Problem& problem, const Moves& moves) {
  const Grid& grid = problem.grid;
  std::vector<std::string> cells;
  for (const int digit : grid.digits()) {
    cells.push_back(form == Drawn::kMarksOnDots
                        ? "."
                        : fmt::format("{:^{}}", digit, form == Drawn::kBrackets ? 3 : 1));
  }
  const std::vector<Visited> states = states_of(problem, moves);
  for (std::size_t i = 0; i < states.size(); ++i) {
    std::string& cell = cells[grid.index(states[i].cell)];
    if (form == Drawn::kArrowsIn && i > 0) cell = arrow(moves[i - 1]);
    if (form == Drawn::kArrowsOut && i < moves.size()) cell = arrow(moves[i]);
    if (form == Drawn::kMarks || form == Drawn::kMarksOnDots) cell = '#';
    if (form == Drawn::kColours) cell = fmt::format("\x1b[1m{}\x1b[0m", grid[states[i].cell]);
    if (form == Drawn::kBrackets) cell = fmt::format("[{}]", grid[states[i].cell]);
  }
  std::string text;
  for (std::size_t i = 0; i < cells.size(); ++i)
    text += cells[i] + ((i + 1) % grid.cols() == 0 ? "\n" : "");
  return text;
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
  int refused = 0;
};

bool agrees(const CheckedRoute& checked, const FollowedRoute& truth) {
  if (checked.moves != truth.moves) return false;
  if (const auto* const illegal = std::get_if<IllegalRoute>(&checked.judgement)) {
    return truth.illegal && illegal->offence == truth.illegal->offence;
  }
  return !truth.illegal && !std::get<LegalRoute>(checked.judgement).wrong_total;
}

void try_every_form(const Problem& problem, const Moves& moves, Random& random, Tally& tally) {
  std::vector<Run> runs;
  for (const Direction move : moves) runs.push_back({move, 1});
  const FollowedRoute truth = follow(problem, runs);
  REQUIRE(truth.illegal.has_value() != replay(problem, moves).has_value());
  const int heat = states_of(problem, moves).back().heat;
  const std::array<std::string, 3> heads{
      "", "Day 17\n",
      fmt::format("Start (0, 0), size {}x{}\nRoute:\n", problem.grid.rows(), problem.grid.cols())};
  const std::array<std::string, 3> tails{"", fmt::format("{}\n", heat),
                                         fmt::format("Heat loss: {}\nTook 12 ms\n", heat)};

  const auto try_form = [&](const auto& form, bool can_hide_steps) {
    const std::string route = printed(form, problem, moves);
    std::string text = heads[random.between(0, 2)] + route;
    text += tails[random.between(0, 2)];
    INFO(describe(problem) << text);
    ++tally.printed;
    try {
      const CheckedRoute checked = check_route(problem, text);
      INFO(to_text(checked.judgement, problem));
      // Two routes can give one drawing. Then no reader could know which was meant.
      const bool is_twin = can_hide_steps && checked.moves != moves &&
                           printed(form, problem, checked.moves) == route;
      CHECK((is_twin || agrees(checked, truth)));
    } catch (const ParseError&) {
      ++tally.refused;
    }
  };
  const bool stays_on_grid = truth.moves == moves;
  for (const ListForm& form : kListForms) {
    const bool needs_the_grid = has_no_order(form) || contains(form.item, "index");
    if (stays_on_grid || !needs_the_grid) try_form(form, has_no_order(form));
  }
  for (int form = 0; form <= static_cast<int>(Drawn::kBrackets) && stays_on_grid; ++form) {
    try_form(static_cast<Drawn>(form), true);
  }
}

TEST_CASE("no printed route is misjudged, and nearly all are read") {
  Random random(16);
  Tally tally;
  for (int i = 0; i < 50; ++i) {
    const int rows = random.between(9, i % 10 == 0 ? 40 : 15);
    const Grid grid =
        generate({rows, i % 2 == 0 ? rows : random.between(9, 15),
                  i % 3 == 0 ? Style::kPuzzle : Style::kUniform, static_cast<unsigned>(i)});
    const Problem problem{grid, random.between(0, 1) == 0 ? kPart1 : kPart2,
                          corner_to_corner(grid)};
    try_every_form(problem, some_route(problem, random), random, tally);
  }
  CAPTURE(tally.printed, tally.refused);
  CHECK(100 * tally.refused <= 3 * tally.printed);
}

}  // namespace
}  // namespace clumsy_crucible::test
