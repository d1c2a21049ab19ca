// A diagnosis in words. The single sentences have no line breaks, and suit any front end.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "diagnose/explanation.hpp"

namespace clumsy_crucible {

/// "102", or "no route".
std::string to_string(SolverAnswer answer);

/// "13x13".
std::string to_string(GridSize size);

/// "right", "too-high" or "too-low".
std::string_view id_of(Verdict verdict);

/// "262 is too high for part 2."
std::string verdict_of(const Explanation& explanation);

/// How much is known about the cause. The matches follow it.
std::string certainty_of(const Explanation& explanation);

inline constexpr std::string_view kWhySuspected =
    "Only suspected. The answer can be about this much too high, but the exact number depends on "
    "how your queue breaks ties.";

/// Warnings about the evidence.
std::vector<std::string> notes_on(const Explanation& explanation);

/// What it means if the solver prints this answer for the next test.
std::string meaning_of(const Meaning& meaning);

/// For a terminal: the verdict, the causes, and what to do next.
std::string to_text(const Explanation& explanation);

}  // namespace clumsy_crucible
