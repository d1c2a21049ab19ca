// Diagnosis by experiment. We choose the grids, so we can measure what a solver does, with no model
// of it. `stress` runs the user's program for each grid, and the page asks the user to run it.
#pragma once

#include "diagnose/notebook.hpp"

namespace clumsy_crucible {

/// Its questions depend on nothing but the answers so far. When `ask` throws NoMoreRuns, the method
/// that is running returns, and what was found by then is kept.
class Lab {
 public:
  /// No finding shows `secret`, or a grid with its answer.
  Lab(Part part, SizeLimits sizes, Ask ask, std::optional<Grid> secret = std::nullopt);

  /// Climbs the ladder, and looks into any wrong answer that it meets.
  void run_designed_grids();

  /// Shrinks a grid that the solver gets wrong, and finds out why it does.
  void look_into(const Grid& failing);

  /// It asks nothing.
  Conclusion conclusion() const;

 private:
  Notebook notes_;
  std::optional<Grid> secret_;
  bool was_cut_short_ = false;
};

inline constexpr int kMostQuestions = 12;

struct Interview {
  /// The grid to run next. Nothing when the interview is over.
  std::optional<Grid> question;
  Conclusion conclusion;
};

/// The same experiments for a person who runs each grid by hand, replayed from the answers so far.
/// `skipped` are grids on which the solver gave no answer. Answers that are not asked for are
/// ignored.
Interview interview(Part part, SizeLimits sizes, Verdict on_own_input,
                    std::span<const Observation> answers, std::span<const Grid> skipped = {});

}  // namespace clumsy_crucible
