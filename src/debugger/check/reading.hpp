// A reading is one way to take a piece of text as a route. There are three readers: for lists of
// numbers, for lists of moves, and for drawings. None prefers a reading for being legal or cheap.
//
// A misreading almost never leads from the start to the goal. So we trust a reading that does, even
// with extra fields beside it. We trust any other only if it accounts for all of its text.
#pragma once

#include <algorithm>
#include <string_view>
#include <vector>

#include "debugger/check/check.hpp"
#include "debugger/check/tokens.hpp"

namespace clumsy_crucible {

using Note = RouteNote::Kind;

/// Why a reading cannot be judged: the position and the message of the refusal.
/// `at` is a view into the text.
struct Doubt {
  std::string_view at;
  std::string_view cause;
};

struct Reading {
  /// If readings overlap, a later form wins. So "(0, 1) RIGHT" is read as a cell, not as a move.
  enum class Form : std::uint8_t { kMoves, kCells, kDrawing };

  Form form;
  /// The part of the text that was read.
  std::string_view source = {};
  /// How many of the text's moves, cells or marks it puts on the route.
  std::size_t items_used = 0;
  WrittenRoute written = {};
  /// Whether it begins at the start and ends at the goal, by legal steps or not.
  bool is_complete = false;
  /// It is only a few corners, without the start. Unrelated numbers can look like that.
  bool may_be_coincidence = false;
  std::optional<Doubt> doubt = std::nullopt;
  /// It has a doubt, and is too unlike a route to be a part of one, as with a search's log.
  bool is_noise = false;
  std::vector<Note> notes = {};
  /// The number that kNumberIsNotCount points at.
  std::string_view unused_count = {};
  /// Only for a list of pairs. See CheckedRoute.
  std::optional<CellOrder> order = std::nullopt;
  std::optional<CellOrder> better_order = std::nullopt;

  const char* begin() const { return source.data(); }
  const char* end() const { return begin() + source.size(); }
};

/// A solver's output, and what the readers of lists need to know about it.
struct RouteText {
  std::string_view text;
  const Problem& problem;
  /// The user's choice.
  std::optional<CellOrder> order;
  std::vector<Token> tokens;
  std::vector<const Token*> totals = {};

  std::string_view text_of(const Token& first, const Token& last) const {
    return text.substr(first.begin, last.end - first.begin);
  }
  std::string_view text_between(const Token& before, const Token& after) const {
    return text.substr(before.end, after.begin - before.end);
  }
  std::string_view text_of(const Token& token) const { return text_of(token, token); }

  /// The first of `sorted` that begins at or after `place` in the text.
  auto first_from(const std::vector<const Token*>& sorted, const char* place) const {
    return std::partition_point(sorted.begin(), sorted.end(), [&](const Token* token) {
      return text.data() + token->begin < place;
    });
  }
  /// Whether a label such as "Part 2" names the part that is being checked.
  bool is_this_part(const Token& label) const {
    return problem.crucible == (label.number == 1 ? kPart1 : kPart2);
  }
};

// The readers. Each adds to `readings` through add_reading().

void read_number_lists(const RouteText& output, Tokens section, std::vector<Reading>& readings);
void read_move_lists(const RouteText& output, Tokens section, std::vector<Reading>& readings);

/// Returns the text of each drawing and each copy of the grid, for the other readers to skip.
std::vector<std::string_view> read_drawings(std::string_view text, const Problem& problem,
                                            std::vector<Reading>& readings);

/// The tokens that give one cell or move of a list: two numbers, or one move as both fields.
struct Item {
  const Token* first;
  const Token* last;
};

inline Cell pair_of(Item item) { return {item.first->number, item.last->number}; }

/// `items` are moves, or vectors in this `order`.
Reading read_moves(const RouteText& output, Tokens section, std::span<const Item> items,
                   CellOrder order = CellOrder::kRowCol);

/// `source` is the text of `cells`. For `is_plain`, see doubt_if_incomplete().
Reading read_cells(const Problem& problem, std::vector<Cell> cells, std::string_view source,
                   bool is_plain);

struct PairList {
  Tokens section;
  std::vector<Item> items;
  /// These may have the total among their fields. Empty if a record has nothing but its pair.
  Tokens first_record;
  Tokens last_record;
};

/// Picks `row_col` or `xy`, and adds notes on the order. If the user chose one, it picks that.
Reading choose_order(const RouteText& output, const PairList& list, Reading row_col, Reading xy);

/// The one reading to judge, with a note if the text has other routes. Throws ParseError if there
/// is none, or if a part of the text that may belong to it is left unexplained.
Reading choose_reading(const RouteText& output, std::vector<Reading> readings);

// A total is a number that may be the heat loss of a route.

/// The numbers that have a label such as "heat loss", or a line to themselves.
std::vector<const Token*> find_totals(const RouteText& output);

/// The totals before and after `source`. None if there are so many that they must be from a log.
std::vector<const Token*> totals_outside(const RouteText& output, std::string_view source);

/// The total that the text gives for `route`, if there is only one and it is wrong. Otherwise null.
const Token* wrong_total(const RouteText& output, const Reading& reading,
                         const FollowedRoute& route);

// What the readers share.

/// A log can give a reading on every line. This keeps only the likeliest thousand.
void add_reading(std::vector<Reading>& readings, Reading reading);

/// `routes` are all the routes through the cells of a drawing or a set. Puts the first in
/// `reading`, with a doubt if only some of them are legal. Returns false if there are none.
bool use_first_route(const Problem& problem, std::vector<std::vector<Run>> routes,
                     Reading& reading);

/// Gives an incomplete reading a doubt if it looks misread: it is mirrored, or goes far off the
/// grid. A text `is_plain` if it has no labels or extra fields. In any other we may have read the
/// wrong fields, so stopping short must be the route's only fault.
void doubt_if_incomplete(const Problem& problem, Reading& reading, bool is_plain);

/// Where the runs end. Nothing if that is too far away for a Cell.
std::optional<Cell> end_of(const WrittenRoute& route);

bool has_both_axes(std::span<const Run> runs);

/// Like follow(), but throws ParseError at once if that would take over kMaxRouteSteps steps.
FollowedRoute follow_written(const Problem& problem, const WrittenRoute& written);

/// For comparing routes: a legal one fits better than an illegal one, and then the one that loses
/// less heat, or breaks a rule later.
std::pair<bool, std::int64_t> fit_to_rules(const Problem& problem, const WrittenRoute& written);

inline int distance(Cell a, Cell b) { return std::abs(a.row - b.row) + std::abs(a.col - b.col); }

/// The order of the grid's cells: row by row.
inline bool is_before(Cell a, Cell b) { return std::pair(a.row, a.col) < std::pair(b.row, b.col); }

inline Cell as_row_col(Cell pair, CellOrder order) {
  return order == CellOrder::kXY ? transposed(pair) : pair;
}

}  // namespace clumsy_crucible
