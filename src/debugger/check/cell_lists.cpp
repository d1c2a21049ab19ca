// Makes a route of a list of cells. The list may leave out the start, give only the corners, count
// from 1, go backwards, or be a set.

#include <algorithm>

#include "debugger/check/marked_cells.hpp"
#include "debugger/check/reading.hpp"

namespace clumsy_crucible {
namespace {

/// Whether the list goes in a straight line from each cell to the next, and turns at every one.
bool has_only_corners(Cell start, std::span<const Cell> cells) {
  std::optional<Direction> heading;
  for (Cell from = start; const Cell to : cells) {
    const Trip leg{std::exchange(from, to), to};
    if (leg.from == leg.to) continue;
    if (!is_straight(leg) || heading == run_of(leg).direction) return false;
    heading = run_of(leg).direction;
  }
  return true;
}

/// Unrelated numbers that are read as corners often go back and forth on one line.
bool mostly_reverses(std::span<const Run> runs) {
  std::size_t reversals = 0;
  for (std::size_t i = 1; i < runs.size(); ++i)
    reversals += runs[i].direction == opposite(runs[i - 1].direction) ? 1 : 0;
  return 2 * reversals > runs.size();
}

/// How the cells of a list follow each other. To begin away from the start counts as a jump.
struct JoinedCells {
  WrittenRoute route;
  std::size_t joins = 0;
  std::size_t jumps = 0;
  std::size_t repeats = 0;
};

JoinedCells join_cells(Cell start, std::span<const Cell> cells, bool are_corners) {
  JoinedCells joined{{start}};
  if (!are_corners && distance(start, cells[0]) > 1) joined = {.route = {cells[0]}, .jumps = 1};
  for (Cell at = joined.route.from; const Cell to : cells) {
    const Trip leg{std::exchange(at, to), to};
    if (leg.from == leg.to) {
      ++joined.repeats;
    } else if (are_corners || distance(leg.from, leg.to) == 1) {
      ++joined.joins;
      if (!joined.route.jumps_to) append(joined.route.runs, run_of(leg));
    } else {
      ++joined.jumps;
      joined.route.jumps_to = joined.route.jumps_to.value_or(to);
    }
  }
  return joined;
}

/// How well the ends of a list fit the trip: 2 for the goal, and 2 for the start. A first cell that
/// could come just after the start scores 1.
int score_of_ends(Trip ends, const Problem& problem) {
  const auto [start, goal] = problem.trip;
  const int at_goal = ends.to == goal ? 2 : 0;
  if (ends.from == start) return at_goal + 2;
  const bool may_follow_start =
      at_goal > 0 ? is_straight({start, ends.from}) : distance(start, ends.from) == 1;
  return at_goal + (may_follow_start && problem.grid.contains(ends.from) ? 1 : 0);
}

/// Reverses the list, or takes 1 from its numbers, if its ends then fit better. Returns false if
/// they do not show whether it counts from 0 or from 1.
bool normalize(const Problem& problem, std::vector<Cell>& cells, std::vector<Note>& notes) {
  const auto less_one = [](Cell cell) { return Cell{cell.row - 1, cell.col - 1}; };
  const auto fit_either_way = [&](Cell a, Cell b) {
    return std::max(score_of_ends({a, b}, problem), score_of_ends({b, a}, problem));
  };
  const auto has_zero = [](Cell cell) { return cell.row < 1 || cell.col < 1; };
  const int from_zero = fit_either_way(cells.front(), cells.back());
  const int from_one = fit_either_way(less_one(cells.front()), less_one(cells.back()));
  const bool may_be_from_one = std::none_of(cells.begin(), cells.end(), has_zero);
  if (may_be_from_one && from_one > from_zero) {
    std::transform(cells.begin(), cells.end(), cells.begin(), less_one);
    notes.push_back(Note::kReadFromOne);
  }
  if (score_of_ends({cells.back(), cells[0]}, problem) >
      score_of_ends({cells[0], cells.back()}, problem)) {
    std::reverse(cells.begin(), cells.end());
    notes.push_back(Note::kReadBackwards);
  }
  return from_zero != (may_be_from_one ? from_one : 0);
}

std::optional<Reading> read_set(const Problem& problem, std::vector<Cell> cells,
                                std::string_view source) {
  const Trip trip = problem.trip;
  Reading reading{Reading::Form::kCells, source};
  if (cells.size() < 4 || 2 * std::ssize(cells) < distance(trip.from, trip.to)) return std::nullopt;
  std::sort(cells.begin(), cells.end(), is_before);
  if (std::adjacent_find(cells.begin(), cells.end()) != cells.end()) return std::nullopt;
  std::erase(cells, trip.from);
  if (!use_first_route(problem, routes_through(problem.grid, trip, cells), reading))
    return std::nullopt;
  reading.items_used = cells.size();
  reading.notes.push_back(Note::kReadAsCellSet);
  return reading;
}

}  // namespace

Reading read_cells(const Problem& problem, std::vector<Cell> cells, std::string_view source,
                   bool is_plain) {
  const auto [start, goal] = problem.trip;
  Reading reading{Reading::Form::kCells, source};
  // A list that is longer than the grid has cells cannot be a set.
  const auto as_set = cells.size() <= problem.grid.digits().size() ? cells : std::vector<Cell>{};
  const bool is_sorted = std::is_sorted(cells.begin(), cells.end(), is_before) ||
                         std::is_sorted(cells.begin(), cells.end(), [](Cell a, Cell b) {
                           return is_before(transposed(a), transposed(b));
                         });
  const bool ends_are_clear = normalize(problem, cells, reading.notes);
  const bool are_corners = has_only_corners(start, cells);

  JoinedCells joined = join_cells(start, cells, are_corners);
  reading.written = std::move(joined.route);
  reading.items_used = joined.joins;
  const WrittenRoute& route = reading.written;
  reading.is_complete = route.from == start && cells.back() == goal;
  reading.may_be_coincidence = are_corners && cells[0] != start && reading.items_used < 8;

  // We report one jump as the route's fault. More jumps, or one in an unlikely place, suggest that
  // the list is something else: a set, a log, or a route with other numbers after it.
  const Cell from = end_of(route).value_or(start);
  const Cell to = route.jumps_to.value_or(from);
  const bool may_be_set = is_sorted && (to.row < from.row || to.col < from.col);
  const bool is_short = cells[0] == start && cells.size() <= 8;
  const bool has_odd_jump =
      route.jumps_to && (!problem.grid.contains(to) || from == goal || route.runs.empty() ||
                         may_be_set || !(reading.is_complete || is_short));
  if (joined.jumps > 1 || has_odd_jump ||
      (are_corners && reading.is_complete && mostly_reverses(route.runs)) ||
      (!reading.is_complete && joined.repeats > 1)) {
    reading.doubt = {reading.source, "these cells do not join into one route"};
  } else if (!ends_are_clear || (are_corners && cells[0] != start && !reading.is_complete)) {
    reading.doubt = {reading.source, "these cells do not show where the route begins and ends"};
  }
  reading.is_noise = reading.doubt && (!is_plain || reading.items_used < 3 + 8 * joined.jumps);
  doubt_if_incomplete(problem, reading, is_plain);
  // A list with jumps may be a set in no order.
  const bool is_list = joined.jumps == 0 || (reading.is_complete && !reading.doubt && !is_sorted);
  return is_list ? std::move(reading)
                 : read_set(problem, as_set, source).value_or(std::move(reading));
}

}  // namespace clumsy_crucible
