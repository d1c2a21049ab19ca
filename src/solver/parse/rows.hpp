// Lines of a grid file, and whether they are rows of digits.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "clumsy_crucible/grid.hpp"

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

/// If a file is nothing but rows of digits, all with the same width and line end, this turns it
/// into a grid where it lies. New memory would take longer to get than to fill. Any other file is
/// left as it is, for parse_grid().
std::optional<Grid> take_clean_grid(std::vector<std::uint8_t>& file);

inline constexpr std::size_t kMostTextWithNoRow = 1 << 20;

/// For input that may never end. Throws a ParseError if no grid file can begin with `text`, which
/// must be several times longer than kMostTextWithNoRow. It takes as long as parsing.
void require_grid_so_far(std::string_view text);

}  // namespace clumsy_crucible
