// Reads lists of moves, which are spelled out or given as vectors. The doubts are where a list
// ends, and whether the numbers in it are counts.

#include <map>

#include "check/reading.hpp"
#include "parse/text.hpp"

namespace clumsy_crucible {
namespace {

enum class Counts : std::uint8_t {
  kAfter,     ///< "R 2", ('R', 2), {dir: Right, steps: 2}
  kAttached,  ///< "R2", but not the total in ">v>v 6"
  kBefore,    ///< "2R"
  kNone,
};

std::vector<Items> split(Items items, const std::function<bool(Item, Item)>& is_break) {
  std::vector<Items> pieces;
  for (std::size_t i = 1, begin = 0; i <= items.size(); ++i) {
    if (i < items.size() && !is_break(items[i - 1], items[i])) continue;
    pieces.push_back(items.subspan(begin, i - begin));
    begin = i;
  }
  return pieces;
}

struct MoveReader {
  const Output& output;
  const Reading& common;
  Trip trip = output.problem.trip;

  /// Cuts a column into routes, at labels and at the ends of brackets that its items do not have.
  std::vector<Items> routes_in(Items items) const {
    const auto gap = [](Item a, Item b) { return b.first->shape - a.last->shape; };
    std::map<Shape, int> uses;
    for (std::size_t i = 1; i < items.size(); ++i) ++uses[gap(items[i - 1], items[i])];
    const auto is_set_apart = [&](Item a, Item b) {
      const bool ends_phrase =
          a.first == items[0].first && !a.first->starts_line && b.first->starts_line;
      const bool has_word =
          ends_phrase || std::any_of(a.last, b.first, std::mem_fn(&Token::is_word));
      return uses[gap(a, b)] == 1 &&
             through(a.last->text, b.first->text).find_first_of(has_word ? "]}\r\n:=" : "]}") !=
                 kNowhere;
    };
    // A line end may only wrap a long route. It ends the route if each line is a whole one.
    std::vector lines = split(
        items, [&](Item a, Item b) { return a.last->line != b.first->line || is_set_apart(a, b); });
    if (lines.size() == 1 || is_whole(items)) return {items};
    if (std::all_of(lines.begin(), lines.end(), [&](Items line) { return is_whole(line); }))
      return lines;

    // Words may only interrupt a route. After a whole one, that shows if the rest can begin no
    // other.
    std::vector<Items> routes;
    for (bool was_whole = false; const Items piece : split(items, is_set_apart)) {
      const bool may_go_on =
          !routes.empty() && !is_lone_move(piece) && !is_lone_move(routes.back()) &&
          std::none_of(routes.back().back().last, piece[0].first, std::mem_fn(&Token::is_part)) &&
          (!was_whole || leaves_at_once(piece));
      was_whole = is_whole(piece);
      if (!may_go_on || was_whole) routes.push_back(piece);
      routes.back() = {routes.back().begin(), piece.end()};
    }
    return routes;
  }

  bool is_whole(Items items) const {
    const std::vector ways = ways_to_read(items);
    return std::any_of(ways.begin(), ways.end(),
                       [&](const Reading& way) { return miss_of(way.written, trip) == 0; });
  }

  /// Adds the item's moves to `runs`, and returns them.
  std::span<Run> add_moves(Item item, std::vector<Run>& runs) const {
    const std::size_t first = runs.size();
    const Cell pair{item.first->number, item.last->number};
    if (item.first->is_number()) runs.push_back(run_of({{}, as_row_col(pair, common.order)}));
    std::string_view rest = item.first->text;
    while (const auto move = take_move(rest, item.first->alphabet)) runs.push_back({*move, 1});
    return std::span(runs).subspan(first);
  }

  bool leaves_at_once(Items items) const {
    std::vector<Run> runs;
    return !output.problem.grid.contains(moved(trip.from, add_moves(items[0], runs)[0].direction));
  }

  /// Prose has moves too: "right", "3 s".
  bool is_lone_move(Items items) const {
    std::vector<Run> runs;
    return items.size() == 1 && add_moves(items[0], runs).size() == 1 &&
           !count_of(items[0], Counts::kAttached);
  }

