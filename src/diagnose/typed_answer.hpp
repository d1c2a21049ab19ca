// What is a number, and what means "no route", whether a solver prints it or its owner types it.
#pragma once

#include <optional>
#include <string_view>

#include "diagnose/model.hpp"

namespace clumsy_crucible {

/// Nothing unless the whole of `text` is an answer, such as 1,019 or 102.0, or None, -1 or the
/// largest integer.
std::optional<SolverAnswer> to_answer(std::string_view text);

/// The same, but it throws std::invalid_argument, whose message says what is allowed and can follow
/// the words "must be".
SolverAnswer parse_answer(std::string_view text);

}  // namespace clumsy_crucible
