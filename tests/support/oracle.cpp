#include "support/oracle.hpp"

#include <algorithm>
#include <array>
#include <limits>

namespace clumsy_crucible::test {
namespace {

constexpr HeatLoss kNever = std::numeric_limits<HeatLoss>::max();
/// Right, down, left, up.
constexpr std::array<Cell, 4> kOffsets{{{0, 1}, {1, 0}, {0, -1}, {-1, 0}}};

/// For each cell, the least loss on arriving by a whole horizontal run, and by a vertical one.
using Arrivals = std::vector<std::array<HeatLoss, 2>>;

bool try_runs(const Problem& problem, Cell cell, int way, Arrivals& best) {
  const Grid& grid = problem.grid;
  HeatLoss loss = best[grid.index(cell)][1 - way % 2];
  if (loss == kNever) return false;
  bool improved = false;
  for (int length = 1; length <= problem.crucible.max_run(); ++length) {
    cell = {cell.row + kOffsets[way].row, cell.col + kOffsets[way].col};
    if (!grid.contains(cell)) break;
    loss += grid[cell];
    HeatLoss& known = best[grid.index(cell)][way % 2];
    if (length < problem.crucible.min_run() || loss >= known) continue;
    known = loss;
    improved = true;
  }
  return improved;
}

}  // namespace

std::optional<HeatLoss> brute_force(const Problem& problem) {
  const Grid& grid = problem.grid;
  const int cells = grid.rows() * grid.cols();
  Arrivals best(cells, {kNever, kNever});
  best[grid.index(problem.trip.from)] = {0, 0};
  for (bool improved = true, backwards = false; improved; backwards = !backwards) {
    improved = false;
    for (int i = 0; i < cells; ++i) {
      const int index = backwards ? cells - 1 - i : i;
      for (int way = 0; way < 4; ++way) {
        improved |= try_runs(problem, {index / grid.cols(), index % grid.cols()}, way, best);
      }
    }
  }
  const HeatLoss least = std::ranges::min(best[grid.index(problem.trip.to)]);
  return least == kNever ? std::nullopt : std::optional(least);
}

std::optional<HeatLoss> replay(const Problem& problem, const std::vector<Direction>& moves) {
  Cell cell = problem.trip.from;
  HeatLoss loss = 0;
  int run = 0;
  for (std::size_t i = 0; i < moves.size(); ++i) {
    const int way = static_cast<int>(moves[i]);
    cell = {cell.row + kOffsets[way].row, cell.col + kOffsets[way].col};
    if (!problem.grid.contains(cell) || ++run > problem.crucible.max_run()) return std::nullopt;
    loss += problem.grid[cell];
    const int next = i + 1 < moves.size() ? static_cast<int>(moves[i + 1]) : -1;
    if (next == way) continue;
    if (next == (way + 2) % 4 || run < problem.crucible.min_run()) return std::nullopt;
    run = 0;
  }
  return cell == problem.trip.to ? std::optional(loss) : std::nullopt;
}

}  // namespace clumsy_crucible::test
