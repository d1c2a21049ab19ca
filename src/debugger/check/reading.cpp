#include "debugger/check/reading.hpp"

#include <algorithm>
#include <tuple>

namespace clumsy_crucible {
namespace {

/// A faulty solver may step over the edge, but it does not go on for long.
constexpr std::size_t kMostStepsOffGrid = 8;

/// The sides of the trip's rectangle, shorter first. Mirroring or turning does not change them.
std::pair<int, int> sides_of(Trip trip) {
  return std::minmax(
      {std::abs(trip.to.row - trip.from.row), std::abs(trip.to.col - trip.from.col)});
}

}  // namespace

void add_reading(std::vector<Reading>& readings, Reading reading) {
  constexpr std::ptrdiff_t kKept = 1000;
  readings.push_back(std::move(reading));
  if (std::ssize(readings) < 2 * kKept) return;
  const auto rank = [](const Reading& r) {
    return std::tuple(r.is_complete && !r.doubt, !r.is_noise, r.items_used, r.begin());
  };
  std::nth_element(readings.begin(), readings.begin() + kKept, readings.end(),
                   [&](const Reading& a, const Reading& b) { return rank(a) > rank(b); });
  readings.erase(readings.begin() + kKept, readings.end());
}

bool use_first_route(const Problem& problem, std::vector<std::vector<Run>> routes,
                     Reading& reading) {
  if (routes.empty()) return false;
  const auto is_legal = [&](const std::vector<Run>& runs) {
    return !follow(problem, runs).illegal;
  };
  const auto legal = std::count_if(routes.begin(), routes.end(), is_legal);
  if (legal > 0 && legal < std::ssize(routes)) {
    reading.doubt = {reading.source, "these cells fit several routes, and only some are legal"};
  }
  if (routes.size() > 1) reading.notes.push_back(Note::kOneOfSeveralReadings);
  reading.written = {problem.trip.from, std::move(routes[0])};
  reading.is_complete = end_of(reading.written) == problem.trip.to;
  doubt_if_incomplete(problem, reading, false);
  return true;
}

void doubt_if_incomplete(const Problem& problem, Reading& reading, bool is_plain) {
  if (reading.is_complete || reading.doubt) return;
  const WrittenRoute& written = reading.written;
  const std::optional end = end_of(written);
  const FollowedRoute route =
      follow_written({problem.grid, problem.crucible, {written.from, problem.trip.to}}, written);
  std::size_t steps = 0;
  for (const Run run : written.runs) steps += std::min<std::size_t>(run.length, kMaxRouteSteps);
  const bool only_stops_short = has_both_axes(written.runs) && written.from == problem.trip.from &&
                                route.illegal && route.illegal->offence == Offence::kEndsElsewhere;
  if (end && sides_of({written.from, *end}) == sides_of(problem.trip)) {
    reading.doubt = {reading.source, "this leads to the goal only if it is mirrored or turned"};
  } else if (steps > route.moves.size() + kMostStepsOffGrid) {
    reading.doubt = {reading.source, "this would go on for long after it has left the grid"};
  } else if (steps == 0 || !(is_plain || only_stops_short)) {
    reading.doubt = {reading.source, "this does not lead to the goal, and may not be a route"};
  }
  reading.is_noise = reading.doubt && (!is_plain || steps == 0);
}

std::optional<Cell> end_of(const WrittenRoute& route) {
  Cell at = route.from;
  for (const Run run : route.runs) {
    at = moved(at, run.direction, run.length);
    if (distance({}, at) > 4 * Grid::kMaxCells) return std::nullopt;
  }
  return at;
}

bool has_both_axes(std::span<const Run> runs) {
  return std::any_of(runs.begin(), runs.end(),
                     [&](Run run) { return axis_of(run.direction) != axis_of(runs[0].direction); });
}

FollowedRoute follow_written(const Problem& problem, const WrittenRoute& written) {
  if (written.from != problem.trip.from || !problem.grid.contains(written.from))
    return follow(problem, {}, written.from);
  std::size_t steps = 0;
  for (Cell at = written.from; const Run run : written.runs) {
    const int room = room_ahead(problem.grid, at, run.direction);
    steps += std::min(room, run.length);
    if (room < run.length) break;
    at = moved(at, run.direction, run.length);
  }
  if (steps > kMaxRouteSteps)
    throw ParseError({}, "the route is over the limit of 10 million steps");
  return follow(problem, written.runs, written.jumps_to);
}

std::pair<bool, std::int64_t> fit_to_rules(const Problem& problem, const WrittenRoute& written) {
  const FollowedRoute route = follow_written(problem, written);
  return {!route.illegal, route.illegal ? route.illegal->step.number : -route.heat_loss};
}

}  // namespace clumsy_crucible
