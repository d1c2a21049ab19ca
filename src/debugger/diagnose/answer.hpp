// A solver's answer: how it is read from text, and how it compares with the right one.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "clumsy_crucible/route.hpp"
#include "solver/puzzle/part.hpp"

namespace clumsy_crucible {

/// What a solver prints: a heat loss, or nothing for "no route".
using SolverAnswer = std::optional<HeatLoss>;

/// "No route" is higher than any heat loss.
constexpr bool is_higher(SolverAnswer a, SolverAnswer b) { return b && (!a || *a > *b); }

enum class Verdict : std::uint8_t { kRight, kTooHigh, kTooLow };

constexpr Verdict verdict_on(SolverAnswer answer, SolverAnswer right) {
  if (answer == right) return Verdict::kRight;
  return is_higher(answer, right) ? Verdict::kTooHigh : Verdict::kTooLow;
}

SolverAnswer right_answer(const Grid& grid, Part part);

/// More than any route loses, if it enters no cell more than once along each axis.
HeatLoss most_heat_loss(const Grid& grid);

/// Nothing unless the whole of `text` is an answer, such as 1,019 or 102.0, or None, -1 or the
/// largest integer.
std::optional<SolverAnswer> to_answer(std::string_view text);

/// The same, but it throws std::invalid_argument, whose message says what is allowed and can follow
/// the words "must be".
SolverAnswer parse_answer(std::string_view text);

}  // namespace clumsy_crucible
