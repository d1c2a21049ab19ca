// Lines of a grid file, and whether they are rows of digits.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

namespace clumsy_crucible {

/// Removes the first line from `text`. Returns it without its white space, or the empty cells with
/// which a spreadsheet ends it.
std::string_view take_content(std::string_view& text);

/// The same, but it skips blank lines. It is empty only at the end of the text.
std::string_view take_next_content(std::string_view& text);

bool all_digits(std::string_view text);
std::size_t count_digits(std::string_view line);

/// Writes the value of each character to `values`. Returns whether they were all digits.
bool copy_digits(std::string_view text, std::uint8_t* values);

/// Where a line first holds something other than digits and separators, or npos.
std::size_t find_stray(std::string_view line);

bool is_row(std::string_view line);

}  // namespace clumsy_crucible
