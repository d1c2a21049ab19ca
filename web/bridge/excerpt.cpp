#include "bridge/excerpt.hpp"

#include <algorithm>

#include "solver/parse/text.hpp"

namespace clumsy_crucible::web {
namespace {

constexpr std::size_t kLinesAround = 2;
constexpr std::size_t kColumnsAround = 16;

Js lines_around(std::string_view text, TextPosition place) {
  const std::size_t shown_before = std::min(place.column - 1, kColumnsAround);
  Js lines = Js::array();
  for (std::size_t number = 1; number <= place.line + kLinesAround; ++number) {
    if (text.empty() && number > place.line) break;
    std::string_view line = take_line(text);
    if (number + kLinesAround < place.line) continue;
    const std::string_view skipped = take_characters(line, place.column - 1 - shown_before);
    const std::string before(take_characters(line, shown_before));
    const std::string_view at = take_characters(line, 1);
    const std::string after(take_characters(line, 2 * kColumnsAround - shown_before));
    lines.call<void>("push", object({{"number", number},
                                     {"before", skipped.empty() ? before : "…" + before},
                                     {"at", at},
                                     {"after", line.empty() ? after : after + "…"}}));
  }
  return lines;
}

}  // namespace

Js excerpt(std::string_view text, TextPosition place) {
  const bool is_binary = text.find('\0') != std::string_view::npos;
  return object({{"line", place.line},
                 {"column", place.column},
                 {"excerpt", is_binary ? Js::array() : lines_around(text, place)}});
}

}  // namespace clumsy_crucible::web
