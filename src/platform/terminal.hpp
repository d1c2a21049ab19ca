// A `stream` here is stdin, stdout or stderr.
#pragma once

#include <cstdio>
#include <optional>
#include <string_view>

namespace clumsy_crucible {

bool is_terminal(std::FILE* stream);

/// Whether `stream` is a terminal that obeys ANSI escape codes. On Windows this turns them on.
bool accepts_escape_codes(std::FILE* stream);

/// The columns of the terminal on standard output, if it says.
std::optional<int> terminal_width();

/// Writes UTF-8 text and flushes it. On failure it returns false and sets errno.
bool write_text(std::FILE* stream, std::string_view text);

/// What the user presses to end the text that they type or paste.
std::string_view end_of_input_keys();

}  // namespace clumsy_crucible
