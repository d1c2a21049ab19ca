// The answer moves only for cells that the solver pays for. So changing one digit at a time draws
// its route, which can then be judged like any other.

#include <fmt/format.h>

#include <algorithm>
#include <numeric>

#include "debugger/check/marked_cells.hpp"
#include "debugger/diagnose/evidence.hpp"
#include "solver/puzzle/make_grid.hpp"

namespace clumsy_crucible {
namespace {

/// The solver's answer on `grid` is the sum of `cells`, plus `extra`.
struct PaidCells {
  Grid grid;
  /// Row by row, and each as often as it is paid for.
  std::vector<Cell> cells = {};
  HeatLoss extra = 0;

  std::ptrdiff_t times(Cell cell) const { return std::count(cells.begin(), cells.end(), cell); }

  HeatLoss total_on(const Grid& other) const {
    return std::accumulate(cells.begin(), cells.end(), extra,
                           [&](HeatLoss sum, Cell cell) { return sum + other[cell]; });
  }
};

std::optional<HeatLoss> change_in_answer(AnswerLog& log, const Grid& grid, Cell cell, int digit) {
  const std::optional<HeatLoss> before = log.run(grid).number();
  const std::optional<HeatLoss> after = log.run(with_digit(grid, cell, digit)).number();
  return before && after ? std::optional(*after - *before) : std::nullopt;
}

std::optional<PaidCells> find_paid_cells(AnswerLog& log, Grid grid) {
  const auto cell_at = [&](int index) { return Cell{index / grid.cols(), index % grid.cols()}; };
  // Paid cells become 1 and the others 9, so that ties fall away and the route stays the same.
  for (int index = 0; index < std::ssize(grid.digits()); ++index) {
    const Cell cell = cell_at(index);
    const std::optional change = change_in_answer(log, grid, cell, grid[cell] == 9 ? 8 : 9);
    if (!change) return std::nullopt;
    grid = with_digit(grid, cell, *change == 0 ? 9 : 1);
  }
  PaidCells paid{grid};
  for (int index = 0; index < std::ssize(grid.digits()); ++index) {
    if (grid[cell_at(index)] == 9) continue;
    const std::optional times = change_in_answer(log, grid, cell_at(index), 2);
    if (!times || *times < 0 || *times > 9) return std::nullopt;
    paid.cells.insert(paid.cells.end(), static_cast<std::size_t>(*times), cell_at(index));
  }
  const std::optional<HeatLoss> answer = log.run(grid).number();
  if (!answer || paid.cells.empty()) return std::nullopt;
  paid.extra = *answer - paid.total_on(grid);
  return paid;
}

/// Whether the same cells give the answers on grids with fresh digits. If the solver is right on
/// `paid.grid`, that is replaced by a fresh grid, so that a finding has a wrong answer to show.
bool predicts_fresh_grids(AnswerLog& log, PaidCells& paid) {
  Dice dice(17);
  for (int fresh = 0; fresh < 3; ++fresh) {
    const Grid grid = make_grid(paid.grid.rows(), paid.grid.cols(), [&](Cell cell) {
      return paid.times(cell) > 0 ? dice.between(1, 2) : dice.between(7, 9);
    });
    if (!log.run(grid).gives(paid.total_on(grid))) return false;
    if (!log.run(paid.grid).is_wrong()) paid.grid = grid;
  }
  return true;
}

Finding finding_on(const PaidCells& paid, Part part, FindingKind kind, std::string title,
                   const std::string& detail, std::string advice) {
  return {kind,
          std::move(title),
          "We changed one digit at a time, to see which cells it pays for. " + detail,
          std::move(advice),
          paid.grid,
          {{"The cells that it pays for", paid.grid, {}, paid.cells},
           {"A best route", paid.grid, best_runs(paid.grid, part)}}};
}

Finding wrong_sum(const PaidCells& paid, Part part) {
  std::string detail = paid.extra == 0 ? "Its answer is their sum."
                                       : fmt::format("Its answer is their sum {:+}.", paid.extra);
  if (paid.times({}) > 0) detail += " The start is among them.";
  if (paid.times(corner_to_corner(paid.grid).to) == 0) detail += " The goal is not among them.";
  return finding_on(
      paid, part, FindingKind::kWrongSum, "Its answer is not the sum of a legal route", detail,
      "Look at which cell you add in a step, in each of the four directions. It must be the cell "
      "that you enter, with its row and column in the right order. Look at where you start and "
      "stop too. If you add up the route after the search, check that it is the one you found.");
}

Finding illegal_route(const PaidCells& paid, Part part, const BrokenRule& broken) {
  return finding_on(paid, part, FindingKind::kIllegalRoute, "It takes an illegal route",
                    fmt::format("Its answer is the heat of a route that {}.", broken.words),
                    "Look at the test for that rule, and at what one run leaves behind for the "
                    "next, such as a count that a turn does not reset.");
}

Finding no_route(const PaidCells& paid, Part part) {
  return finding_on(paid, part, FindingKind::kIllegalRoute,
                    "It pays for cells that are no legal route", "Its answer is their sum.",
                    "Look at your bounds check. In some languages a negative index counts from the "
                    "end, and in a flat array one row follows another. Then look at which cell you "
                    "add in a step, in each of the four directions.");
}

}  // namespace

SumResult try_paid_cells(AnswerLog& log, const Grid& grid, bool adds_up) {
  constexpr std::size_t kMostCellsToChange = 20 * 20;
  if (grid.digits().size() > kMostCellsToChange) return {adds_up};
  std::optional<PaidCells> paid = find_paid_cells(log, grid);
  if (!paid || !predicts_fresh_grids(log, *paid)) return {adds_up};
  const Part part = log.part();
  const Trip trip = corner_to_corner(grid);

  std::optional<BrokenRule> broken;
  for (const Runs& route : routes_through(grid, trip, paid->cells)) {
    if (paid->times(trip.from) > 0 || cells_of(route).back() != trip.to) break;
    broken = broken_rule({route, paid->grid}, part);
    if (!broken && paid->extra == 0) return {true};
    if (!broken) break;
  }
  // If a solver can go back and forth in several places at one cost, no single digit changes that
  // cost. It then looks like a constant in the sum, so we claim nothing.
  if (paid->extra != 0 && (adds_up || broken)) return {adds_up};
  if (broken) return {true, {illegal_route(*paid, part, *broken)}};
  return {adds_up, {adds_up ? no_route(*paid, part) : wrong_sum(*paid, part)}};
}

}  // namespace clumsy_crucible
