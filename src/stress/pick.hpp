// Learns which of a solver's numbers is its answer.
#pragma once

#include <compare>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "stress/numbers.hpp"

namespace clumsy_crucible {

enum class OutputStream : std::uint8_t { kOutput, kErrors };

/// The numbers that a solver printed for one grid.
struct Printed {
  std::vector<Number> output;
  std::vector<Number> errors;

  const std::vector<Number>& on(OutputStream stream) const {
    return stream == OutputStream::kOutput ? output : errors;
  }
};

/// One way to find the answer in what a solver prints.
struct Pick {
  /// A position for solvers that print several candidates, and leave the choice to their owner.
  static constexpr int kLeast = 0;

  /// From 1 for the first number, or from -1 for the last.
  int position = -1;
  /// When given, only numbers with this label are counted.
  std::optional<std::string> label = std::nullopt;
  OutputStream stream = OutputStream::kOutput;

  /// Null if the solver printed no such number.
  const Number* among(const Printed& printed) const;

  // NOLINTNEXTLINE(modernize-use-nullptr)
  friend auto operator<=>(const Pick&, const Pick&) = default;
};

struct Sample {
  Grid grid;
  Printed printed;
};

/// How much a number looks like some solver's answer.
enum class Likeness : std::uint8_t { kNone, kNear, kKnownMistake, kRight };

/// That of the likeliest number in the sample.
Likeness likeness_of(const Sample& sample, Part part);

/// The picks that fit the samples about equally well, the best first. A number that is the same for
/// every grid is never picked, so there may be none.
std::vector<Pick> learn_picks(std::span<const Sample> samples, Part part);

}  // namespace clumsy_crucible
