// What the experiments have shown, in words. Nothing here gives away the user's own input.
#pragma once

#include <string>
#include <string_view>

#include "debugger/diagnose/conclusion.hpp"
#include "debugger/diagnose/interview.hpp"

namespace clumsy_crucible {

/// "wrong-sum", "illegal-route", "move-not-tried" or "route-lost".
std::string_view id_of(FindingKind kind);

/// Some rows and columns of a grid.
struct Area {
  Cell top_left;
  GridSize size;
};

/// What to show of a picture that is too large to see at once. Nothing if all of it should be.
std::optional<Area> focus_of(const Picture& picture);

// These have no line breaks, and suit any front end.

/// The title, and the id of the mistake if one was proved.
std::string heading_of(const Finding& finding);
/// The two answers, and what else was seen.
std::string evidence_of(const Finding& finding);
/// Where to look, and the usual cause if there is one.
std::string advice_of(const Finding& finding);
/// What to do now.
std::string next_step_of(const Conclusion& conclusion);
/// The question to put to the user. Empty if there is no doubt.
std::string_view warning_of(AnswerDoubt doubt);

/// The whole report, for a terminal. With no finding, it draws the failing grid.
std::string to_text(const Conclusion& conclusion, Part part);

/// The same for somebody who has not seen the page, with all of a large grid at the end.
std::string forum_post(const Conclusion& conclusion, Part part, Verdict on_own_input);

}  // namespace clumsy_crucible
