#pragma once

#include "debugger/stress/result.hpp"

namespace clumsy_crucible {

/// Keeps only the few lines of each stream that are worth showing: those around its error message,
/// or else the last ones. Each ends in a newline, and a long one is cut.
Outcome excerpt_of(Outcome outcome);

}  // namespace clumsy_crucible
