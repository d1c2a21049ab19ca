#include "printers.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <map>

#include "solver/puzzle/geometry.hpp"

namespace clumsy_crucible::test {
namespace {

/// What a solver knows when it has entered a cell.
struct State {
  Cell cell;
  Direction heading = Direction::kRight;
  Direction heading_before = Direction::kRight;  ///< Of the run before this one.
  Direction way_out = Direction::kRight;
  int steps = 0;
  int run = 0;
  int heat = 0;
  bool ends_run = true;
};

/// The first is the start's own state.
std::vector<State> states_of(const Problem& problem, const Moves& moves) {
  std::vector<State> states{{problem.trip.from}};
  for (const Direction move : moves) {
    State next = states.back();
    states.back().way_out = move;
    states.back().ends_run = next.steps == 0 || move != next.heading;
    if (move != next.heading) next.run = 0, next.heading_before = next.heading;
    next.cell = moved(next.cell, move);
    next.heading = next.way_out = move;
    next.heat += problem.grid.contains(next.cell) ? problem.grid[next.cell] : 0;
    ++next.steps, ++next.run;
    states.push_back(next);
  }
  return states;
}

std::string filled_in(const char* item, const Grid& grid, const State& state, int number) {
  using fmt::arg;
  using Names = std::array<const char*, 4>;
  const auto [r, c] = state.cell;
  const int code = ordinal(state.heading);
  const int turn = (code - ordinal(state.heading_before) + 4) % 4;
  const auto [dr, dc] = moved({}, state.heading);
  return fmt::format(
      fmt::runtime(item), arg("r", r), arg("c", c), arg("r1", r + 1), arg("c1", c + 1),
      arg("r2", r + 2), arg("c2", c + 2), arg("minus_r", -r), arg("y_up", grid.rows() - 1 - r),
      arg("from_r", r - dr), arg("from_c", c - dc), arg("dr", dr), arg("dc", dc), arg("dy_up", -dr),
      arg("run_r", dr * state.run), arg("run_c", dc * state.run), arg("code", code),
      arg("code1", code + 1), arg("degrees", 90 * code), arg("arrow", arrow(state.heading)),
      arg("arrow_out", arrow(state.way_out)), arg("arrow_back", arrow(opposite(state.heading))),
      arg("word", Names{"Right", "Down", "Left", "Up"}[code]), arg("letter", "RDLU"[code]),
      arg("compass", "ESWN"[code]), arg("point", Names{"east", "south", "west", "north"}[code]),
      arg("sign", Names{"\u2192", "\u2193", "\u2190", "\u2191"}[code]), arg("wasd", "dsaw"[code]),
      arg("french", Names{"droite", "bas", "gauche", "haut"}[code]), arg("german", "RULO"[code]),
      arg("y_up_letter", "RULD"[code]), arg("axis", "HV"[code % 2]), arg("line", "-|"[code % 2]),
      arg("odd_word", Names{"right", "bottom", "left", "top"}[code]), arg("turn", "FRBL"[turn]),
      arg("turn_or_right", "RRBL"[turn]),
      arg("turn_word", Names{"straight", "right", "back", "left"}[turn]),
      arg("step_turn", state.run == 1 ? "SRBL"[turn] : 'S'), arg("run", state.run),
      arg("run0", state.run - 1), arg("heat", state.heat), arg("steps", state.steps),
      arg("reached", code % 2 == 0 ? c : r), arg("step", number), arg("step0", number - 1),
      arg("index", r * grid.cols() + c), arg("wide_index", r * 1000 + c),
      arg("column_letter", static_cast<char>('A' + c % 26)),
      arg("address", 0x55d01000 + 40 * number),
      arg("digit", grid.contains(state.cell) ? grid[state.cell] : 0));
}

bool is_left_out(const State& state, Listed listed, const Problem& problem) {
  if (state.steps == 0) return listed == Listed::kAfterStart || listed == Listed::kRuns;
  if (listed == Listed::kCorners || listed == Listed::kRuns) return !state.ends_run;
  if (listed == Listed::kLeaps) return state.run < problem.crucible.min_run() && !state.ends_run;
  return listed == Listed::kEveryThird && state.steps % 3 > 0 && !state.ends_run;
}

}  // namespace

std::string printed(const ListForm& form, const Problem& problem, const Moves& moves) {
  std::vector<State> states = states_of(problem, moves);
  std::erase_if(states,
                [&](const State& state) { return is_left_out(state, form.listed, problem); });
  if (form.listed == Listed::kBackwards) std::reverse(states.begin(), states.end());
  if (form.listed >= Listed::kShuffled) {
    std::map<std::uint32_t, State> set;
    for (const State& state : states) {
      const auto index = static_cast<std::uint32_t>(problem.grid.index(state.cell));
      set[form.listed == Listed::kSorted ? index : (index + 7) * 2654435761U] = state;
    }
    states.clear();
    for (const auto& [key, state] : set) states.push_back(state);
  }
  std::vector<std::string> items;
  items.reserve(states.size());
  for (int number = 0; const State& state : states) {
    items.push_back(filled_in(form.item, problem.grid, state, ++number));
  }
  return fmt::format(fmt::runtime(form.wrapper),
                     fmt::format("{}", fmt::join(items, form.separator)));
}

std::string printed(const DrawnForm& form, const Problem& problem, const Moves& moves) {
  const Grid& grid = problem.grid;
  std::vector<std::string> cells;
  for (const int digit : grid.digits()) {
    cells.push_back(fmt::format(fmt::runtime(form.background), fmt::arg("digit", digit)));
  }
  for (const State& state : states_of(problem, moves)) {
    const bool is_last = state.steps == std::ssize(moves);
    if ((state.steps == 0 && !form.marks_start) || (is_last && !form.marks_goal)) continue;
    cells[grid.index(state.cell)] = filled_in(form.mark, grid, state, state.steps % 10);
  }
  std::string text;
  for (int row = 0; row < grid.rows(); ++row) {
    const auto in_row = [&](auto all) { return all.subspan(grid.index({row, 0}), grid.cols()); };
    text += fmt::format(fmt::runtime(form.row),
                        fmt::format("{}", fmt::join(in_row(std::span(cells)), "")),
                        fmt::format("{}", fmt::join(in_row(grid.digits()), "")), row);
  }
  return text;
}

}  // namespace clumsy_crucible::test
