// The mistakes that we have seen in public solvers, and in their owners' write-ups.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

#include "debugger/diagnose/rules.hpp"

namespace clumsy_crucible {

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
  /// Empty for a slip that `explain` does not try, because it would match too often by chance.
  std::string_view id;
  std::string_view summary;
  /// Where to look in the code.
  std::string_view advice;
  CodeArea area = CodeArea::kSearch;

  // A mistake in the search has no model: what it gives depends on the rest of the program.

  /// How many forms it takes. Form 0 is the most common.
  int forms = 0;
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

/// Each form of each mistake that has a model and can affect `part`, and then each pair of those.
std::vector<MistakeSet> mistake_sets(Part part);

}  // namespace clumsy_crucible
