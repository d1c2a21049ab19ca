// A wrong answer on a grid that was not designed: make the grid small, and then find out why.

#include <algorithm>

#include "diagnose/cut_down.hpp"
#include "diagnose/rungs.hpp"

namespace clumsy_crucible {
namespace {

/// It finds `route` in `alone`, and not in `grid`. Takes away as much of the difference as it can.
bool report_decoy(Notebook& notes, const Grid& alone, Grid grid, const Runs& route) {
  const HeatLoss heat = notes.belief.heat_of(alone, route);
  std::vector<Cell> decoy;
  for (int index = 0; index < std::ssize(grid.digits()); ++index) {
    const Cell cell{index / grid.cols(), index % grid.cols()};
    if (grid[cell] != 9 && alone[cell] == 9) decoy.push_back(cell);
  }
  // Report it first, in case the runs run out.
  const std::string detail =
      grid.rows() > 11 && notes.pace == Pace::kThorough
          ? " Cutting rows and columns from this grid hid the bug, so it may need size: look for a "
            "key or a number that two states can share."
          : "";
  if (!report_loss(notes, {alone, grid, route}, detail)) return false;
  if (notes.pace == Pace::kBrief) return true;
  notes.is_shrinking = true;
  const int last_run = notes.runs() + 150;
  for (std::size_t size = decoy.size() / 2; size > 0; size /= 2) {
    for (std::size_t at = 0; at + size <= decoy.size() && notes.runs() < last_run;) {
      const Grid plainer = with_digit(grid, std::span(decoy).subspan(at, size), 9);
      if (notes.compare(plainer, heat) == Surprise::kHigher) {
        grid = plainer;
        decoy.erase(decoy.begin() + at, decoy.begin() + at + size);
      } else {
        at += size;
      }
    }
  }
  if (report_loss(notes, {alone, grid, route}, detail))
    notes.findings.erase(notes.findings.end() - 2);
  notes.is_shrinking = false;
  return true;
}

bool explain_too_high(Notebook& notes, const Grid& grid) {
  const Runs route = notes.belief.route_on(grid).value();
  const Grid ones = corridor_grid(route, size_of(grid));
  const Grid alone = with_digits(with_digit(ones, Cell{}, grid[{}]), cells_of(route),
                                 [&](Cell cell) { return grid[cell]; });
  if (notes.takes(route, alone)) return report_decoy(notes, alone, grid, route);
  if (notes.pace == Pace::kBrief) return false;
  const bool takes_ones = notes.takes(route, ones);
  const Grid& failing = takes_ones ? alone : ones;
  if (read_route(notes, failing)) return true;
  if (notes.compare(failing, notes.belief.heat_of(failing, route)) != Surprise::kHigher)
    return false;

  const Cell goal = corner_to_corner(grid).to;
  const Grid fresh = with_digit(failing, goal, failing[goal] % 9 + 1);
  if (notes.compare(fresh, notes.belief.heat_of(fresh, route)) != Surprise::kHigher) return false;
  const Picture missed{"It misses this route", failing, moves_of(route)};
  if (takes_ones) {
    return notes.report(
        {FindingKind::kRouteLost,
         "Your solver takes this route when its cells are all 1. With these digits it is still a "
         "best route, and the solver misses it. So it can make the moves, but its search drops "
         "them.",
         "Look at each place where your search skips a state or stops: the key of your visited "
         "set, the order of your queue, and any estimate.",
         failing,
         {missed, {"It finds it on this grid", ones, moves_of(route)}}});
  }
  // With no route that it takes, we cannot tell a missed route from a wrong sum.
  if (!notes.adds_up) return false;
  const std::string fact =
      "Your solver misses this route, although every cell off it costs 9. We found no single move "
      "that it always lacks.";
  const bool has_detour = makes_detour(missed.moves);
  const std::string advice = has_detour
                                 ? "Look at what your search does when it finds a cheaper way to a "
                                   "state that it has seen: it must search on from there again."
                                 : "Look for something that one run leaves behind for the next, "
                                   "such as a counter that a turn does not reset.";
  return notes.report(
      {has_detour ? FindingKind::kRouteLost : FindingKind::kMoveNotTried,
       fact,
       advice + " Only a queue that is ordered by cost may close a state, or stop at its first "
                "arrival at the goal. A recursion with a cache loses routes too, because a route "
                "can come back to a state that is not finished.",
       failing,
       {missed}});
}

}  // namespace

bool explain_failure(Notebook& notes, const Grid& failing, bool is_secret) {
  const Surprise surprise = notes.surprise(failing);
  if (notes.pace == Pace::kBrief)
    return surprise == Surprise::kHigher && explain_too_high(notes, failing);
  if (test_large_totals(notes, size_of(failing))) return true;
  notes.is_shrinking = true;
  const Grid grid = cut_down(failing, notes.sizes, failing.rows() == failing.cols(),
                             [&](const Grid& one) { return notes.surprise(one) == surprise; });
  notes.is_shrinking = false;
  if (is_secret && grid == failing) return false;
  return surprise == Surprise::kLower ? read_route(notes, grid) : explain_too_high(notes, grid);
}

}  // namespace clumsy_crucible
