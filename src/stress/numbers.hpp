// Finds the numbers among the labels, timings and maps that a solver prints.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "diagnose/model.hpp"

namespace clumsy_crucible {

struct Number {
  /// Nothing for the ways to say "no route": None, inf, -1, the largest integer.
  SolverAnswer value;
  /// The words before it on its line, or in a heading above it, in lower case: "part 1".
  std::string label;
};

/// The whole numbers in `output`, except those in labels ("Day 17") and times ("3 ms").
std::vector<Number> numbers_in(std::string_view output);

/// Whether a label says that the answer to `part` comes next.
bool names_part(std::string label, Part part);

}  // namespace clumsy_crucible
