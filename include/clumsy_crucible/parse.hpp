#pragma once

#include <cstddef>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "clumsy_crucible/grid.hpp"

namespace clumsy_crucible {

/// A place in a text, in lines and characters counted from 1.
struct TextPosition {
  std::size_t line = 1;
  std::size_t column = 1;
};

/// what() names the cause and the fix, in one short line.
class ParseError : public std::runtime_error {
 public:
  ParseError(TextPosition position, const std::string& message)
      : std::runtime_error(message), position_(position) {}

  TextPosition position() const { return position_; }

 private:
  TextPosition position_;
};

/// Something harmless that the parser passed over, such as a title.
struct ParseNote {
  std::size_t line = 1;
  std::string message;
};

struct ParsedGrid {
  Grid grid;
  std::vector<ParseNote> notes;
};

/// Reads rows of digits as people save them. Throws ParseError rather than guess.
ParsedGrid parse_grid(std::string_view text);

}  // namespace clumsy_crucible
