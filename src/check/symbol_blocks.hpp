// Finds the rectangles of symbols in a text, which may be drawings of a grid.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "clumsy_crucible/grid.hpp"

namespace clumsy_crucible {

inline constexpr std::string_view kBetweenCells = " \t,;|\"'()[]{}";

struct Symbol {
  /// ASCII stands for itself, and any arrow is one of ">v<^". Other characters are numbered.
  char glyph;
  /// 0 for plain text.
  std::uint8_t style;
};

struct SymbolBlock {
  std::string_view text;
  std::vector<std::vector<Symbol>> lines;

  int height() const { return static_cast<int>(lines.size()); }
  int width() const { return static_cast<int>(lines.front().size()); }
};

/// Each stretch of lines that have the same number of symbols. In a packed drawing nothing
/// separates the cells, so even those of kBetweenCells are symbols.
std::vector<SymbolBlock> blocks_in(std::string_view text, bool is_packed);

/// On a terminal, our own map of a wide grid is cut into panels. This puts them side by side again.
void join_panels(std::vector<SymbolBlock>& blocks, const Grid& grid);

}  // namespace clumsy_crucible
