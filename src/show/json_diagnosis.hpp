#pragma once

#include "diagnose/conclusion.hpp"
#include "show/json_values.hpp"

namespace clumsy_crucible {

/// The fields `mistakes`, `suspected` and `findings` of `stress`.
Json json_of(const Conclusion& conclusion);

}  // namespace clumsy_crucible
