#pragma once

#include <string_view>

#include "diagnose/model.hpp"

namespace clumsy_crucible {

/// Reads the answer that a user typed. Throws std::invalid_argument, whose message says what is
/// allowed and can follow the words "must be".
SolverAnswer parse_answer(std::string_view text);

}  // namespace clumsy_crucible
