// Puts the marked cells of a drawing in order.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "check/parse_route.hpp"

namespace clumsy_crucible {

/// One character for each cell of the grid: kNoMark, an arrow, or any other mark.
using Marks = std::string;
inline constexpr char kNoMark = '\0';

constexpr bool is_arrow(char c) { return c == '>' || c == 'v' || c == '<' || c == '^'; }

/// Routes from the start that pass every mark, and no other cell. The start need not be marked.
/// Gives both a legal and an illegal route if the marks allow either.
std::vector<Reading> trace(const Marks& marks, const Problem& problem);

/// The same, with a mark on each of `cells`.
std::vector<Reading> trace(std::span<const Cell> cells, const Problem& problem);

}  // namespace clumsy_crucible
