#include "stress/numbers.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <charconv>
#include <cstdint>
#include <limits>
#include <utility>

#include "parse/text.hpp"

namespace clumsy_crucible {
namespace {

using namespace std::string_view_literals;

constexpr std::array kNumberedThings{"part"sv, "day"sv, "star"sv, "task"sv};
constexpr std::array kWordsForNoRoute{"none"sv,      "inf"sv,        "infinity"sv,
                                      "null"sv,      "nil"sv,        "nothing"sv,
                                      "undefined"sv, "impossible"sv, "unreachable"sv};
constexpr std::array kWordsAfterNo{"route"sv, "path"sv, "solution"sv};
constexpr std::array kTimeUnits{
    "s"sv,  "sec"sv, "secs"sv,         "second"sv,       "seconds"sv,    "ms"sv,
    "us"sv, "ns"sv,  "milliseconds"sv, "microseconds"sv, "nanoseconds"sv};

bool is_among(const auto& words, std::string_view word) {
  return std::ranges::count(words, word) > 0;
}

/// The comma in "1,263". With more digits before it, it may separate two answers.
bool separates_thousands(std::string_view line, std::size_t at) {
  const auto is_digit_at = [&](std::size_t i) { return i < line.size() && is_digit(line[i]); };
  return line[at] == ',' && is_digit_at(at - 1) && line[at - 1] != '0' && !is_digit_at(at - 2) &&
         is_digit_at(at + 1) && is_digit_at(at + 2) && is_digit_at(at + 3) && !is_digit_at(at + 4);
}

/// Whether the first character of `rest` belongs to `word`. A sign or a point does, inside a
/// number.
bool continues_word(std::string_view word, std::string_view rest) {
  const char c = rest.front();
  if (is_digit(c) || is_letter(c) || c == '_') return true;
  if (rest.size() < 2 || !is_digit(rest[1])) return false;
  if (word.empty()) return c == '-';
  return (c == '+' && word.back() == 'e') || (c == '.' && is_digit(word.back()));
}

/// Splits a line into words and numbers in lower case, without punctuation or terminal escapes.
std::vector<std::string> words_of(std::string_view line) {
  std::vector<std::string> words(1);
  for (std::size_t i = 0; i < line.size(); ++i) {
    const char c = line[i];
    const std::string& word = words.back();
    const bool is_micro =
        line.substr(i).starts_with("\u00b5") || line.substr(i).starts_with("\u03bc");
    if (separates_thousands(line, i)) continue;
    if (continues_word(word, line.substr(i))) {
      words.back() += is_letter(c) ? static_cast<char>(c | ' ') : c;
    } else if (is_micro) {
      words.back() += 'u';
      ++i;
    } else {
      if (!word.empty()) words.emplace_back();
      if (c != '\x1b') continue;
      while (i + 1 < line.size() && !is_letter(line[i])) ++i;
    }
  }
  if (words.back().empty()) words.pop_back();
  return words;
}

/// "102", and also "102.0" and JavaScript's "102n".
bool is_whole_number(std::string_view word) {
  const std::size_t end = std::min(word.find_first_not_of("-0123456789"), word.size());
  const std::string_view rest = word.substr(end);
  return end > 0 && (rest == "n" || rest.find_first_not_of(".0") == std::string_view::npos);
}

/// A large power of two or of ten, or one less. A row of the grid is a large number too.
bool stands_for_infinity(std::uint64_t number) {
  if (number < 999'999) return false;
  if (std::has_single_bit(number) || (number & (number + 1)) == 0) return true;
  number += number % 2;
  while (number % 10 == 0) number /= 10;
  return number == 1;
}

SolverAnswer value_of(std::string_view word) {
  constexpr std::uint64_t kHuge = 1'234'567'890'123;
  std::uint64_t number = kHuge;
  std::from_chars(word.data(), word.data() + word.size(), number);
  if (word.starts_with('-') || stands_for_infinity(number)) return std::nullopt;
  return static_cast<HeatLoss>(std::min(number, kHuge));
}

/// Returns the words after the line's last number.
std::string add_numbers(std::string_view line, std::string label, std::vector<Number>& numbers) {
  const std::vector<std::string> words = words_of(line);
  for (std::size_t i = 0; i < words.size(); ++i) {
    const std::string& word = words[i];
    const std::string_view next = i + 1 < words.size() ? words[i + 1] : ""sv;
    const bool is_numeric = is_digit(word.front()) || word.front() == '-';
    const bool is_ordinal = i > 0 && is_among(kNumberedThings, words[i - 1]) &&
                            (word == "1" || word == "2" || word == "17");
    const bool is_huge_float = is_numeric && word.find("e+") != std::string::npos;
    if (is_numeric && is_among(kTimeUnits, next)) {
      ++i;
    } else if (is_whole_number(word) && !is_ordinal) {
      numbers.push_back({value_of(word), std::exchange(label, "")});
    } else if (is_among(kWordsForNoRoute, word) || is_huge_float ||
               (word == "no" && is_among(kWordsAfterNo, next))) {
      numbers.push_back({std::nullopt, std::exchange(label, "")});
    } else if (!is_numeric || is_ordinal) {
      label.append(label.empty() ? "" : " ").append(word);
    }
  }
  return label;
}

}  // namespace

bool names_part(std::string label, Part part) {
  std::erase_if(label, [](char c) { return c == ' ' || c == '_'; });
  for (const std::string_view filler : {"is", "answer", "solution", "result"}) {
    if (label.ends_with(filler)) label.resize(label.size() - filler.size());
  }
  const std::array names = part == Part::kOne ? std::array{"part1", "partone", "parta", "p1"}
                                              : std::array{"part2", "parttwo", "partb", "p2"};
  return std::ranges::any_of(names, [&](const char* name) { return label.ends_with(name); });
}

std::vector<Number> numbers_in(std::string_view output) {
  std::vector<Number> numbers;
  for (std::string heading; !output.empty();) {
    heading = add_numbers(take_line(output), heading, numbers);
    if (!names_part(heading, Part::kOne) && !names_part(heading, Part::kTwo)) heading.clear();
  }
  return numbers;
}

}  // namespace clumsy_crucible
