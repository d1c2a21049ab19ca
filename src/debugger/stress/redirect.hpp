// A solver must not find its way from the scratch copy to the user's files, or to the puzzle's
// site.
#pragma once

#include "debugger/stress/scratch_copy.hpp"
#include "platform/process.hpp"

namespace clumsy_crucible {

/// The user's command and variables, with all that leads to their project or home folder turned to
/// the copy, and with a proxy at `proxy_port`. What they name is added to the copy. `own_folder` is
/// for files that are no copy of anything.
Launch redirected(const std::vector<std::string>& command, ScratchCopy& copy,
                  const fs::path& own_folder, int proxy_port);

}  // namespace clumsy_crucible
