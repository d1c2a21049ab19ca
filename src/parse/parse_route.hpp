#pragma once

#include <string_view>
#include <variant>
#include <vector>

#include "puzzle/geometry.hpp"

namespace clumsy_crucible {

/// A route as its author wrote it, legal or not: moves, or the cells that it passes.
using WrittenRoute = std::variant<std::vector<Run>, std::vector<Cell>>;

/// Reads arrows (">>v"), letters with optional counts ("R2 D1"), or cells ("[(0, 0), (0, 1)]").
/// Throws ParseError.
WrittenRoute parse_route(std::string_view text);

}  // namespace clumsy_crucible
