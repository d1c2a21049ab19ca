// Reads routes that are printed as lists.
//
// A list repeats one pattern, such as "(row, col) DIRECTION heat=N". The values that stand at the
// same place in each repeat make a column, and any column may be the route. Whatever else the
// pattern holds is ignored, so labels, wrappers and extra fields need no code of their own.
#pragma once

#include <cstddef>
#include <functional>
#include <span>
#include <string>
#include <vector>

#include "check/parse_route.hpp"
#include "check/route_tokens.hpp"

namespace clumsy_crucible {

using Tokens = std::span<const Token>;

/// Pairs of numbers, as cells or as vectors.
std::vector<Reading> read_pairs(Tokens tokens, const Problem& problem,
                                std::optional<CellOrder> order);
std::vector<Reading> read_cell_indexes(Tokens tokens, const Problem& problem);
std::vector<Reading> read_moves(Tokens tokens, const Problem& problem);

// The rest is what those three share.

/// One entry of a column: a pair of numbers, or else one token given twice.
struct Entry {
  const Token* first;
  const Token* last;
};

using Column = std::span<const Entry>;

/// What stands between two entries of a column.
struct Gap {
  std::string words;
  int numbers = 0;
  int line_ends = 0;
  int brackets_closed = 0;

  friend bool operator==(const Gap&, const Gap&) = default;
};

Gap gap_between(const Token* before, const Token* after);

/// The gap that most entries have. An empty one if no gap is repeated.
Gap usual_gap(Column column);

/// The text from the beginning of one token to the end of another.
std::string_view text_of(const Token* first, const Token* last);

/// Calls `read` on the column, and on its parts if it seems to hold more than one thing, such as a
/// heading and two routes. Adds the results to `readings`.
void read_column(Column column, Trip trip, std::vector<Reading>& readings,
                 const std::function<std::vector<Reading>(Column)>& read);

}  // namespace clumsy_crucible
