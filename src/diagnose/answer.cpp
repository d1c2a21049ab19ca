#include "diagnose/answer.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <limits>
#include <stdexcept>
#include <string>

#include "parse/text.hpp"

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
  if (number > std::numeric_limits<HeatLoss>::max()) return true;
  number += number % 2;
  if ((number & (number - 1)) == 0) return true;
  while (number % 10 == 0) number /= 10;
  return number == 1;
}

/// Removes digits from the front of `text`, and any commas between their thousands.
std::string take_digits(std::string_view& text) {
  const auto count_digits = [](std::string_view rest) {
    return std::min(rest.find_first_not_of("0123456789"), rest.size());
  };
  std::string digits(take_characters(text, count_digits(text)));
  if (digits.empty() || digits.size() > 3) return digits;
  while (text.starts_with(',') && count_digits(text.substr(1)) == 3) {
    digits += take_characters(text, 4).substr(1);
  }
  return digits;
}

}  // namespace

std::optional<SolverAnswer> to_answer(std::string_view text) {
  constexpr SolverAnswer kNoRoute;
  if (says_no_route(text)) return {kNoRoute};
  const bool is_negative = text.starts_with('-');
  if (is_negative) text.remove_prefix(1);
  const std::string digits = take_digits(text);
  if (digits.empty()) return std::nullopt;

  if (const std::size_t e = text.find_first_of("eE"); e != kNowhere) {  // 1e9, 1.797e+308
    const bool is_float = text.find_first_not_of(".0123456789") == e;
    text.remove_prefix(e + (text.substr(e + 1).starts_with('+') ? 2 : 1));
    if (is_float && to_number<int>(text) >= 5) return {kNoRoute};
    return std::nullopt;
  }
  if (text != "n" && text.find_first_not_of(".0") != kNowhere) return std::nullopt;  // 102n, 102.0
  const std::optional number = to_number<std::uint64_t>(digits);
  if (is_negative || !number || stands_for_infinity(*number)) return {kNoRoute};
  return {static_cast<HeatLoss>(*number)};
}

SolverAnswer parse_answer(std::string_view text) {
  if (const std::optional<SolverAnswer> answer = to_answer(trimmed(text))) return *answer;
  throw std::invalid_argument("a whole number from 0 up, or none or -1 for no route");
}

}  // namespace clumsy_crucible
