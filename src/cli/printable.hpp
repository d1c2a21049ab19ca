#pragma once

#include <string>
#include <string_view>

namespace clumsy_crucible::cli {

/// The text with a '?' for anything that could command a terminal or reorder what it shows:
/// control characters, direction marks, and bytes that are not UTF-8. Newlines stay, and a tab
/// becomes a space.
std::string printable(std::string_view text);

}  // namespace clumsy_crucible::cli