  /// The nearest number that is in the same item of the list.
  const Token* count_of(Item item, Counts counts) const {
    const Tokens tokens = output.tokens;
    const int way = counts == Counts::kBefore ? -1 : 1;
    const Token& move = way > 0 ? *item.last : *item.first;
    const int depth = move.depth - (move.is_number() ? 1 : 0);  // A vector has its own brackets.
    for (auto at = &move - tokens.data() + way; at >= 0 && at < std::ssize(tokens); at += way) {
      const Token& token = tokens[at];
      const bool leaves_item = tokens[way > 0 ? at : at + 1].lowest_depth < depth;
      if (counts == Counts::kNone || token.is_moves() || token.line != move.line || leaves_item)
        break;
      if (!token.is_number() || token.text.empty()) continue;
      return token.number >= 0 && (counts != Counts::kAttached || move.touches(token)) ? &token
                                                                                       : nullptr;
    }
    return nullptr;
  }

  std::vector<Reading> ways_to_read(Items items) const {
    std::vector<Reading> ways;
    // Vectors that stand next to each other are not each other's counts.
    const bool is_bare = items[0].first->is_number() &&
                         (items.size() == 1 || std::none_of(items[0].last + 1, items[1].first,
                                                            std::mem_fn(&Token::is_number)));
    for (const Counts counts : {Counts::kAfter, Counts::kAttached, Counts::kBefore}) {
      const Items some = counts == Counts::kBefore ? items.first(1) : items;
      const auto has_count = [&](Item item) { return count_of(item, counts); };
      if (!is_bare && std::any_of(some.begin(), some.end(), has_count))
        ways.push_back(read(items, counts));
    }
    ways.push_back(read(items, Counts::kNone));
    // The first state may be the start's own. It then explains one move fewer, so only the other
    // values in the states can show it.
    if (items.size() > 3 && ways.size() > 1) {
      Reading rest = read(items.subspan(1), Counts::kNone);
      if (rest.explained >= ways.back().explained) ways.push_back(std::move(rest));
    }
    return ways;
  }

  Reading read(Items items, Counts counts) const {
    const Token& first = *items[0].first;
    Reading reading = common;
    reading.source = through(first.text, items.back().last->text);
    reading.form = Reading::Form::kMoves;
    std::vector<Run>& runs = reading.written.runs;
    std::vector<Item> counted(items.begin(), items.end());
    std::vector<Cell> cells;
    std::size_t loose = 0;  // Counts that stand apart from their moves.
    for (Cell at = trip.from; Item & item : counted) {
      const std::span moves = add_moves(item, runs);
      reading.explained += first.is_number() ? 2 * std::min(moves[0].length, 1) : moves.size();
      if (const Token* const count = count_of(item, counts)) {
        Run& run = counts == Counts::kBefore ? moves.front() : moves.back();
        if (run.length > 0) run.length = count->number;
        ++(count->touches(*item.first) || item.last->touches(*count) ? reading.explained : loose);
        (counts == Counts::kBefore ? item.first : item.last) = count;
      } else if (!reading.unused_count && !first.is_number()) {
        reading.unused_count = count_of(item, Counts::kAfter);
      }
      cells.push_back(at = after(at, moves));
    }
    if (leads_back(reading.written, items)) {
      turn_round(runs);
      reading.notes.push_back(Note::kReadBackwards);
    }
    reading.explained +=
        proven_counts(reading.written, loose) + evidence_for(output, counted, cells);

    if (first.is_number()) {
      reading.notes.push_back(Note::kReadAsVectors);
      return reading;
    }
    reading.is_evident = !output.has_words || !may_be_prose(items, runs.size());
    if (std::find(cells.begin(), cells.end(), trip.to) == cells.end())
      reading.unclear = unknown_move(counted);
    return reading;
  }

  /// It stops once it is off the grid.
  Cell after(Cell at, std::span<const Run> runs) const {
    for (const Run run : runs) {
      if (output.problem.grid.contains(at)) at = moved(at, run.direction, run.length);
    }
    return at;
  }

