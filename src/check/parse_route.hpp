// Solvers print routes in too many forms to have a parser for each. So this finds every way in
// which the text could hold a route, and diagnose/check.hpp picks the one that fits the grid.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <variant>
#include <vector>

#include "clumsy_crucible/parse.hpp"
#include "puzzle/geometry.hpp"
#include "puzzle/problem.hpp"

namespace clumsy_crucible {

/// A route as its author wrote it, legal or not: moves, or the cells that it passes.
using WrittenRoute = std::variant<std::vector<Run>, std::vector<Cell>>;

/// Whether it ends there, by legal steps or not. A list of cells must not be empty.
bool ends_at_goal(const WrittenRoute& route, Trip trip);

/// Which of a cell's two numbers is printed first. x is the column.
enum class CellOrder : std::uint8_t { kRowCol, kXY };

constexpr CellOrder other(CellOrder order) {
  return order == CellOrder::kRowCol ? CellOrder::kXY : CellOrder::kRowCol;
}

enum class RouteForm : std::uint8_t {
  kMoves,        ///< >>v, R2 D1, [Right, Down]
  kCells,        ///< (0,0) (0,1) (1,1)
  kVectors,      ///< (0,1) (1,0)
  kCellIndexes,  ///< row * width + column
  kCellSet,      ///< Cells in no order.
  kDrawing,      ///< The grid, with the route marked on it.
};

/// One way to read a text as a route. Its views point into that text.
struct Reading {
  WrittenRoute route;
  RouteForm form;
  std::string_view source;

  /// Whether the text looks like a route even if it does not lead to the goal.
  bool is_evident = false;
  /// Text inside the route that may be a part of it, but could not be read.
  std::string_view unclear = {};

  CellOrder order = CellOrder::kRowCol;
  /// Whether `order` is the opposite of what the field names, or the default, would give.
  bool is_swapped = false;
  bool counts_from_one = false;
  /// Whether the text leads from the goal to the start.
  bool is_backwards = false;
  /// The first number that follows a move but was not taken as its count.
  std::string_view unused_count = {};
  /// Whether a drawing only makes a route if some cells are entered twice.
  bool crosses_itself = false;
};

struct Readings {
  /// The more usual ones come first.
  std::vector<Reading> all;
  /// Set if something is drawn in the text that gives no route.
  std::optional<ParseError> bad_drawing;
};

/// With no `order`, cells are read both ways. Throws ParseError if `text` is not text.
Readings parse_route(std::string_view text, const Problem& problem, std::optional<CellOrder> order);

}  // namespace clumsy_crucible
