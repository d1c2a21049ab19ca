// Lets a reader refuse input that cannot be a grid before it has all arrived.
#pragma once

#include <cstddef>
#include <string_view>

namespace clumsy_crucible {

inline constexpr std::size_t kMostTextWithNoRow = 1 << 20;

/// Throws a ParseError if no grid file can begin with `text`, which must be several times longer
/// than kMostTextWithNoRow. It takes as long as parsing the text.
void require_grid_so_far(std::string_view text);

}  // namespace clumsy_crucible
