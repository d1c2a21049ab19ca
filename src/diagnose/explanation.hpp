// What is known about a solver. It holds neither the right answer to the user's own grid nor a
// route on it, so nothing that is made from it can give those away.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "diagnose/demonstration.hpp"
#include "diagnose/next_test.hpp"

namespace clumsy_crucible {

/// "No route" counts as higher than any heat loss.
enum class Verdict : std::uint8_t { kRight, kTooHigh, kTooLow };

constexpr Verdict verdict_on(SolverAnswer answer, SolverAnswer right) {
  if (answer == right) return Verdict::kRight;
  return is_higher(answer, right) ? Verdict::kTooHigh : Verdict::kTooLow;
}

struct Cause {
  const Mistake* mistake;
  Demonstration demonstration;
};

/// Why a diagnosis is only suspected.
enum class Doubt : std::uint8_t {
  kDependsOnTies,  ///< It gives about the answer, and the exact number depends on ties.
  kOnlyAPair,      ///< It gives the answer, but so does a single mistake.
  kUnconfirmed,    ///< It gives every answer, but it is not the only one or it was not tested.
  kPartial,        ///< It gives most of the wrong answers. See Shortfall.
};

/// What a partial diagnosis leaves unexplained.
struct Shortfall {
  int wrong_answers;
  int explained;
  /// One grid on which the solver's answer is not the one that the diagnosis gives.
  GridSize size;
  SolverAnswer answer;
};

/// Some mistakes that are made together.
struct Diagnosis {
  /// Their ids, joined by '+'.
  std::string id;
  std::vector<Cause> causes;
  /// For a suspect.
  Doubt doubt = Doubt::kDependsOnTies;
  std::optional<Shortfall> shortfall = std::nullopt;
};

Diagnosis diagnosis_of(const Theory& theory, Part part);

/// A grid that a solver gets wrong. The route begins at the top left.
struct Counterexample {
  Grid grid;
  SolverAnswer answer;
  Route right;
};

struct Explanation {
  Part part;
  /// These two are about the first observation.
  SolverAnswer answer;
  Verdict verdict;
  int observations = 1;

  /// The smallest sets of mistakes that give every answer.
  std::vector<Diagnosis> matches = {};
  /// There is one match, and it has predicted the answers on grids that were chosen to test it.
  bool is_confirmed = false;
  std::vector<Diagnosis> suspects = {};
  /// Nothing when the cause is confirmed, or when more grids would not help.
  std::optional<Test> next_test = std::nullopt;
  /// The smallest grid with a wrong answer, other than the first.
  std::optional<Counterexample> counterexample = std::nullopt;

  /// The only grid is so small that many mistakes give the same answer.
  bool may_be_chance = false;
  /// The grid is so large that only single mistakes in the rules were tried.
  bool tried_fewer = false;
  /// The answer is more than the heat of all the cells, as a stand-in for infinity would be.
  bool is_beyond_any_route = false;
};

}  // namespace clumsy_crucible
