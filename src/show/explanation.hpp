#pragma once

#include <string>

#include "diagnose/explain.hpp"

namespace clumsy_crucible {

/// A pair is its two ids joined by '+'.
std::string id_of(const Diagnosis& diagnosis);

/// "102", or "no route".
std::string to_string(Claim claim);

enum class Specimens : std::uint8_t { kShown, kLeftOut };

/// The mistakes that match or are suspected, each with its advice.
std::string causes_of(const Explanation& explanation, Specimens specimens);

/// The verdict, the causes with a grid to try for each, and what to do next.
std::string to_text(const Explanation& explanation);

}  // namespace clumsy_crucible
