#pragma once

#include <array>
#include <cstdint>

#include <string_view>
#include <vector>

#include "diagnose/rules.hpp"

namespace clumsy_crucible {

/// A square of 9s with a corridor of 1s, given as moves from the top left, on which a mistake gives
/// a wrong answer. Like a real input, it has a route for both parts.
struct Specimen {
  int side = 0;
  std::string_view corridor;
};

Grid to_grid(const Specimen& specimen);

/// The rule that a mistake changes. Two mistakes of one topic are never made together.
enum class Topic : std::uint8_t {
  kFirstDirection,
  kFirstRun,
  kLastRun,
  kTurns,
  kMaxRun,
  kMinRun,
  kStartCell,
  kHeat,
  kVisitedSet,
  kPart,
};

struct Mistake {
  std::string_view id;
  Topic topic;
  void (*change)(Rules&);
  /// For each part. One with no side means that the mistake cannot affect the part.
  std::array<Specimen, 2> specimens;
  /// What it is, and what to look for in the code.
  std::string_view advice;

  const Specimen& specimen(Part part) const { return specimens[number(part) - 1]; }
};

/// One mistake, or two made together.
using Diagnosis = std::vector<const Mistake*>;

/// The mistakes that can change the answer to `part`.
std::vector<const Mistake*> mistakes_of(Part part);

/// The rules of a solver that makes all of `mistakes`: one set for each way of breaking ties, when
/// that matters.
std::vector<Rules> rules_with(const Diagnosis& mistakes, Part part);

}  // namespace clumsy_crucible
