#pragma once

#include "diagnose/rules.hpp"

namespace clumsy_crucible {

/// An explanation solves a grid up to a hundred times, with no sweep. Heat losses fit an int.
inline constexpr std::size_t kMostModelledCells = 4'000'000;

/// What a typical solver that follows `rules` answers, from corner to corner.
Claim model_answer(const Grid& grid, const Rules& rules);

/// Whether that is `claim`. It stops once the heat loss has passed the claim.
bool model_gives(const Grid& grid, const Rules& rules, Claim claim);

}  // namespace clumsy_crucible
