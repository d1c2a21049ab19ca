// What `stress` has to say. It may hold the solver's own text.
#pragma once

#include <string>

#include "debugger/stress/result.hpp"

namespace clumsy_crucible {

/// Whole lines.
std::string to_text(const StressResult& result);
std::string to_json(const StressResult& result);

/// It follows the program's name, as an error does.
std::string to_text(const Refusal& refusal);

/// The solver's own lines, under the name of their stream.
std::string what_it_printed(const Outcome& outcome);

}  // namespace clumsy_crucible