  bool leads_back(const WrittenRoute& written, Items items) const {
    const std::int64_t miss = miss_of(written, {trip.to, trip.from});
    return 2 * miss < distance(trip.from, trip.to) && (miss == 0 || leaves_at_once(items));
  }

  /// Any number can pass for a count. It takes the goal, or a new heading in each item, to show it.
  /// And a count does not explain why one heading comes twice in a row.
  std::size_t proven_counts(const WrittenRoute& written, std::size_t loose) const {
    const std::vector<Run>& runs = written.runs;
    std::size_t repeats = 0;
    for (std::size_t i = 1; i < runs.size(); ++i)
      repeats += runs[i].direction == runs[i - 1].direction ? 1 : 0;
    const bool all_turn = loose > 1 && loose == runs.size() && repeats == 0;
    return all_turn || miss_of(written, trip) == 0 ? loose - std::min(loose, repeats) : 0;
  }

  /// "see" and "we" are spelled with the points of the compass.
  bool may_be_prose(Items items, std::size_t moves) const {
    const Token& first = *items[0].first;
    const bool is_compass = first.alphabet == Alphabet::kCompass && is_lower_case(first.text[0]);
    return is_compass ? moves < 8 : is_lone_move(items);
  }

  /// The first word that may be a move in a spelling that we do not know. A word that most items
  /// have is a label. So is one at either end, but not "X", "X2", or a count that is too large.
  const Token* unknown_move(Items items) const {
    const Token* const first = items.front().first;
    const Token* const last = items.back().last;
    const Tokens near(first - (first->starts_line ? 0 : 1),
                      last + (last == &output.tokens.back() ? 1 : 2));
    std::map<std::string_view, std::size_t> uses;
    for (const Token& token : near) uses[token.text] += token.is_word() ? 1 : 0;
    for (const Token& token : near) {
      const std::size_t count = uses[token.text];
      if (count == 0 || (count > 1 && 2 * count >= items.size())) continue;
      std::string_view rest = token.text;
      take_character(rest);
      const bool is_short =
          !is_digit(token.text[0]) && rest.find_first_not_of("0123456789") == kNowhere;
      if ((&token > first && &token < last) || is_short || last->touches(token)) return &token;
    }
    return nullptr;
  }
};

}  // namespace

void read_moves(Output& output, Items column, const Reading& common) {
  if (column.empty()) return;
  const MoveReader reader{output, common};
  for (const Items route : reader.routes_in(column)) {
    for (Reading& way : reader.ways_to_read(route)) output.readings.push_back(std::move(way));
  }
}

void read_moves(Output& output) {
  std::map<Alphabet, std::vector<Item>> columns;
  std::vector<Item> mixed;
  const auto is_spelled = [](const Token& token) {
    return token.is_moves() && token.alphabet != Alphabet::kArrows;
  };
  for (const Token& token : output.tokens) {
    if (!token.is_moves()) continue;
    // In "R > D" the arrow may only join two moves.
    const bool joins = token.text == ">" && !token.starts_line && is_spelled((&token)[-1]) &&
                       &token != &output.tokens.back() && is_spelled((&token)[1]);
    std::vector<Item>& column = columns[token.alphabet];
    if (!joins) column.push_back({&token, &token});
    if (token.alphabet == Alphabet::kLetters || token.alphabet == Alphabet::kArrows)
      mixed.push_back({&token, &token});
  }
  for (const auto& [alphabet, column] : columns) read_moves(output, column, {});
  if (!columns.contains(Alphabet::kLetters) || !columns.contains(Alphabet::kArrows)) return;
  // Letters and arrows can be mixed.
  const auto [first, last] = Item{mixed.front().first, mixed.back().last};
  const bool is_one_list = first->line == last->line &&
                           through(first->text, last->text).find_first_of("v<^") != kNowhere;
  if (is_one_list || MoveReader{output, {}}.is_whole(mixed)) read_moves(output, mixed, {});
}

}  // namespace clumsy_crucible
