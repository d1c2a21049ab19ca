// Holds one theory against all of the solver's answers.
#pragma once

#include <set>
#include <span>
#include <vector>

#include "diagnose/evidence.hpp"

namespace clumsy_crucible {

/// One number can match by chance, and so can a fixed error such as +1. Three errors do not.
inline constexpr std::size_t kErrorsForProof = 3;

struct Fit {
  const Theory* theory;
  /// The wrong answers that it gives exactly.
  std::vector<const Evidence*> hits = {};
  /// The answers, right or wrong, that it cannot give.
  std::vector<Evidence*> misses = {};
  /// The tie orders that give every answer. With none, the solver has an order that we do not know.
  TieOrders tie_orders = {};
  bool has_answer_in_range = false;

  bool is_possible() const { return misses.empty(); }
  bool is_supported() const { return misses.empty() && !hits.empty(); }
  /// By how much the hits are too high.
  std::set<SolverAnswer> errors() const;
};

/// It gives up once the theory is clearly wrong, so `evidence` should begin with wrong answers on
/// small grids.
Fit fit_of(const Theory& theory, std::span<Evidence* const> evidence);

}  // namespace clumsy_crucible
