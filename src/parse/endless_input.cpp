#include "parse/endless_input.hpp"

#include "parse/rows.hpp"
#include "parse/text.hpp"

namespace clumsy_crucible {

void require_grid_so_far(std::string_view text) {
  require_text(text);
  const std::size_t end_begins = text.size() - kMostTextWithNoRow;
  const std::string_view end = text.substr(end_begins);
  // The last line may be cut short, so it is left out.
  if (const std::size_t line_end = end.find_last_of("\r\n"); line_end != kNowhere) {
    parse_grid(text.substr(0, end_begins + line_end));
  }
  for (std::string_view rest = end; !rest.empty();) {
    if (const std::string_view line = take_content(rest); !line.empty() && is_row(line)) return;
  }
  throw ParseError(
      position_in(text, end),
      "there is over 1 MiB of text here with no row of digits; give the file that holds the grid");
}

}  // namespace clumsy_crucible
