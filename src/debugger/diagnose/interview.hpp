// The experiments for a person who runs each grid by hand, as on the page. So that few runs are
// enough, rows of the table are joined into one grid, and a group is halved only after a failure.
#pragma once

#include <span>

#include "debugger/diagnose/diagnose.hpp"

namespace clumsy_crucible {

inline constexpr int kMostQuestions = 12;

/// What the user told us about one grid.
struct Turn {
  Grid grid;
  /// Nothing if they skipped it.
  Reply reply;
};

struct Interview {
  /// The grid to run next. Nothing when the interview is over.
  std::optional<Grid> question;
  Conclusion conclusion;
};

/// Replays the interview from the turns so far. A turn that is not asked for is ignored.
Interview interview(Part part, SizeLimits sizes, Verdict on_own_input, std::span<const Turn> turns);

/// Why a number may not be the answer to the grid that it was given for.
enum class AnswerDoubt : std::uint8_t { kNone, kSameAsOwnAnswer, kNoRouteLosesIt };

AnswerDoubt doubt_about(const Turn& turn, Part part, SolverAnswer own_answer);

}  // namespace clumsy_crucible
