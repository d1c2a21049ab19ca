#pragma once

#include "platform/process.hpp"
#include "stress/scratch_copy.hpp"

namespace clumsy_crucible {

/// The user's command, with all that leads it to the project turned to the copy: paths in its words
/// and its variables, links on PATH, and the settings of Cargo and Python. What those lead to is
/// added to the copy.
Launch redirected_into(ScratchCopy& copy, const std::vector<std::string>& command,
                       const fs::path& input);

}  // namespace clumsy_crucible
