#pragma once

#include "debugger/diagnose/conclusion.hpp"
#include "debugger/diagnose/explanation.hpp"
#include "show/json_values.hpp"

namespace clumsy_crucible {

/// The fields `mistakes`, `suspected` and `findings` of `stress`.
Json json_of(const Conclusion& conclusion);

std::string to_json(const Explanation& explanation);

}  // namespace clumsy_crucible
