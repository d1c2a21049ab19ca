#pragma once

#include "diagnose/model.hpp"

namespace clumsy_crucible {

/// The least heat loss from corner to corner under `rules`: what any sound method answers.
SolverAnswer least_under(const Rules& rules, const Grid& grid);

}  // namespace clumsy_crucible
