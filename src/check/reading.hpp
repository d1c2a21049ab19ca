// A reading is one way to take a piece of text as a route. Three functions list them: for cells,
// for moves and for drawings. None of them chooses. check.cpp follows every reading on the grid,
// and prefers the one that explains the most of the text, whether it is legal or not.
#pragma once

#include <algorithm>
#include <functional>
#include <string>
#include <utility>

#include "check/check.hpp"
#include "check/tokens.hpp"

namespace clumsy_crucible {

/// Why some text gives no route.
struct Refusal {
  std::string_view at;
  std::string message;
};

/// Its views point into the text.
struct Reading {
  WrittenRoute route;
  std::string_view source;
  /// How many of the text's values or marks it accounts for.
  std::size_t explained = 0;
  /// Whether the text looks like a route even if it does not lead to the goal.
  bool is_evident = false;
  /// What the user should be told of it.
  std::vector<RouteNote::Kind> notes = {};
  /// A word or a number that may be a part of the route, but could not be read.
  const Token* unclear = nullptr;
  /// Set if a pair's numbers were taken in the other order than their names, or the default, give.
  std::optional<CellOrder> swapped_to = {};
  /// Whether the text is a list of moves, rather than of places.
  bool lists_moves = false;
  /// The first number that follows a move but was not taken as its count.
  const Token* unused_count = nullptr;
  /// How many cells a drawing was taken to enter again, and if any, how many runs it then has.
  std::pair<std::size_t, std::size_t> tangle = {};
};

inline std::int64_t distance(Cell a, Cell b) {
  return std::abs(std::int64_t{a.row} - b.row) + std::abs(std::int64_t{a.col} - b.col);
}

inline Cell as_row_col(Cell pair, CellOrder order) {
  return order == CellOrder::kXY ? transposed(pair) : pair;
}

/// How far from the goal a route ends, by legal steps or not.
std::int64_t miss_of(const WrittenRoute& route, Trip trip);

// Lists.

/// The tokens that give one cell or move of a list.
struct Item {
  const Token* first;
  const Token* last;
};

using Items = std::span<const Item>;

inline std::string_view text_of(const Token* first, const Token* last) {
  return {first->text.data(), static_cast<std::size_t>(last->end() - first->text.data())};
}

/// What every reader of lists works from.
struct Output {
  Tokens tokens;
  const Problem& problem;
  std::optional<CellOrder> order;
  bool has_words = std::any_of(tokens.begin(), tokens.end(), std::mem_fn(&Token::is_word));
};

std::vector<Reading> read_numbers(const Output& output);
std::vector<Reading> read_moves(const Output& output);

/// Reads one column of moves or vectors. Each reading that is added begins as a copy of `common`.
void read_moves(const Output& output, Items column, CellOrder order, const Reading& common,
                std::vector<Reading>& readings);

/// How many of the values beside a list's items are facts about the route through `cells`: its
/// headings, run lengths, running totals and so on. Both are in the route's order.
std::size_t evidence_for(const Output& output, Items items, std::span<const Cell> cells);

/// A number that may be a route's heat loss. It has a label, or a line of its own.
struct Total {
  const Token* number;
  std::string_view label;
  /// The part that its line names, or 0.
  int part;
};

std::vector<Total> totals_in(Tokens tokens);

// Drawings.

struct Drawings {
  std::vector<Reading> readings;
  /// Set if something is drawn that gives no route.
  std::optional<Refusal> refusal;
  /// The text before, between and after the drawings.
  std::vector<std::string_view> other_text;
};

Drawings read_drawings(std::string_view text, const Problem& problem);

/// One character for each cell of the grid: kNoMark, an arrow, or any other mark.
using Marks = std::string;
inline constexpr char kNoMark = '\0';

constexpr bool is_arrow(char c) { return c == '>' || c == 'v' || c == '<' || c == '^'; }

struct Traced {
  /// The orders in which a route from the start can pass every mark, and no other cell.
  std::vector<Reading> readings;
  /// With no readings, an arrow that stands in the way of one.
  std::optional<Cell> stray_arrow;
};

Traced trace(const Marks& marks, const Problem& problem);

}  // namespace clumsy_crucible
