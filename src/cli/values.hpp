// Gives options their types. Each function throws a Failure that says what is allowed.
#pragma once

#include <charconv>
#include <cstdint>
#include <limits>
#include <optional>
#include <string_view>
#include <vector>

#include "cli/arguments.hpp"
#include "clumsy_crucible/route.hpp"
#include "puzzle/part.hpp"

namespace clumsy_crucible::cli {

[[noreturn]] void reject(const Arguments& arguments, const Option& option,
                         std::string_view allowed);

void require(const Arguments& arguments, const Option& option);

/// Plain decimal, and nothing else.
template <class Number>
std::optional<Number> to_number(std::string_view text) {
  Number number{};
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  if (error != std::errc{} || end != text.data() + text.size()) return std::nullopt;
  return number;
}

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

/// Which of the option's choices was given, counted from 0, which is also the default.
int choice_index(const Arguments& arguments, const Option& option);

/// `Choice` lists its values in the order of the option's choices.
template <class Choice>
Choice choice_of(const Arguments& arguments, const Option& option) {
  return static_cast<Choice>(choice_index(arguments, option));
}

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
