// What a line of a grid file can be when it is not a row.
#pragma once

#include <cstddef>
#include <string_view>

namespace clumsy_crucible {

/// A Markdown code fence, with or without the name of a language.
bool is_fence(std::string_view line);

/// Whether a line above or below a grid of `width` columns may be one of its rows, damaged. To skip
/// such a line would give a wrong answer, so any doubt means yes.
bool could_be_damaged_row(std::string_view line, std::size_t width);

/// Whether the line has `width` digits together, whatever else it has.
bool holds_whole_row(std::string_view line, std::size_t width);

/// Where a quote, a bracket or a backslash first stands next to a digit, or npos.
std::size_t find_source_punctuation(std::string_view line);

/// Throws a ParseError if `text` is what the puzzle's site sends in place of an input.
void reject_failed_download(std::string_view text);

}  // namespace clumsy_crucible
