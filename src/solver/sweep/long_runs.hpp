// A run that is longer than the overlap may lie in no tile. So it is carried from tile to tile, a
// cell at a time, as an OpenRun.
//
// Few runs need that. A run is beaten when it passes a cell from which a new run could start at no
// greater distance: the new one reaches as far, and then further. Nearly all are beaten inside the
// overlap.
#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <vector>

#include "solver/sweep/tile.hpp"

namespace clumsy_crucible {

inline int step_length(const Grid& grid, Cell from, Cell to) { return grid[from] + grid[to]; }

/// Looks back from `edge`, and adds each run that beats all the shorter ones. Returns the best
/// distance at the edge.
inline Distance add_runs_to(Cell edge, Direction direction, const Problem& problem,
                            const Tile& tile, int overlap, std::vector<OpenRun>& runs) {
  const int min_run = problem.crucible.min_run();
  const Direction back = opposite(direction);
  int longest = std::min(problem.crucible.max_run() - 1, tile.window().room_ahead(edge, back));
  Distance best = kInfinite;
  Cell start = edge;
  for (int length = 0, walked = 0; length <= longest; ++length) {
    if (length > 0) {
      walked += step_length(problem.grid, start, moved(start, back));
      start = moved(start, back);
    }
    const Distance offer = tile.distance(start, crossing(direction)) + walked;
    if (length + 1 >= min_run && offer < best) {
      best = offer;
      // A run that is lower than every change was sent after an earlier visit.
      if (length >= overlap && offer >= tile.lowest_change())
        runs.push_back({edge, {direction, length}, offer});
    }
    // If the best run to this cell is beaten, so is every run that starts a legal run further back.
    if (tile.distance(start, axis_of(direction)) + walked >= best) {
      longest = std::min(longest, length + min_run - 1);
    }
  }
  return best;
}

/// Takes a run up to `room` cells further, and calls arrive(run) at each where it may end. That
/// gives the distance there for a new run, or nothing to stop. Returns whether the run could go on.
bool roll(const Problem& problem, OpenRun& run, int room, auto arrive) {
  const int min_run = problem.crucible.min_run();
  int longest = problem.crucible.max_run();
  for (; room > 0 && run.so_far.length < longest; --room) {
    const Cell next = moved(run.cell, run.so_far.direction);
    run.distance = run.distance + step_length(problem.grid, run.cell, next);
    run.cell = next;
    if (++run.so_far.length < min_run) continue;
    const std::optional<Distance> new_run = arrive(run);
    if (!new_run) return false;
    if (*new_run <= run.distance) longest = std::min(longest, run.so_far.length + min_run - 1);
  }
  return run.so_far.length < longest;
}

/// Carries a run into a tile, until it ends, is beaten or reaches the far edge.
inline void carry_on(const Problem& problem, Tile& tile, OpenRun run) {
  const Direction direction = run.so_far.direction;
  const auto arrive = [&](const OpenRun& at) {
    tile.lower(at.cell, axis_of(direction), at.distance);
    return tile.distance(at.cell, crossing(direction));
  };
  if (roll(problem, run, tile.window().room_ahead(run.cell, direction), arrive))
    tile.crossed_by.push_back(run);
}

/// The unbeaten runs that leave a settled tile in `direction`, and that its neighbour cannot see.
inline std::vector<OpenRun> runs_leaving(const Problem& problem, const Tile& tile,
                                         Direction direction, int overlap) {
  std::vector<OpenRun> runs;
  std::array<Distance, kLargestTileSide> best;
  best.fill(kInfinite);
  const auto best_in_line = [&](Cell cell) -> Distance& {
    const Cell inside = tile.window().inside(cell);
    return best[axis_of(direction) == Axis::kHorizontal ? inside.row : inside.col];
  };
  tile.changes().for_each_line(axis_of(direction), [&](Cell first, int /*length*/) {
    const Cell edge = tile.window().edge(first, direction);
    best_in_line(edge) = add_runs_to(edge, direction, problem, tile, overlap, runs);
  });
  for (const OpenRun& run : tile.crossed_by) {
    if (run.so_far.direction == direction && run.distance < best_in_line(run.cell))
      runs.push_back(run);
  }
  return runs;
}

}  // namespace clumsy_crucible
