// Makes a route of a list of cells. The list may leave out the start, give only the corners, count
// from 1, go backwards, or be a set.

#include <algorithm>

#include "debugger/check/marked_cells.hpp"
#include "debugger/check/reading.hpp"

namespace clumsy_crucible {
namespace {

/// Whether the list skips along its runs. It may give only the corners. If it is complete it may
/// also begin each run with a leap, as solvers of part 2 do. In any other list a gap is a jump.
bool skips_cells(Trip trip, std::span<const Cell> cells) {
  std::size_t legs = 0;
  std::size_t runs = 0;
  std::size_t leaps = 0;
  std::optional<Direction> heading;
  for (Cell from = trip.from; const Cell to : cells) {
    const Trip leg{std::exchange(from, to), to};
    if (leg.from == leg.to) continue;
    if (!is_straight(leg)) return false;
    const Run run = run_of(leg);
    ++legs;
    runs += std::exchange(heading, run.direction) != run.direction ? 1 : 0;
    leaps += run.length > 1 ? 1 : 0;
  }
  return runs == legs || (leaps >= runs && cells.back() == trip.to);
}

/// How the cells of a list follow each other. To begin away from the start counts as a jump.
struct Legs {
  WrittenRoute route;
  std::size_t joins = 0;
  std::size_t jumps = 0;
  std::size_t repeats = 0;
};

Legs legs_of(Cell start, std::span<const Cell> cells, bool skips) {
  Legs legs{{start}};
  if (!skips && distance(start, cells[0]) > 1) legs = {.route = {cells[0]}, .jumps = 1};
  for (Cell at = legs.route.from; const Cell to : cells) {
    const Trip leg{std::exchange(at, to), to};
    if (leg.from == leg.to) {
      ++legs.repeats;
    } else if (skips || distance(leg.from, leg.to) == 1) {
      ++legs.joins;
      if (!legs.route.jumps_to) append(legs.route.runs, run_of(leg));
    } else {
      ++legs.jumps;
      legs.route.jumps_to = legs.route.jumps_to.value_or(to);
    }
  }
  return legs;
}

/// How well the two ends of a list fit the trip, from 0 to 4. The start may be left out.
int fit_of(Trip ends, const Problem& problem) {
  const auto [start, goal] = problem.trip;
  const int at_goal = ends.to == goal ? 2 : 0;
  if (ends.from == start) return at_goal + 2;
  const bool may_follow_start =
      at_goal > 0 ? is_straight({start, ends.from}) : distance(start, ends.from) == 1;
  return at_goal + (may_follow_start && problem.grid.contains(ends.from) ? 1 : 0);
}

/// Turns the list round, or counts it from 0, if its ends then fit better. Returns false if they do
/// not show whether it counts from 0 or from 1.
bool put_right_way(const Problem& problem, std::vector<Cell>& cells, std::vector<Note>& notes) {
  const auto less_one = [](Cell cell) { return Cell{cell.row - 1, cell.col - 1}; };
  const auto fit_either_way = [&](Cell a, Cell b) {
    return std::max(fit_of({a, b}, problem), fit_of({b, a}, problem));
  };
  const auto has_zero = [](Cell cell) { return cell.row < 1 || cell.col < 1; };
  const int from_zero = fit_either_way(cells.front(), cells.back());
  const int from_one = fit_either_way(less_one(cells.front()), less_one(cells.back()));
  const bool may_be_from_one = std::none_of(cells.begin(), cells.end(), has_zero);
  if (may_be_from_one && from_one > from_zero) {
    std::transform(cells.begin(), cells.end(), cells.begin(), less_one);
    notes.push_back(Note::kReadFromOne);
  }
  if (fit_of({cells.back(), cells[0]}, problem) > fit_of({cells[0], cells.back()}, problem)) {
    std::reverse(cells.begin(), cells.end());
    notes.push_back(Note::kReadBackwards);
  }
  return from_zero != (may_be_from_one ? from_one : 0);
}

std::optional<Reading> read_set(const Problem& problem, std::vector<Cell> cells, Reading reading) {
  const Trip trip = problem.trip;
  if (cells.size() < 4 || 2 * std::ssize(cells) < distance(trip.from, trip.to)) return std::nullopt;
  std::sort(cells.begin(), cells.end(), is_before);
  if (std::adjacent_find(cells.begin(), cells.end()) != cells.end()) return std::nullopt;
  std::erase(cells, trip.from);
  if (!take_one_of(problem, routes_through(problem.grid, trip, cells), reading))
    return std::nullopt;
  reading.explained = cells.size();
  reading.notes.push_back(Note::kReadAsCellSet);
  return reading;
}

}  // namespace

Reading read_cells(const Problem& problem, std::vector<Cell> cells, Reading reading,
                   bool is_plain) {
  const auto [start, goal] = problem.trip;
  const Reading blank = reading;
  // A set has each cell once.
  const auto as_set = cells.size() <= problem.grid.digits().size() ? cells : std::vector<Cell>{};
  const bool is_sorted = std::is_sorted(cells.begin(), cells.end(), is_before) ||
                         std::is_sorted(cells.begin(), cells.end(), [](Cell a, Cell b) {
                           return is_before(transposed(a), transposed(b));
                         });
  const bool ends_are_clear = put_right_way(problem, cells, reading.notes);
  const bool skips = skips_cells(problem.trip, cells);

  Legs legs = legs_of(start, cells, skips);
  reading.written = std::move(legs.route);
  reading.explained = legs.joins;
  const WrittenRoute& route = reading.written;
  reading.is_complete = route.from == start && cells.back() == goal;
  reading.may_be_chance = skips && cells[0] != start && reading.explained < 8;

  // A faulty route may have one jump. With more, or with a jump and another oddity, it is likelier
  // that these are not its cells, or not only its cells.
  const Cell from = end_of(route).value_or(start);
  const Cell to = route.jumps_to.value_or(from);
  const bool may_be_set = is_sorted && (to.row < from.row || to.col < from.col);
  const bool has_hardly_begun = cells[0] == start && cells.size() <= 8;
  const bool has_odd_jump =
      route.jumps_to && (!problem.grid.contains(to) || from == goal || route.runs.empty() ||
                         may_be_set || !(reading.is_complete || has_hardly_begun));
  if (legs.jumps > 1 || has_odd_jump || (!reading.is_complete && legs.repeats > 1)) {
    reading.doubt = {reading.source, "these cells do not join into one route"};
  } else if (!ends_are_clear || (skips && cells[0] != start && !reading.is_complete)) {
    reading.doubt = {reading.source, "these cells do not show where the route begins and ends"};
  }
  reading.is_noise = reading.doubt && (!is_plain || reading.explained < 3 + 8 * legs.jumps);
  doubt_if_incomplete(problem, reading, is_plain);
  const bool is_list = legs.jumps == 0 || (reading.is_complete && !reading.doubt && !is_sorted);
  return is_list ? std::move(reading)
                 : read_set(problem, as_set, blank).value_or(std::move(reading));
}

}  // namespace clumsy_crucible
