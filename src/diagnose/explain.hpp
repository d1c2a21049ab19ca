#pragma once

#include <cstdint>
#include <vector>

#include "diagnose/mistakes.hpp"
#include "puzzle/problem.hpp"

namespace clumsy_crucible {

/// "No route" counts as higher than any heat loss.
enum class Verdict : std::uint8_t { kRight, kTooHigh, kTooLow };

/// It does not hold the right answer, so nothing made from it can give that away.
struct Explanation {
  Part part;
  Claim claim;
  Verdict verdict;
  /// Each gives exactly the claim. There are pairs only if no single mistake does.
  std::vector<Diagnosis> matches = {};
  /// Mistakes that might give the claim, with ties broken in some way that we do not model.
  std::vector<const Mistake*> suspects = {};
};

/// A mistake at work on its specimen.
struct Demonstration {
  Grid grid;
  Claim right;
  Claim mistaken;
};

Claim right_answer(const Grid& grid, Part part);

Demonstration demonstrate(const Mistake* mistake, Part part);

/// What each mistake gives, other than solving the other part.
std::vector<Claim> mistaken_answers(const Grid& grid, Part part);

/// Whether a solver that makes these mistakes can answer `claim`.
bool fits(const Diagnosis& diagnosis, const Grid& grid, Part part, Claim claim);

Explanation explain(const Grid& grid, Part part, Claim claim,
                    const OnProgress& on_progress = ignore_progress);

}  // namespace clumsy_crucible
