#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

#include "diagnose/model.hpp"

namespace clumsy_crucible {

/// The part of a solver's code that a mistake is in. Two mistakes are never in the same one.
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
  // From here on, a mistake is in the method of the search, and not in the rules.
  kVisitedKey,
  kMarking,
  kGoalTest,
  kPriority,
};

/// A square of 9s with a corridor of 1s, on which a mistake gives a wrong answer.
struct Specimen {
  int side = 0;
  /// From the top left: "R4 D4" is four cells right and four down.
  std::string_view corridor;
};

struct Mistake {
  std::string_view id;
  CodeArea area;
  /// How many forms it takes. Form 0 is the most common.
  int forms;
  void (*make)(Model&, int form);
  /// For each part. A mistake in the rules that has none cannot affect that part.
  std::array<Specimen, 2> specimens;
  /// What it is, and what to look for in the code. One paragraph, with no line breaks.
  std::string_view advice;

  bool is_in_method() const { return area >= CodeArea::kVisitedKey; }
  const Specimen& specimen(Part part) const { return specimens[number(part) - 1]; }
};

/// Null if there is none.
const Mistake* mistake_named(std::string_view id);

/// The mistakes that can change the answer to `part`.
std::vector<const Mistake*> mistakes_of(Part part);

}  // namespace clumsy_crucible
