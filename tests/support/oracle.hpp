// The rules, written a second time with nothing from src/ but the types.
#pragma once

#include <optional>

#include "solver/puzzle/problem.hpp"

namespace clumsy_crucible::test {

/// Tries every run from every cell, again and again, until nothing improves.
std::optional<HeatLoss> brute_force(const Problem& problem);

/// The heat that `moves` lose, or nothing if they break a rule.
std::optional<HeatLoss> replay(const Problem& problem, const std::vector<Direction>& moves);

}  // namespace clumsy_crucible::test
