#include "sweep/long_runs.hpp"

#include <algorithm>
#include <array>

namespace clumsy_crucible {
namespace {

int step_length(const Grid& grid, Cell from, Cell to) { return grid[from] + grid[to]; }

/// How many cells of `window` lie ahead of `cell`.
int room_in(const Window& window, Cell cell, Direction direction) {
  const auto [row, col] = window.inside(cell);
  return std::array{window.cols - 1 - col, window.rows - 1 - row, col, row}[ordinal(direction)];
}

/// Looks back from `edge`, and adds each run that beats all the shorter ones. Returns the best
/// distance at the edge.
Distance add_runs_to(Cell edge, Direction direction, const Problem& problem, const Tiles& tiles,
                     const Tile& tile, std::vector<OpenRun>& runs) {
  const int min_run = problem.crucible.min_run();
  const Direction back = opposite(direction);
  int longest = std::min(problem.crucible.max_run() - 1, room_in(tile.window, edge, back));
  Distance best = kInfinite;
  Cell start = edge;
  for (int length = 0, walked = 0; length <= longest; ++length) {
    if (length > 0) {
      walked += step_length(problem.grid, start, moved(start, back));
      start = moved(start, back);
    }
    const Distance offer = tiles.distance(tile, start, crossing(direction)) + walked;
    if (length + 1 >= min_run && offer < best) {
      best = offer;
      if (length >= tiles.tiling().overlap()) runs.push_back({edge, {direction, length}, offer});
    }
    // If the best run to this cell is beaten, so is every run that starts a legal run further back.
    if (tiles.distance(tile, start, axis_of(direction)) + walked >= best) {
      longest = std::min(longest, length + min_run - 1);
    }
  }
  return best;
}

}  // namespace

std::vector<OpenRun> runs_leaving(const Problem& problem, const Tiles& tiles, const Tile& tile,
                                  Direction direction, Distance lowest) {
  const Window& window = tile.window;
  const bool is_horizontal = axis_of(direction) == Axis::kHorizontal;
  const Cell first = moved(window.corner, direction, room_in(window, window.corner, direction));

  std::vector<OpenRun> runs;
  std::array<Distance, kLargestTileSide> best;
  best.fill(kInfinite);
  const int lines = !tile.has_changed() ? 0 : is_horizontal ? window.rows : window.cols;
  for (int line = 0; line < lines; ++line) {
    if (is_horizontal && !tile.changed[line]) continue;
    const Cell edge = moved(first, is_horizontal ? Direction::kDown : Direction::kRight, line);
    best[line] = add_runs_to(edge, direction, problem, tiles, tile, runs);
  }
  for (const OpenRun& run : tile.crossed_by) {
    const auto [row, col] = window.inside(run.cell);
    if (run.so_far.direction == direction && run.distance < best[is_horizontal ? row : col]) {
      runs.push_back(run);
    }
  }
  std::erase_if(runs, [&](const OpenRun& run) { return run.distance < lowest; });
  return runs;
}

void carry_on(const Problem& problem, Tiles& tiles, OpenRun run, TileChange& change) {
  Tile& tile = tiles[change.tile];
  const Direction direction = run.so_far.direction;
  const int length_at_edge = run.so_far.length + room_in(tile.window, run.cell, direction);
  int longest = problem.crucible.max_run();
  while (run.so_far.length < std::min(longest, length_at_edge)) {
    const Cell next = moved(run.cell, direction);
    run = {next,
           {direction, run.so_far.length + 1},
           run.distance + step_length(problem.grid, run.cell, next)};
    tiles.lower(next, axis_of(direction), run.distance, change);
    if (tiles.distance(tile, next, crossing(direction)) <= run.distance) {
      longest = std::min(longest, run.so_far.length + problem.crucible.min_run() - 1);
    }
  }
  if (run.so_far.length == longest) return;
  tile.crossed_by.push_back(run);
  if (run.distance < change.lowest)
    change = {change.tile, run.distance, tile.window.inside(run.cell).row};
}

}  // namespace clumsy_crucible
