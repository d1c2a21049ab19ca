// The whole of `stress`: get our grids to the user's solver, learn to read it, and judge it.
#pragma once

#include "debugger/stress/input_file.hpp"
#include "debugger/stress/options.hpp"

namespace clumsy_crucible {

/// `input` is the file that the user says it opens. Throws Refusal if there can be no verdict, and
/// std::runtime_error if the solver cannot be started or the temporary folder cannot be used.
StressResult stress(const std::vector<std::string>& command, const std::optional<InputFile>& input,
                    StressOptions options);

}  // namespace clumsy_crucible
