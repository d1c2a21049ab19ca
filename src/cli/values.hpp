// Gives options their types. Each function throws a Failure that says what is allowed.
#pragma once

#include <cstdint>
#include <initializer_list>
#include <limits>
#include <optional>
#include <stdexcept>
#include <string_view>
#include <vector>

#include "cli/arguments.hpp"
#include "clumsy_crucible/route.hpp"
#include "parse/text.hpp"
#include "puzzle/part.hpp"

namespace clumsy_crucible::cli {

[[noreturn]] void reject(const Arguments& arguments, const Option& option,
                         std::string_view allowed);

void require(const Arguments& arguments, const Option& option);

/// A number from `least` up, if the option was given.
template <class Number>
std::optional<Number> number_of(const Arguments& arguments, const Option& option, Number least) {
  if (!arguments.has(option)) return std::nullopt;
  const std::optional<Number> number = to_number<Number>(arguments[option]);
  if (!number || *number < least) {
    reject(arguments, option,
           "a whole number from " + std::to_string(least) + " to " +
               std::to_string(std::numeric_limits<Number>::max()));
  }
  return number;
}

/// The word given for an option such as "a|b|c". The default is the first.
std::string_view chosen_word(const Arguments& arguments, const Option& option);

template <class Value>
struct Choice {
  std::string_view word;
  Value value;
};

/// What the chosen word means. `choices` must have every word that the option allows.
template <class Value>
Value choice_of(const Arguments& arguments, const Option& option,
                std::initializer_list<Choice<Value>> choices) {
  const std::string_view word = chosen_word(arguments, option);
  for (const Choice<Value>& choice : choices) {
    if (choice.word == word) return choice.value;
  }
  throw std::logic_error(std::string(option.name) + " has a choice with no meaning");
}

enum class Format : std::uint8_t { kText, kMap, kJson, kSvg };

/// Each command has its own --format option, which allows some of the formats.
Format format_of(const Arguments& arguments, const Option& option);

std::optional<Part> part_of(const Arguments& arguments);
Part required_part(const Arguments& arguments);

/// What --part, --min-run and --max-run ask for: both parts when none is given.
std::vector<Crucible> crucibles_of(const Arguments& arguments);

/// --from and --to, which can be read before the grid but checked only after it.
class TripOptions {
 public:
  explicit TripOptions(const Arguments& arguments);
  Trip on(const Grid& grid) const;

 private:
  const Arguments& arguments_;
  std::optional<Cell> from_;
  std::optional<Cell> to_;
};

}  // namespace clumsy_crucible::cli
