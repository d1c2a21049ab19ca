#include "diagnose/trait_words.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace clumsy_crucible {
namespace {

std::string ways_in_words(DirectionSet ways) {
  std::string words;
  for (const Direction way : kDirections) {
    if (ways.has(way)) words.append(words.empty() ? "" : " or ").append(name_of(way));
  }
  return words;
}

std::string cells_in_words(int count) {
  return fmt::format("{} cell{}", count, count == 1 ? "" : "s");
}

bool has_any_length(const Trait& trait) {
  return trait.lengths.shortest == 1 && trait.lengths.longest == Crucible::kNoLimit;
}

const char* place_of(const Leg& leg) {
  if (!leg.after) return "its first run";
  return leg.is_last ? "its last run" : "the middle of a route";
}

}  // namespace

std::string move_in_words(const Trait& trait, Part part) {
  const bool is_at_corner = trait.place == Place::kFirst || trait.place == Place::kLast;
  const std::string ways = ways_in_words({trait.ways.bits & (is_at_corner ? 0b0011 : 0b1111)});
  const bool has_every_way = trait.ways == Trait{}.ways;
  if (trait.after) return fmt::format("turns from {} to {}", name_of(*trait.after), ways);
  if (trait.edge) {
    return fmt::format("{} the {}", has_every_way ? "enters a cell of" : "comes back to",
                       trait.edge == Direction::kUp ? "top row" : "left column");
  }
  if (has_any_length(trait)) {
    if (trait.place == Place::kAny) return "goes " + ways;
    return (trait.place == Place::kFirst ? "starts by going " : "reaches the goal by going ") +
           ways;
  }
  const int shortest = std::max(trait.lengths.shortest, crucible_of(part).min_run());
  const int longest = std::min(trait.lengths.longest, crucible_of(part).max_run());
  const char* const place = trait.place == Place::kFirst  ? "first "
                            : trait.place == Place::kLast ? "last "
                                                          : "";
  return fmt::format("makes a {}run of {}{}{}{}", place,
                     shortest < longest ? fmt::format("{} to ", shortest) : "",
                     cells_in_words(longest), has_every_way ? "" : " going " + ways,
                     trait.place == Place::kLater ? " after its first run" : "");
}

std::string advice_on_missing(const Trait& trait) {
  if (trait.after) return "Look at your table of turns, or at the test that forbids turning back.";
  if (trait.edge) return "Look at your bounds check: row 0 and column 0 are on the grid.";
  if (trait.place == Place::kFirst) {
    return "Look at the states that you queue first. One must be able to go right and one down, "
           "and their run length must be 0, as the crucible has not moved yet.";
  }
  if (trait.place == Place::kLast) {
    return "Look at your test for the goal. It must accept both directions and every legal length.";
  }
  if (has_any_length(trait)) {
    return "Look at your list of directions and your bounds check. A search that returns at its "
           "first arrival, with a queue that is not ordered by cost, also misses such routes.";
  }
  return "Look at how you count a run and compare it with its limits: a < in place of <=, a range "
         "that leaves out its end, or a count that includes the cell where the crucible turned.";
}

Finding illegal_route(const Grid& grid, const Runs& runs, const Leg& offence, Part part) {
  const Crucible crucible = crucible_of(part);
  const char* const way = name_of(offence.run.direction);
  const std::string cells = cells_in_words(offence.run.length);
  std::string fault;
  std::string advice;
  if (offence.turns_back()) {
    fault = fmt::format("It turns back, from {} to {}.", name_of(*offence.after), way);
    advice =
        "Look at how you choose the next direction: for each of the four, you must skip its "
        "opposite.";
  } else if (offence.run.length > crucible.max_run()) {
    fault =
        fmt::format("It goes {} {} in a row, and the limit is {}.", way, cells, crucible.max_run());
    advice =
        "Look at how you count a run. The count must be 1 after a turn, grow with each step "
        "straight on, and be tested before every step, in every direction and into the goal too.";
  } else {
    fault = fmt::format("It goes {} only {} before it {}, and the minimum is {}.", way, cells,
                        offence.is_last ? "stops" : "turns", crucible.min_run());
    advice = offence.is_last ? "Look at your test for the goal: it must check the run length too."
                             : "Look at your test before a turn, and at the run length that you "
                               "give a state at the start and after a turn.";
  }
  return {FindingKind::kIllegalRoute,
          "Your solver took this route. " + fault,
          advice,
          grid,
          {{"Its route", grid, moves_of(runs), cells_of(offence)},
           right_route_on(grid, part, "A best legal route")}};
}

std::string where_it_keeps_the_rule(const Trait& trait, const std::vector<Leg>& refused) {
  DirectionSet ways;
  std::set<std::string> places;
  for (const Leg& leg : refused) {
    Trait any_way = trait;
    any_way.ways = Trait{}.ways;
    Trait any_place = trait;
    any_place.place = Place::kAny;
    if (any_way.matches(leg)) ways.add(leg.run.direction);
    if (any_place.matches(leg)) places.insert(place_of(leg));
  }
  std::string text;
  if (ways != DirectionSet{})
    text += fmt::format(" It keeps that rule when it goes {}.", ways_in_words(ways));
  if (!places.empty())
    text += fmt::format(" It keeps that rule in {}.", fmt::join(places, " and in "));
  return text;
}

}  // namespace clumsy_crucible
