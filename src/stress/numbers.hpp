// Finds the numbers among the labels, timings and maps that a solver prints.
#pragma once

#include <compare>
#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <tuple>
#include <vector>

#include "diagnose/answer.hpp"

namespace clumsy_crucible {

enum class OutputStream : std::uint8_t { kErrors, kOutput };

/// How plainly a solver offers a number as its result.
enum class Prominence : std::uint8_t {
  kAmongOthers,
  kApart,  ///< No other number is on its line, or no line with numbers follows.
  kBare,   ///< Nothing else is on its line.
  kNamed,  ///< It follows "Part 2:" or "Answer:".
};

struct Number {
  SolverAnswer value;
  /// The words before it on its line, or in a heading above it, in lower case: "part 1".
  std::string label;
  /// The punctuation before it, with ^ and $ for the ends of the line.
  std::string setting;
  Prominence prominence = Prominence::kAmongOthers;
  /// Among the numbers on its stream, from 1.
  int place = 0;
  /// The part that its label names.
  std::optional<Part> part = std::nullopt;
  /// It is only a piece of the grid, which the solver has drawn.
  bool is_from_map = false;
};

/// Whether a person may have chosen it to stand for infinity, as with 0, 255, 999 and 1500.
constexpr bool is_round(HeatLoss number) {
  return (number + number % 2) % 50 == 0 || (number + number % 2) % 128 == 0;
}

/// One way to find the answer in what a solver prints.
struct Pick {
  /// A position for solvers that print several candidates, and leave the choice to their owner.
  static constexpr int kLeast = 0;

  /// The numbers that are counted: all on one stream, or those with one label and perhaps one
  /// setting.
  struct Series {
    OutputStream stream = OutputStream::kOutput;
    std::optional<std::string> label = std::nullopt;
    std::optional<std::string> setting = std::nullopt;

    // Apple's standard library has no <=> for an optional.
    friend bool operator==(const Series&, const Series&) = default;
    friend bool operator<(const Series& a, const Series& b) {
      return std::tie(a.stream, a.label, a.setting) < std::tie(b.stream, b.label, b.setting);
    }
  };

  /// From 1 for the first number, or from -1 for the last.
  int position = -1;
  Series series = {};
};

/// The whole numbers of one run, except those in labels ("Day 17") and times ("3 ms").
class Printed {
 public:
  Printed() = default;
  Printed(std::string_view output, std::string_view errors, std::string_view grid = {});

  /// Null if the solver printed no such number.
  const Number* find(const Pick& pick) const;

  /// Debugging output grows with the grid, so these count only a little way from either end.
  std::vector<Pick> picks() const;

  const std::vector<Number>& on(OutputStream stream) const {
    return stream == OutputStream::kOutput ? output_ : errors_;
  }

 private:
  std::vector<Number> output_;
  std::vector<Number> errors_;
  std::map<Pick::Series, std::vector<std::size_t>> series_;
};

}  // namespace clumsy_crucible
