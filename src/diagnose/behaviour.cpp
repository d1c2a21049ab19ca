#include "diagnose/behaviour.hpp"

#include <algorithm>
#include <functional>
#include <limits>
#include <queue>

#include "diagnose/rule_search.hpp"

namespace clumsy_crucible {
namespace {

/// Every way, each axis, and each direction.
constexpr std::array<DirectionSet, 7> kWays{{{15}, {5}, {10}, {1}, {2}, {4}, {8}}};

bool any_matches(const std::vector<Trait>& traits, const Leg& leg) {
  return std::any_of(traits.begin(), traits.end(),
                     [&](const Trait& one) { return one.matches(leg); });
}

std::vector<RunLimits> lengths_of(Crucible crucible, Legality legality) {
  constexpr int kAny = Crucible::kNoLimit;
  const int least = crucible.min_run();
  const int most = crucible.max_run();
  std::vector<RunLimits> lengths;
  if (legality == Legality::kOneOffence) {
    for (const int longest : {kAny, most + 2, most + 1}) lengths.push_back({most + 1, longest});
    for (int length = 1; length < least; ++length) lengths.push_back({length, least - 1});
    return lengths;
  }
  for (int length = least + 1; length <= most; ++length) lengths.push_back({length, kAny});
  for (int length = most - 1; length >= least; --length) lengths.push_back({1, length});
  for (int length = least + 1; length < most; ++length) lengths.push_back({length, length});
  return lengths;
}

/// The legal traits that do not depend on a run's length.
std::vector<Trait> turns_and_edges() {
  std::vector<Trait> traits;
  const auto only = [](Direction way) { return DirectionSet{1 << ordinal(way)}; };
  for (const Direction way : {Direction::kLeft, Direction::kUp}) {
    traits.insert(traits.end(), {{.ways = only(way)},
                                 {.ways = only(opposite(way)), .place = Place::kFirst},
                                 {.ways = only(opposite(way)), .place = Place::kLast}});
  }
  for (const Direction way : {Direction::kLeft, Direction::kUp}) {
    traits.insert(traits.end(), {{.edge = way}, {.ways = only(way), .edge = way}});
  }
  for (const Direction way : kDirections) {
    for (const Direction after : kDirections) {
      if (axis_of(after) != axis_of(way)) traits.push_back({.ways = only(way), .after = after});
    }
  }
  return traits;
}

HeatLoss heat_of_leg(const Behaviour& behaviour, const Grid& grid, const Leg& leg) {
  const auto heat = [&](Cell cell) { return grid[cell] + behaviour.rules.extra_heat_per_cell; };
  const Sum& sum = behaviour.sum;
  HeatLoss total = heat(leg.end) * (leg.is_last ? sum.times_goal : sum.times_corner);
  for (int length = leg.run.length; length > 1 && behaviour.rules.keeps_heat_before(length);
       --length) {
    total += heat(moved(leg.end, leg.run.direction, length - 1 - leg.run.length));
  }
  return total;
}

/// The legs that can follow an arrival at `cell`.
std::vector<Leg> legs_from(const Behaviour& behaviour, const Grid& grid, Cell cell,
                           std::optional<Direction> after) {
  int longest = behaviour.rules.max_run;
  for (const Trait& trait : behaviour.offences) {
    if (!trait.turns_back) longest = std::max(longest, trait.lengths.longest);
  }
  std::vector<Leg> legs;
  for (const Direction way : kDirections) {
    for (int length = std::min(longest, room_ahead(grid, cell, way)); way != after && length > 0;
         --length) {
      const Cell end = moved(cell, way, length);
      const Leg leg{after, {way, length}, end, end == corner_to_corner(grid).to};
      if (behaviour.makes(leg)) legs.push_back(leg);
    }
  }
  return legs;
}

}  // namespace

bool Leg::is_legal(Part part) const {
  const Crucible crucible = crucible_of(part);
  return !turns_back() && run.length >= crucible.min_run() && run.length <= crucible.max_run();
}

std::vector<Cell> cells_of(const Leg& leg) {
  std::vector<Cell> cells(leg.run.length);
  for (int back = 0; Cell & cell : cells) cell = moved(leg.end, leg.run.direction, back--);
  return cells;
}

std::vector<Leg> legs_of(const Runs& runs) {
  std::vector<Leg> legs;
  for (Cell cell; const Run& run : runs) {
    const auto after = legs.empty() ? std::nullopt : std::optional(legs.back().run.direction);
    cell = moved(cell, run.direction, run.length);
    legs.push_back({after, run, cell, &run == &runs.back()});
  }
  return legs;
}

bool Trait::is_in_place(const Leg& leg) const {
  return std::array{true, !leg.after, leg.after.has_value(), leg.is_last,
                    !leg.is_last}[static_cast<int>(place)];
}

bool Trait::matches(const Leg& leg) const {
  return ways.has(leg.run.direction) && leg.run.length >= lengths.shortest &&
         leg.run.length <= lengths.longest && is_in_place(leg) && (!after || after == leg.after) &&
         (!edge || (edge == Direction::kUp ? leg.end.row : leg.end.col) == 0) &&
         (!turns_back || leg.turns_back());
}

std::vector<Trait> traits_of(Part part, Legality legality) {
  const bool is_legal = legality == Legality::kLegal;
  std::vector<Trait> traits = is_legal ? turns_and_edges() : std::vector<Trait>();
  for (const DirectionSet ways : kWays) {
    if (!is_legal) traits.push_back({.ways = ways, .turns_back = true});
  }
  for (const RunLimits lengths : lengths_of(crucible_of(part), legality)) {
    for (const Place place :
         {Place::kAny, Place::kLater, Place::kBeforeLast, Place::kFirst, Place::kLast}) {
      if (is_legal && place == Place::kBeforeLast) continue;
      for (const DirectionSet ways : kWays) traits.push_back({ways, place, lengths});
    }
  }
  return traits;
}

bool Behaviour::avoids(const Leg& leg) const { return any_matches(never, leg); }

bool Behaviour::makes(const Leg& leg) const {
  const auto is_excused = [&](bool turns_back) {
    return std::any_of(offences.begin(), offences.end(), [&](const Trait& trait) {
      return trait.turns_back == turns_back && trait.matches(leg);
    });
  };
  const bool has_legal_length = leg.run.length >= rules.min_run && leg.run.length <= rules.max_run;
  return (has_legal_length || is_excused(false)) && (!leg.turns_back() || is_excused(true)) &&
         !avoids(leg);
}

HeatLoss Behaviour::heat_of(const Grid& grid, const Runs& runs) const {
  HeatLoss total = sum.extra + rules.error_at_ends(grid);
  for (const Leg& leg : legs_of(runs)) total += heat_of_leg(*this, grid, leg);
  return total;
}

std::optional<Runs> Behaviour::route_on(const Grid& grid) const {
  // Dijkstra. An arrival is a cell and a direction, and the start has the last number.
  struct Arrival {
    HeatLoss heat = std::numeric_limits<HeatLoss>::max();
    Leg leg = {};
    std::size_t before = 0;
    std::optional<Direction> facing = std::nullopt;
  };
  const std::size_t start = 4 * grid.digits().size();
  std::vector<Arrival> arrivals(start + 1);
  arrivals[start].heat = 0;
  using Entry = std::pair<HeatLoss, std::size_t>;
  std::priority_queue<Entry, std::vector<Entry>, std::greater<>> queue;
  for (queue.emplace(0, start); !queue.empty();) {
    const auto [heat, at] = queue.top();
    queue.pop();
    if (heat > arrivals[at].heat) continue;
    const Leg last = arrivals[at].leg;
    if (last.is_last) {
      Runs runs;
      for (std::size_t on = at; on != start; on = arrivals[on].before)
        runs.insert(runs.begin(), arrivals[on].leg.run);
      return runs;
    }
    for (const Leg& leg : legs_from(*this, grid, last.end, arrivals[at].facing)) {
      const std::size_t next = 4 * grid.index(leg.end) + ordinal(leg.run.direction);
      const HeatLoss total = heat + heat_of_leg(*this, grid, leg);
      if (total >= arrivals[next].heat) continue;
      arrivals[next] = {total, leg, at, leg.run.direction};
      queue.emplace(total, next);
    }
  }
  return std::nullopt;
}

SolverAnswer Behaviour::answer_on(const Grid& grid) const {
  if (never.empty() && offences.empty() && sum == Sum{}) return least_under(rules, grid);
  const std::optional<Runs> route = route_on(grid);
  return route ? SolverAnswer(heat_of(grid, *route)) : std::nullopt;
}

}  // namespace clumsy_crucible
