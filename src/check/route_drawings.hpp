// Reads routes that are drawn on the grid.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "check/parse_route.hpp"

namespace clumsy_crucible {

struct Drawings {
  std::vector<Reading> readings;
  /// The text before, between and after the drawings.
  std::vector<std::string_view> other_text;
  /// Set if something was drawn that gives no route.
  std::optional<ParseError> refusal;
};

Drawings read_drawings(std::string_view text, const Problem& problem);

}  // namespace clumsy_crucible
