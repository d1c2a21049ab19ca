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

// Routes.

/// A route as its author wrote it, legal or not.
struct WrittenRoute {
  std::vector<Run> runs;
  /// If a list of cells breaks off after the runs: the cell that it jumps to, and its last cell.
  std::optional<Trip> rest = std::nullopt;
};

/// Throws std::length_error, before it takes a step, if there are more than kMaxCheckedSteps.
FollowedRoute follow_written(const Problem& problem, const WrittenRoute& written);

/// How far from the goal a route ends, by legal steps or not.
std::int64_t miss_of(const WrittenRoute& written, Trip trip);

inline std::int64_t distance(Cell a, Cell b) {
  return std::abs(std::int64_t{a.row} - b.row) + std::abs(std::int64_t{a.col} - b.col);
}

/// Makes `runs` lead from their end to their beginning.
inline void turn_round(std::vector<Run>& runs) {
  std::reverse(runs.begin(), runs.end());
  for (Run& run : runs) run.direction = opposite(run.direction);
}

// Readings.

using Note = RouteNote::Kind;

/// Why some text gives no route.
struct Refusal {
  std::string_view at;
  std::string message;
};

/// Its views point into the text.
struct Reading {
  /// What the text gives. Marks, on a drawing or as a set, have no order of their own.
  enum class Form : std::uint8_t { kCells, kMoves, kMarks };

  std::string_view source;
  /// How many of the text's values or marks it accounts for.
  std::size_t explained = 0;
  /// Whether the text looks like a route even if it does not lead to the goal.
  bool is_evident = false;
  Form form = Form::kCells;
  WrittenRoute written = {};
  /// What the user should be told of it.
  std::vector<Note> notes = {};
  /// How pairs were taken, and whether their names, or the default, give the other order.
  CellOrder order = CellOrder::kRowCol;
  bool is_swapped = false;
  /// A word or a number that may be a part of the route, but could not be read.
  const Token* unclear = nullptr;
  /// The first number that follows a move but was not taken as its count.
  const Token* unused_count = nullptr;
  /// How many cells a drawing was taken to enter again, and if any, how many runs it then has.
  std::pair<std::size_t, std::size_t> tangle = {};

  // What check.cpp finds when it follows the reading.
  FollowedRoute route = {};
  std::int64_t goal_miss = 0;
  bool gives_the_total = false;

  const char* begin() const { return source.data(); }
  const char* end() const { return begin() + source.size(); }
};

/// The text from the beginning of `first` to the end of `last`.
inline std::string_view through(std::string_view first, std::string_view last) {
  return {first.data(), last.size() + (last.data() - first.data())};
}

inline Cell as_row_col(Cell pair, CellOrder order) {
  return order == CellOrder::kXY ? transposed(pair) : pair;
}

// Lists.

/// The tokens that give one cell or move of a list.
struct Item {
  const Token* first;
  const Token* last;
};

using Items = std::span<const Item>;

/// What the readers of lists work from, and the readings that they have added.
struct Output {
  Tokens tokens;
  const Problem& problem;
  std::optional<CellOrder> order;
  bool has_words = std::any_of(tokens.begin(), tokens.end(), std::mem_fn(&Token::is_word));
  std::vector<Reading> readings = {};
};

void read_numbers(Output& output);
void read_moves(Output& output);

/// Reads one column of moves or vectors. Each reading begins as a copy of `common`.
void read_moves(Output& output, Items column, const Reading& common);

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

constexpr std::optional<Direction> way_of(char mark) {
  return is_arrow(mark) ? std::optional(Direction(std::string_view(">v<^").find(mark)))
                        : std::nullopt;
}

struct Traced {
  /// The orders in which a route from the start can pass every mark, and no other cell.
  std::vector<Reading> readings;
  /// With no readings, an arrow that stands in the way of one.
  std::optional<Cell> stray_arrow;
};

/// Each reading begins as a copy of `common`.
Traced trace(const Marks& marks, const Problem& problem, const Reading& common);

}  // namespace clumsy_crucible
