// What a line of a grid file can be when it is not a row.
#pragma once

#include <cstddef>
#include <string_view>

namespace clumsy_crucible {

/// A Markdown code fence, with or without the name of a language.
bool is_fence(std::string_view line);

/// Whether a line above a grid of `width` columns may be one of its rows, damaged. To skip such a
/// line as a title would give a wrong answer in silence, so any doubt means yes.
bool could_be_damaged_row(std::string_view line, std::size_t width);

/// Throws a ParseError if `text` is what the puzzle's site sends in place of an input.
void reject_failed_download(std::string_view text);

}  // namespace clumsy_crucible
