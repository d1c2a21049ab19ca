// A search that loses a route shows it on two grids: the second has only cheaper cells, and a
// higher answer. No mistake in the rules can do that, because every route that they allow is still
// there.

#include <fmt/format.h>

#include <algorithm>
#include <functional>

#include "debugger/diagnose/evidence.hpp"
#include "solver/puzzle/make_grid.hpp"

namespace clumsy_crucible {
namespace {

/// More marks than this would hide the route.
constexpr std::size_t kMostMarkedCells = 40;

constexpr const char* kAdviceOnSearch =
    " Look at each place where it skips a state or stops. The key of your visited set must differ "
    "for every row, column, direction and run length, also when you glue or pack them into one "
    "value. The queue must give the cheapest state first.";

/// Where a route stands after one of its steps.
struct RouteState {
  Cell cell;
  Run run;
  HeatLoss heat;
};

/// A search drops a route at a cell that another route reached first. That is `meeting` if it is
/// known, and otherwise the route's first cell that can be reached more cheaply.
RouteState state_likely_dropped(const Grid& grid, const Runs& route, Part part,
                                std::optional<Cell> meeting) {
  const Rules any_arrival{.part = part, .last_run_has_minimum = false};
  RouteState state{};
  for (const auto [direction, length] : route) {
    for (state.run = {direction, 0}; state.run.length < length;) {
      ++state.run.length;
      state.cell = moved(state.cell, direction);
      state.heat += grid[state.cell];
      if (meeting ? state.cell == *meeting
                  : route_under(any_arrival, grid, state.cell)->heat_loss < state.heat) {
        return state;
      }
    }
  }
  return state;
}

bool is_nowhere_higher(const Grid& grid, const Grid& other) {
  return size_of(grid) == size_of(other) && std::equal(grid.digits().begin(), grid.digits().end(),
                                                       other.digits().begin(), std::less_equal());
}

}  // namespace

std::optional<Finding> lost_route(AnswerLog& log, const Grid& before, const Grid& cheaper,
                                  std::optional<Cell> meeting) {
  const Observation& first = log.run(before);
  const Observation& second = log.run(cheaper);
  if (!first.reply || !second.is(Verdict::kTooHigh) || !is_higher(*second.reply, *first.reply))
    return std::nullopt;

  std::vector<Cell> changed;
  for (Cell cell; cell.row < before.rows(); ++cell.row) {
    for (cell.col = 0; cell.col < before.cols(); ++cell.col) {
      if (before[cell] != cheaper[cell]) changed.push_back(cell);
    }
  }
  const std::size_t count = changed.size();
  const bool shows_changes = count <= kMostMarkedCells;
  // If the cheaper cells make no route better, draw the one that was best without them too.
  const Runs route = best_runs(first.right == second.right ? before : cheaper, log.part());
  const RouteState state = state_likely_dropped(cheaper, route, log.part(), meeting);
  const HeatLoss lower = first.number().value();
  return Finding{
      FindingKind::kRouteLost,
      "Its search loses a route",
      fmt::format("The second grid is the same, but {} more, and there it answers {}. Cheaper "
                  "cells can never make the answer higher.",
                  count == 1 ? "1 cell costs" : fmt::format("{} cells cost", count), lower),
      fmt::format("The best route enters row {}, column {} (counted from 0) going {}, with a run "
                  "of {} and a heat loss of {}. See whether your search queues that state, and "
                  "goes on from it.{}",
                  state.cell.row, state.cell.col, name_of(state.run.direction), state.run.length,
                  state.heat, meeting ? "" : kAdviceOnSearch),
      cheaper,
      {{shows_changes ? "A best route, and the cells that are cheaper here" : "A best route",
        cheaper, route, shows_changes ? changed : std::vector{state.cell}, state.cell},
       {fmt::format("It answers {} on this grid", lower), before, {}, {}, state.cell}}};
}

std::optional<Finding> lost_route_in(AnswerLog& log) {
  for (const Observation& cheaper : log.observations()) {
    for (const Observation& before : log.observations()) {
      if (!is_nowhere_higher(cheaper.grid, before.grid)) continue;
      if (auto finding = lost_route(log, before.grid, cheaper.grid)) return finding;
    }
  }
  return std::nullopt;
}

bool is_right_only_among_nines(AnswerLog& log, const Grid& grid) {
  return log.run(grid).is(Verdict::kTooHigh) &&
         log.run(only_route(grid, best_runs(grid, log.part()))).is(Verdict::kRight);
}

std::optional<Finding> simplest_lost_route(AnswerLog& log, const Grid& grid) {
  const Observation* simplest = &log.run(grid);
  const auto still_fails = [&](const Grid& simpler) {
    // The route keeps its digits, so that it stands out among the 9s.
    const bool raises_route = size_of(simpler) == size_of(simplest->grid) &&
                              right_answer(simpler, log.part()) != simplest->right;
    if (raises_route || !is_right_only_among_nines(log, simpler)) return false;
    simplest = &log.run(simpler);
    return true;
  };
  const Grid small = shrink(grid, still_fails, log.sizes());
  return lost_route(log, only_route(small, best_runs(small, log.part())), small);
}

std::optional<Finding> try_fixed_route(AnswerLog& log) {
  // If each digit d becomes 10 - d, the two answers of a fixed route add up to 10 for each cell.
  // The grids are 16x16, because on a smaller one wrong limits can leave only one route.
  std::optional<HeatLoss> total;
  const Observation* too_high = nullptr;
  for (int pair = 0; pair < 3; ++pair) {
    const Observation& first = log.run(random_grid(log.part(), log.size_near(16), 3 * pair));
    const auto opposite_digit = [&](Cell cell) { return 10 - first.grid[cell]; };
    const Observation& second =
        log.run(make_grid(first.grid.rows(), first.grid.cols(), opposite_digit));
    if (!first.number() || !second.number()) return std::nullopt;
    const HeatLoss sum = *first.number() + *second.number();
    if (sum % 10 != 0 || sum != total.value_or(sum)) return std::nullopt;
    total = sum;
    if (first.is(Verdict::kTooHigh)) too_high = &first;
  }
  if (!too_high) return std::nullopt;
  const Grid& grid = too_high->grid;
  return Finding{
      FindingKind::kRouteLost,
      "Its route does not depend on the digits",
      fmt::format("When each digit d becomes 10 - d, the two answers add up to {}. They do on two "
                  "other grids too, as they must for a fixed route.",
                  *total),
      "Print the cost of each state that you take from your queue. It must never go down.",
      grid,
      {{"It misses this route", grid, best_runs(grid, log.part())}},
      nullptr,
      &mistake_named("queue-not-ordered")};
}

}  // namespace clumsy_crucible
