#include "stress/numbers.hpp"

#include <algorithm>
#include <array>
#include <cctype>
#include <charconv>
#include <limits>
#include <utility>

#include "diagnose/explain.hpp"
#include "parse/text.hpp"

namespace clumsy_crucible {
namespace {

using namespace std::string_view_literals;

constexpr std::array kNumberedThings{"part"sv, "day"sv, "star"sv, "task"sv};
constexpr std::array kWordsForNoRoute{"none"sv, "inf"sv,     "infinity"sv, "null"sv,
                                      "nil"sv,  "nothing"sv, "undefined"sv};
constexpr std::array kTimeUnits{
    "s"sv,  "sec"sv, "secs"sv,         "second"sv,       "seconds"sv,    "ms"sv,
    "us"sv, "ns"sv,  "milliseconds"sv, "microseconds"sv, "nanoseconds"sv};

bool is_among(const auto& words, std::string_view word) {
  return std::ranges::count(words, word) > 0;
}

/// Splits a line into words and numbers in lower case, without punctuation or terminal escapes.
std::vector<std::string> words_of(std::string_view line) {
  std::vector<std::string> words(1);
  for (std::size_t i = 0; i < line.size(); ++i) {
    const char c = line[i];
    const std::string& word = words.back();
    const bool digit_follows = i + 1 < line.size() && is_digit(line[i + 1]);
    const bool is_sign = c == '-' && digit_follows && word.empty();
    const bool is_point = c == '.' && digit_follows && !word.empty() && is_digit(word.back());
    const bool is_micro =
        line.substr(i).starts_with("\u00b5") || line.substr(i).starts_with("\u03bc");
    if (is_digit(c) || is_letter(c) || c == '_' || is_sign || is_point) {
      words.back() += static_cast<char>(std::tolower(c));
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

/// "102", and "102.0" too.
bool is_whole_number(std::string_view word) {
  const std::size_t end = std::min(word.find_first_not_of("-0123456789"), word.size());
  return end > 0 && word.find_first_not_of(".0", end) == std::string_view::npos;
}

Claim value_of(std::string_view word) {
  int value = -1;  // It stays so for a word, and for a number too large for any of our grids.
  std::from_chars(word.data(), word.data() + word.size(), value);
  return value < 0 || value == std::numeric_limits<int>::max() ? std::nullopt : Claim(value);
}

void add_numbers(std::string_view line, std::vector<Number>& numbers) {
  const std::vector<std::string> words = words_of(line);
  std::string label;
  for (std::size_t i = 0; i < words.size(); ++i) {
    const std::string& word = words[i];
    const bool is_numeric = is_digit(word.front()) || word.front() == '-';
    const bool is_ordinal = i > 0 && is_among(kNumberedThings, words[i - 1]) &&
                            (word == "1" || word == "2" || word == "17");
    if (is_numeric && i + 1 < words.size() && is_among(kTimeUnits, words[i + 1])) {
      ++i;
    } else if ((is_whole_number(word) && !is_ordinal) || is_among(kWordsForNoRoute, word)) {
      numbers.push_back({value_of(word), std::exchange(label, "")});
    } else if (!is_numeric || is_ordinal) {
      label.append(label.empty() ? "" : " ").append(word);
    }
  }
}

bool names_part(const Number& number_printed, Part part) {
  std::string label = number_printed.label;
  std::erase_if(label, [](char c) { return c == ' ' || c == '_'; });
  const std::array names = part == Part::kOne ? std::array{"part1", "partone", "parta", "p1"}
                                              : std::array{"part2", "parttwo", "partb", "p2"};
  return std::ranges::any_of(names, [&](const char* name) { return label.ends_with(name); }) ||
         label.find(names.front()) != std::string::npos;
}

/// Counts among the numbers with the same label, from the nearer end, since debugging output grows
/// with the grid.
Pick pick_of(const std::vector<Number>& numbers, std::vector<Number>::const_iterator chosen,
             Pick::Reason reason) {
  const auto count = [&](auto first, auto last) {
    return static_cast<int>(std::ranges::count(first, last, chosen->label, &Number::label));
  };
  const int from_start = count(numbers.begin(), chosen + 1);
  const int from_end = count(chosen, numbers.end());
  return {from_start < from_end ? from_start : -from_end, chosen->label, reason};
}

}  // namespace

std::vector<Number> numbers_in(std::string_view output) {
  std::vector<Number> numbers;
  while (!output.empty()) add_numbers(take_line(output), numbers);
  return numbers;
}

const Number* Pick::among(const std::vector<Number>& numbers) const {
  std::vector<const Number*> counted;
  for (const Number& number : numbers) {
    if (!label || number.label == *label) counted.push_back(&number);
  }
  const std::ptrdiff_t index = position > 0 ? position - 1 : std::ssize(counted) + position;
  return index >= 0 && index < std::ssize(counted) ? counted[index] : nullptr;
}

Pick learn_pick(const std::vector<Number>& numbers, const Grid& example, Part part) {
  const auto last_that = [&](const auto& test, Pick::Reason reason) -> std::optional<Pick> {
    const auto found = std::find_if(numbers.rbegin(), numbers.rend(), test);
    if (found == numbers.rend()) return std::nullopt;
    return pick_of(numbers, found.base() - 1, reason);
  };
  const Claim right = right_answer(example, part);
  const auto is_right = [&](const Number& number) {
    return number.value == right && !names_part(number, other(part));
  };
  const auto is_labelled = [&](const Number& number) { return names_part(number, part); };
  const std::vector<Claim> mistaken = mistaken_answers(example, part);
  const auto is_mistaken = [&](const Number& number) {
    return std::ranges::count(mistaken, number.value) > 0;
  };
  if (const auto pick = last_that(is_right, Pick::Reason::kRightOnExample)) return *pick;
  if (const auto pick = last_that(is_labelled, Pick::Reason::kLabel)) return *pick;
  if (const auto pick = last_that(is_mistaken, Pick::Reason::kKnownMistake)) return *pick;
  return {};
}

}  // namespace clumsy_crucible
