// What `stress` found. This is data only, and the one header here that show/ may include.
#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "debugger/diagnose/answer.hpp"
#include "debugger/diagnose/conclusion.hpp"
#include "debugger/diagnose/test_grids.hpp"

namespace clumsy_crucible {

using Seconds = std::chrono::duration<double>;

inline constexpr std::size_t kMostOutputBytes = 4 << 20;
inline constexpr GridSize kRealSize{141, 141};

enum class Ending : std::uint8_t { kFinished, kCrashed, kTimedOut, kFlooded };

/// What a solver did with one grid. In a result, its output is only an excerpt.
struct Outcome {
  Ending ending = Ending::kFinished;
  /// In words, such as "exit code 3".
  std::string crash = {};
  std::string output = {};
  std::string errors = {};
  /// Not counting time stopped by Ctrl-Z.
  Seconds time = {};
  /// When it last printed.
  Seconds printed_at = {};
  bool tried_network = false;

  /// Whether we ended it.
  bool is_cut_off() const { return ending == Ending::kTimedOut || ending == Ending::kFlooded; }
};

/// One run, judged for one part.
struct Trial {
  Grid grid;
  Part part;
  /// Such as "your own input". Empty for a grid of ours.
  std::string name;
  Outcome outcome = {};
  /// Nothing if it gave none.
  std::optional<SolverAnswer> answer = std::nullopt;
  SolverAnswer right = std::nullopt;
  /// We gave it the benefit of the doubt, so this run is no evidence for a finding.
  bool may_be_misread = false;

  bool is_right() const { return answer && *answer == right; }
  bool has_timed_out() const { return !answer && outcome.ending == Ending::kTimedOut; }
};

/// How a slow solver's time grows with the side of its grid.
struct Growth {
  /// The largest grid of the measurement that it finished.
  int side;
  Seconds time;
  /// The time grows as the side to this power. Nothing if there were too few runs to tell.
  std::optional<double> power = std::nullopt;
  Seconds on_real_input = {};

  /// No solver that keeps its states comes near such a power.
  bool is_exponential() const { return power > 5.5; }
};

struct PartResult {
  Part part;
  /// The line of its output that we take the answer from, with the answer marked.
  std::string answer_line = {};
  /// The saved grid if that fails, or else the smallest failing grid. Its `right` is nothing if it
  /// is secret.
  std::optional<Trial> failure = std::nullopt;
  bool is_secret = false;
  /// For a wrong number.
  Verdict verdict = Verdict::kRight;
  std::optional<Route> right_route = std::nullopt;
  /// Another run on that grid, if it ended differently.
  std::optional<Trial> other_run = std::nullopt;
  /// What the experiments made of its wrong answers.
  Conclusion conclusion = {};
  bool could_be_smaller = false;

  int grids_right = 0;
  /// Those of the user's grids that it got right, by name.
  std::vector<std::string> named_grids_right = {};
  int largest_side_right = 0;
  /// Set if it is slow or hangs, and a smaller grid was finished.
  std::optional<Growth> growth = std::nullopt;
  bool is_slow = false;
  /// The runs that took too long or printed too much, and the larger grids that were then left out.
  std::vector<Trial> unfinished = {};
  std::vector<Trial> not_tried = {};
};

struct StressResult {
  /// The file that the solver opens, if we had to find it.
  std::optional<std::string> found_input = std::nullopt;
  SizeLimits sizes = {};
  /// A run in which it printed its answer, and then failed or did not end.
  std::optional<Outcome> bad_ending = std::nullopt;
  /// The part that was not tested, although the user did not rule it out.
  std::optional<Part> missing_part = std::nullopt;
  std::vector<PartResult> parts = {};
};

/// Thrown when there can be no verdict.
struct Refusal {
  enum class Reason : std::uint8_t {
    kNeverRuns,       ///< It fails or times out on every grid, before any answer.
    kIgnoresGrid,     ///< Its output is the same for every grid.
    kNoAnswer,        ///< Its output changes, but no number follows the corridors.
    kPartHidden,      ///< It fails after the other part's answer.
    kKnownAnswer,     ///< On some grids, an assert on a known answer stops it.
    kTwoNumbers,      ///< `details` are the choices.
    kUnclearPart,     ///< `details` are the lines.
    kSubmits,         ///< `details` has the site's reply.
    kChangesProject,  ///< `details` are the files.
  };
  Reason reason;
  std::vector<std::string> details = {};
  Outcome outcome = {};
  /// What it wrote in the scratch copy.
  std::vector<std::string> files_written = {};
};

}  // namespace clumsy_crucible
