// What the grid parser and the route parser share: white space, positions and refusals.
#pragma once

#include <string>
#include <string_view>

#include "clumsy_crucible/parse.hpp"

namespace clumsy_crucible {

inline constexpr std::size_t kNowhere = std::string_view::npos;

constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }
constexpr bool is_letter(char c) { return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z'); }

/// How many bytes the white space character at the front of `text` has, or 0. Line ends are not
/// white space. A byte-order mark and a no-break space are.
std::size_t leading_space(std::string_view text);

/// Removes white space from both ends.
std::string_view trimmed(std::string_view text);

/// Removes the first line from `text` and returns it. A line ends in LF, CRLF or CR.
std::string_view take_line(std::string_view& text);

/// Where `part`, a view into `text`, begins.
TextPosition position_in(std::string_view text, std::string_view part);

/// Names the first character of `text` in a way that is safe to print.
std::string describe_character(std::string_view text);

/// Throws a ParseError if `bytes` is UTF-16 or binary.
void require_text(std::string_view bytes);

}  // namespace clumsy_crucible
