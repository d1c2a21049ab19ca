// Finds the answer among the labels, timings and other answers that a solver prints.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "diagnose/rules.hpp"

namespace clumsy_crucible {

struct Number {
  /// Nothing for the ways to say "no route": None, inf, -1, the largest integer.
  Claim value;
  /// The words before it on its line, in lower case: "part 1".
  std::string label;
};

/// The whole numbers in `output`, but for those in labels such as "Day 17" and times such as "3
/// ms".
std::vector<Number> numbers_in(std::string_view output);

/// Which of a solver's numbers is its answer.
struct Pick {
  enum class Reason : std::uint8_t { kAsked, kRightOnExample, kLabel, kKnownMistake, kLast };

  /// From 1 for the first number, or from -1 for the last.
  int position = -1;
  /// When given, only numbers with this label are counted.
  std::optional<std::string> label = std::nullopt;
  Reason reason = Reason::kLast;

  /// Null if the solver printed no such number.
  const Number* among(const std::vector<Number>& numbers) const;
};

/// Chooses from what the solver printed for `example`.
Pick learn_pick(const std::vector<Number>& numbers, const Grid& example, Part part);

}  // namespace clumsy_crucible
