// A diagnosis in words. The single sentences have no line breaks, and suit any front end.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "debugger/diagnose/explanation.hpp"
#include "debugger/diagnose/test_grids.hpp"

namespace clumsy_crucible {

/// "102", or "no route".
std::string to_string(SolverAnswer answer);

/// "13x13".
std::string to_string(GridSize size);

/// "right", "too-high" or "too-low".
std::string_view id_of(Verdict verdict);

/// "right", "too high" or "too low".
std::string in_words(Verdict verdict);

/// "262 is too high for part 2."
std::string verdict_of(const Explanation& explanation);

/// How much is known about the cause. The matches follow it.
std::string certainty_of(const Explanation& explanation);

/// What the mistake is, and where to look.
std::string advice_of(const Mistake& mistake);

/// Warnings about the evidence.
std::vector<std::string> notes_on(const Explanation& explanation);

/// For a terminal: the verdict, the causes, and what to do next.
std::string to_text(const Explanation& explanation);

}  // namespace clumsy_crucible
