#include "debugger/check/numbers.hpp"

#include <algorithm>

#include "solver/parse/text.hpp"

namespace clumsy_crucible {
namespace {

/// A zero byte past the end of `text`.
char character_at(std::string_view text, std::size_t index) {
  return index < text.size() ? text[index] : '\0';
}

std::size_t end_of_digits(std::string_view text, std::size_t index) {
  while (is_digit(character_at(text, index))) ++index;
  return index;
}

/// Where the exponent at `index` ends, or `index` if there is none. "2e3s" is two moves.
std::size_t end_of_exponent(std::string_view text, std::size_t index) {
  if (character_at(text, index) != 'e' && character_at(text, index) != 'E') return index;
  const char sign = character_at(text, index + 1);
  const std::size_t digits = index + (sign == '+' || sign == '-' ? 2 : 1);
  const std::size_t end = end_of_digits(text, digits);
  return end > digits && !is_letter(character_at(text, end)) ? end : index;
}

}  // namespace

std::optional<PrintedNumber> next_number(std::string_view text, std::size_t from) {
  std::size_t begin = from;
  std::size_t after_colour = 0;
  while (begin < text.size() && !is_digit(text[begin])) {
    const std::size_t colour = text[begin] == '\x1b' ? leading_escape(text.substr(begin)) : 0;
    begin += std::max<std::size_t>(colour, 1);
    if (colour > 0) after_colour = begin;
  }
  if (begin >= text.size()) return std::nullopt;

  const auto continues_word = [&](std::size_t index) {
    return index > after_colour && (is_letter(text[index - 1]) || is_digit(text[index - 1]));
  };
  const std::size_t whole_end = end_of_digits(text, begin);
  if (begin > from && text[begin - 1] == '-' && !continues_word(begin - 1)) --begin;

  std::size_t end = whole_end;
  if (character_at(text, end) == '.' && is_digit(character_at(text, end + 1))) {
    end = end_of_digits(text, end + 1);
  }
  if (!continues_word(begin)) end = end_of_exponent(text, end);

  PrintedNumber number{text.substr(begin, end - begin), begin, std::nullopt};
  if (text.substr(whole_end, end - whole_end).find_first_not_of(".0") == kNowhere) {
    number.value = to_number<std::int64_t>(text.substr(begin, whole_end - begin));
  }
  return number;
}

}  // namespace clumsy_crucible
