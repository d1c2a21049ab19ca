// What every reader of text shares: characters, numbers, white space, positions and refusals.
#pragma once

#include <charconv>
#include <concepts>
#include <optional>
#include <string>
#include <string_view>

#include "clumsy_crucible/parse.hpp"

namespace clumsy_crucible {

inline constexpr std::size_t kNowhere = std::string_view::npos;

constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }
constexpr bool is_lower_case(char c) { return c >= 'a' && c <= 'z'; }
constexpr bool is_letter(char c) { return is_lower_case(c) || (c >= 'A' && c <= 'Z'); }

/// `prefix` must be in lower case.
constexpr bool starts_with_any_case(std::string_view text, std::string_view prefix) {
  for (std::size_t i = 0; i < prefix.size(); ++i) {
    if (i == text.size() || (is_letter(text[i]) ? text[i] | 0x20 : text[i]) != prefix[i])
      return false;
  }
  return true;
}

/// `text` with every `old` in it replaced. `old` must not be empty.
std::string replaced(std::string_view text, std::string_view old, std::string_view fresh);

/// Whether `word`, in any case, is among `names`, which are in lower case, with spaces between.
bool is_one_of(std::string_view word, std::string_view names);

/// Removes one UTF-8 character from the front of `text`, which must not be empty. If none begins
/// there, it removes one byte and returns nothing.
std::optional<char32_t> take_character(std::string_view& text);

/// Removes up to `count` characters from the front of `text`, and returns them.
std::string_view take_characters(std::string_view& text, std::size_t count);

/// Removes a decimal integer from the front of `text`. If there is none, it removes nothing. If it
/// does not fit, it is removed but not returned.
template <std::integral Number>
std::optional<Number> take_number(std::string_view& text) {
  Number number{};
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  text.remove_prefix(end - text.data());
  return error == std::errc{} ? std::optional(number) : std::nullopt;
}

/// The decimal integer that is the whole of `text`.
template <std::integral Number>
std::optional<Number> to_number(std::string_view text) {
  const std::optional<Number> number = take_number<Number>(text);
  return text.empty() ? number : std::nullopt;
}

/// How many bytes the terminal escape sequence at the front of `text` has, or 0.
std::size_t leading_escape(std::string_view text);

/// How many bytes the white space character at the front of `text` has, or 0. Line ends are not
/// white space. A byte-order mark and a no-break space are.
std::size_t leading_space(std::string_view text);

/// Removes white space from both ends.
std::string_view trimmed(std::string_view text);

/// Removes the first line from `text` and returns it. A line ends in LF, CRLF or CR.
std::string_view take_line(std::string_view& text);

/// Where `part`, a view into `text`, begins.
TextPosition position_in(std::string_view text, std::string_view part);

/// Names the first character of `text` in a way that is safe to print.
std::string describe_character(std::string_view text);

/// Throws a ParseError if `bytes` is UTF-16, binary, or what Git keeps in place of a file.
void require_text(std::string_view bytes);

}  // namespace clumsy_crucible
