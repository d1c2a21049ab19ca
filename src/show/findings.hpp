// What the experiments have shown, in words. Nothing here gives away the user's own input.
#pragma once

#include <string>
#include <string_view>

#include "diagnose/conclusion.hpp"

namespace clumsy_crucible {

/// "wrong-sum", "illegal-route", "move-not-tried" or "route-lost".
std::string_view id_of(FindingKind kind);

// These have no line breaks, and suit any front end.

/// "On this 5x5 grid it answers 16, and the right answer is 8."
std::string answers_of(const Finding& finding);
/// All of a finding's sentences: the fact, the answers and the advice.
std::string message_of(const Finding& finding);
/// What the solver does as it should. Empty if nothing was shown.
std::string strengths_of(const Conclusion& conclusion);
/// What to do now.
std::string next_step_of(const Conclusion& conclusion);

/// The whole report, for a terminal or a forum. With no finding, it draws the failing grid.
std::string to_text(const Conclusion& conclusion, Part part);

}  // namespace clumsy_crucible
