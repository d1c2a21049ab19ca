// A reading is one way to take a piece of text as a route. There are three readers: for lists of
// numbers, for lists of moves, and for drawings. None prefers a reading for being legal or cheap.
//
// A misreading almost never leads from the start to the goal. So a reading that does is believed
// even with extra fields beside it, and any other must explain everything that it passes.
#pragma once

#include <string_view>
#include <vector>

#include "debugger/check/check.hpp"
#include "debugger/check/tokens.hpp"

namespace clumsy_crucible {

using Note = RouteNote::Kind;

/// Why a reading is not believed. `at` is a view into the text.
struct Doubt {
  std::string_view at;
  std::string_view cause;
};

struct Reading {
  /// Where two overlap, the later form wins: a search state has a heading beside its cell.
  enum class Form : std::uint8_t { kMoves, kCells, kDrawing };

  Form form;
  /// A view into the text.
  std::string_view source = {};
  /// How many of the text's moves, cells or marks it puts on the route.
  std::size_t explained = 0;
  WrittenRoute written = {};
  /// Whether it begins at the start and ends at the goal, by legal steps or not.
  bool is_complete = false;
  /// A few corners, without the start, can be complete by chance among many other numbers.
  bool may_be_chance = false;
  std::optional<Doubt> doubt = std::nullopt;
  /// It is doubted, and does not even look like a piece of a route. A search's log is like this.
  bool is_noise = false;
  std::vector<Note> notes = {};
  /// For kNumberIsNotCount.
  std::string_view unused_count = {};
  std::optional<CellOrder> order = std::nullopt;
  std::optional<CellOrder> better_order = std::nullopt;

  const char* begin() const { return source.data(); }
  const char* end() const { return begin() + source.size(); }
};

/// A solver's output, and what the readers of lists need to know about it.
struct Output {
  std::string_view text;
  const Problem& problem;
  /// The user's choice.
  std::optional<CellOrder> order;
  std::vector<Token> tokens;
  /// The numbers that may be a route's heat loss: they are labelled so, or have a line to
  /// themselves.
  std::vector<const Token*> totals = {};

  std::string_view text_of(const Token& first, const Token& last) const {
    return text.substr(first.begin, last.end - first.begin);
  }
  std::string_view text_between(const Token& before, const Token& after) const {
    return text.substr(before.end, after.begin - before.end);
  }
  std::string_view text_of(const Token& token) const { return text_of(token, token); }
};

// The readers. Each adds to `readings` through add_reading().

void read_number_lists(const Output& output, Tokens passage, std::vector<Reading>& readings);
void read_move_lists(const Output& output, Tokens passage, std::vector<Reading>& readings);

/// Returns the text of each drawing, and of each copy of the grid.
std::vector<std::string_view> read_drawings(std::string_view text, const Problem& problem,
                                            std::vector<Reading>& readings);

/// The tokens that give one cell or move of a list: a pair of numbers, or one token twice.
struct Item {
  const Token* first;
  const Token* last;
};

inline Cell pair_of(Item item) { return {item.first->number, item.last->number}; }

/// `items` are moves, or vectors in this `order`.
Reading read_moves(const Output& output, Tokens passage, std::span<const Item> items,
                   CellOrder order = CellOrder::kRowCol);

/// Fills in `reading` from a list of cells. For `is_plain`, see doubt_if_incomplete().
Reading read_cells(const Problem& problem, std::vector<Cell> cells, Reading reading, bool is_plain);

struct PairList {
  Tokens passage;
  std::vector<Item> items;
  /// Empty if a record has nothing but its pair.
  Tokens first_record;
  Tokens last_record;
};

/// One of the two readings of `list`, with notes on the order. The user's choice is obeyed.
Reading in_likelier_order(const Output& output, const PairList& list, Reading row_col, Reading xy);

/// The one reading to judge, with a note if the text has other routes. Throws ParseError if there
/// is none, or if a part of the text that may belong to it is left unexplained.
Reading choose_reading(const Output& output, std::vector<Reading> readings);

// What the readers share.

/// A log can give a reading on every line. This keeps only the likeliest thousand.
void add_reading(std::vector<Reading>& readings, Reading reading);

/// Makes `reading` one of `routes`, which are the orders in which its marks can be passed. It is
/// doubted unless they are all legal, or all illegal. Returns false if there are none.
bool take_one_of(const Problem& problem, std::vector<std::vector<Run>> routes, Reading& reading);

/// Doubts a reading that is not complete, if its directions may not be ours or its grid another.
/// Unless the text `is_plain`, with no labels or other fields, the missing end must also be all
/// that is wrong: wrong fields make a route that breaks many rules.
void doubt_if_incomplete(const Problem& problem, Reading& reading, bool is_plain);

/// Where the runs end. Nothing if that is too far away for a Cell.
std::optional<Cell> end_of(const WrittenRoute& route);

bool has_both_axes(std::span<const Run> runs);

/// Throws ParseError, before it takes a step, if there are more than kMaxRouteSteps on the grid.
FollowedRoute follow_written(const Problem& problem, const WrittenRoute& written);

/// The totals that stand outside `source`. None if there are so many that they must be a log's.
std::vector<const Token*> totals_outside(const Output& output, std::string_view source);

inline int distance(Cell a, Cell b) { return std::abs(a.row - b.row) + std::abs(a.col - b.col); }

/// The order of the grid's cells: row by row.
inline bool is_before(Cell a, Cell b) { return std::pair(a.row, a.col) < std::pair(b.row, b.col); }

inline Cell as_row_col(Cell pair, CellOrder order) {
  return order == CellOrder::kXY ? transposed(pair) : pair;
}

}  // namespace clumsy_crucible
