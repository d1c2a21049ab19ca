#include "debugger/diagnose/answer.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdlib>
#include <numeric>
#include <stdexcept>
#include <string>

#include "clumsy_crucible/solve.hpp"
#include "debugger/check/numbers.hpp"
#include "solver/parse/text.hpp"

namespace clumsy_crucible {
namespace {

bool says_no_route(std::string_view text) {
  constexpr std::array<std::string_view, 13> kPhrases{
      "none",      "inf",        "+inf",        "infinity", "null",    "nil",        "nothing",
      "undefined", "impossible", "unreachable", "no route", "no path", "no solution"};
  return std::any_of(kPhrases.begin(), kPhrases.end(), [&](std::string_view phrase) {
    if (!starts_with_any_case(text, phrase)) return false;
    const std::string_view rest = text.substr(phrase.size());
    return rest.empty() || (phrase.starts_with("no ") && starts_with_any_case(rest, " found"));
  });
}

/// A power of two or of ten, or one less, that is more than any heat loss.
bool stands_for_infinity(std::uint64_t number) {
  if (number < 99'999'999) return false;
  number += number % 2;
  if ((number & (number - 1)) == 0) return true;
  while (number % 10 == 0) number /= 10;
  return number == 1;
}

/// Takes out the commas of 1,019, and the n of JavaScript's 102n.
std::string without_decoration(std::string_view text) {
  std::string plain(text.ends_with('n') ? text.substr(0, text.size() - 1) : text);
  for (std::size_t end = std::min(plain.find('.'), plain.size()); end > 4 && plain[end - 4] == ',';)
    plain.erase(end -= 4, 1);
  return plain;
}

}  // namespace

SolverAnswer right_answer(const Grid& grid, Part part) {
  return least_heat_loss(grid, crucible_of(part), corner_to_corner(grid));
}

HeatLoss most_heat_loss(const Grid& grid) {
  return 2 * std::accumulate(grid.digits().begin(), grid.digits().end(), HeatLoss{0});
}

std::optional<SolverAnswer> to_answer(std::string_view text) {
  constexpr SolverAnswer kNoRoute;
  if (says_no_route(text)) return {kNoRoute};
  const std::string plain = without_decoration(text);
  const std::optional<PrintedNumber> number = next_number(plain);
  if (!number || number->text != plain) return std::nullopt;
  if (number->value) {
    const bool is_heat_loss = !number->is_negative() && !stands_for_infinity(*number->value);
    return {is_heat_loss ? number->value : kNoRoute};
  }
  // Such as 1e9, or more digits than an integer holds.
  if (std::strtod(plain.c_str(), nullptr) >= 1e5) return {kNoRoute};
  return std::nullopt;
}

SolverAnswer parse_answer(std::string_view text) {
  if (const std::optional<SolverAnswer> answer = to_answer(trimmed(text))) return *answer;
  throw std::invalid_argument("a whole number from 0 up, or none or -1 for no route");
}

}  // namespace clumsy_crucible
