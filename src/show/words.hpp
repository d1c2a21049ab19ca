// Small values as they are written in messages.
#pragma once

#include <fmt/format.h>

#include <algorithm>
#include <cstdint>
#include <string>
#include <string_view>

#include "clumsy_crucible/grid.hpp"
#include "solver/parse/text.hpp"

namespace clumsy_crucible {

/// "1 cell", "4 cells".
inline std::string counted(std::int64_t count, std::string_view noun) {
  return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

inline std::string to_string(Cell cell) { return fmt::format("{},{}", cell.row, cell.col); }

/// The user's text on one line, and cut short if it is long.
inline std::string shortened(std::string_view text, std::size_t most_characters) {
  std::string line(take_characters(text, most_characters));
  std::replace(line.begin(), line.end(), '\n', '?');
  return text.empty() ? line : line + "...";
}

/// The user's text as part of a message.
inline std::string quote(std::string_view text) { return fmt::format("'{}'", shortened(text, 60)); }

/// Breaks a paragraph into lines of at most 80 characters. Each has an indent and a newline.
inline std::string wrapped(std::string_view paragraph, int spaces = 0) {
  const std::size_t width = 80 - spaces;
  std::string lines;
  while (!paragraph.empty()) {
    std::size_t end = paragraph.size();
    if (end > width) end = std::min({paragraph.rfind(' ', width), paragraph.find(' ', width), end});
    lines += fmt::format("{:{}}{}\n", "", spaces, paragraph.substr(0, end));
    paragraph.remove_prefix(std::min(end + 1, paragraph.size()));
  }
  return lines;
}

/// Ends every line with a newline.
inline std::string indented(std::string_view text, int spaces) {
  std::string lines;
  while (!text.empty()) lines += fmt::format("{:{}}{}\n", "", spaces, take_line(text));
  return lines;
}

}  // namespace clumsy_crucible
