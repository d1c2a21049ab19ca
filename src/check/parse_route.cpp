#include "check/parse_route.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

#include "check/route_drawings.hpp"
#include "check/route_lists.hpp"
#include "parse/text.hpp"

namespace clumsy_crucible {

bool ends_at_goal(const WrittenRoute& route, Trip trip) {
  if (const auto* const cells = std::get_if<std::vector<Cell>>(&route)) {
    return cells->back() == trip.to;
  }
  std::int64_t row = trip.from.row;
  std::int64_t col = trip.from.col;
  for (const Run run : std::get<std::vector<Run>>(route)) {
    const Cell change = moved({}, run.direction, run.length);
    row += change.row;
    col += change.col;
  }
  return row == trip.to.row && col == trip.to.col;
}

Readings parse_route(std::string_view text, const Problem& problem,
                     std::optional<CellOrder> order) {
  require_text(text);
  require_room_for(std::count(text.begin(), text.end(), '\n'), problem.grid);
  Drawings drawings = read_drawings(text, problem);
  const std::vector<Token> tokens = tokenize(drawings.other_text, problem.grid);
  std::vector<Reading> all = std::move(drawings.readings);
  const auto append = [&](std::vector<Reading> more) {
    std::move(more.begin(), more.end(), std::back_inserter(all));
  };
  const auto demand_the_goal = [](std::vector<Reading>& readings) {
    for (Reading& reading : readings) reading.is_evident = false;
  };
  const auto is_anything_evident = [&] {
    return std::any_of(all.begin(), all.end(), [](const Reading& one) { return one.is_evident; });
  };

  append(read_pairs(tokens, problem, order));
  std::vector<Reading> moves = read_moves(tokens, problem);
  if (is_anything_evident()) demand_the_goal(moves);  // They may be the arrows between cells.
  append(std::move(moves));
  if (!is_anything_evident()) append(read_cell_indexes(tokens, problem));

  if (drawings.refusal) demand_the_goal(all);
  const bool is_empty = std::all_of(tokens.begin(), tokens.end(), [](const Token& token) {
    return token.text.find_first_not_of("\r\n,;()[]{}\"'`") == kNowhere;
  });
  if (is_empty && drawings.other_text.size() == 1) {
    all.push_back({.route = std::vector<Run>{},
                   .form = RouteForm::kMoves,
                   .source = text,
                   .is_evident = true});
  }
  return {std::move(all), std::move(drawings.refusal)};
}

}  // namespace clumsy_crucible
