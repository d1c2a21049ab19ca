// The mistakes that we have seen in public solvers, and in their owners' write-ups, and what a
// solver that makes them answers.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "debugger/diagnose/answer.hpp"
#include "solver/puzzle/geometry.hpp"

namespace clumsy_crucible {

class DirectionSet {
 public:
  void add(Direction direction) { bits_ |= 1 << ordinal(direction); }
  bool has(Direction direction) const { return (bits_ >> ordinal(direction) & 1) != 0; }
  bool is_empty() const { return bits_ == 0; }

 private:
  int bits_ = 0;
};

/// Which cells of a run are paid for: all, only the last, or those from the minimum length on.
enum class Paid : std::uint8_t { kEvery, kLast, kFromMinimum };

/// The puzzle as a mistaken solver understands it. The defaults are the true rules.
struct Rules {
  Part part;
  int min_run = crucible_of(part).min_run();
  int max_run = crucible_of(part).max_run();
  /// The directions in which the first run has the true limits, whatever the later ones have.
  DirectionSet starts_with_true_limits = {};
  DirectionSet never_starts = {};
  DirectionSet never_goes = {};
  DirectionSet reverses_after = {};
  /// The directions in which the first run counts the start as one of its cells.
  DirectionSet start_is_a_step = {};
  bool first_run_has_minimum = true;
  bool last_run_has_minimum = true;

  Paid paid = Paid::kEvery;
  int extra_heat_per_cell = 0;
  int times_start_is_paid = 0;
  int times_goal_is_paid = 1;
  int extra_heat = 0;
};

/// What a solver with these rules and a right search finds, from the top left to `goal`.
std::optional<Route> route_under(const Rules& rules, const Grid& grid, Cell goal);

/// Its answer, from corner to corner.
SolverAnswer answer_under(const Rules& rules, const Grid& grid);

/// The part of a solver's code that a mistake is in. A solver makes at most one in each.
enum class CodeArea : std::uint8_t {
  kFirstDirection,
  kFirstRun,
  kLastRun,
  kTurns,
  kMaxRun,
  kMinRun,
  kEndCells,
  kRunHeat,
  kParser,
  kWholeProgram,
  kSearch,
};

struct Mistake {
  /// Empty for a mistake that `explain` does not try, because it would match too often by chance.
  std::string_view id;
  std::string_view summary;
  /// Where to look in the code.
  std::string_view advice;
  CodeArea area = CodeArea::kSearch;

  // A mistake in the search has no model: what it gives depends on the rest of the program.

  /// How many forms it takes. Form 0 is the most common.
  int forms = 0;
  /// Changes the rules to those of a solver that makes the mistake.
  void (*make)(Rules&, int form) = nullptr;
  /// For each part, a corridor on which it gives a wrong answer. None if it cannot affect the part.
  std::array<std::string_view, 2> examples = {};

  bool changes_the_sum() const { return area >= CodeArea::kEndCells; }
};

/// Throws std::invalid_argument if there is none.
const Mistake& mistake_named(std::string_view id);

/// A mistake in one of its forms.
struct MistakeForm {
  const Mistake* mistake;
  int form;
};

/// Mistakes that are made together.
using MistakeSet = std::vector<MistakeForm>;

Rules rules_with(const MistakeSet& set, Part part);

/// Each form of each mistake that has a model and can affect `part`.
std::vector<MistakeForm> mistake_forms(Part part);

/// Each of those alone, and then each pair of them.
std::vector<MistakeSet> mistake_sets(Part part);

}  // namespace clumsy_crucible
