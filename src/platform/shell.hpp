// Commands that we print for the user to type.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace clumsy_crucible {

/// The words as one line, quoted for a POSIX shell, or on Windows for cmd and PowerShell.
std::string shell_command(const std::vector<std::string>& words);

/// What to add to a command to save its output in `file`, as in "add {} to the command".
std::string how_to_save_output(std::string_view file);

}  // namespace clumsy_crucible
