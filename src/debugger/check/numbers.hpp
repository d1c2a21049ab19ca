// Finds the numbers in what a solver prints.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace clumsy_crucible {

/// A decimal number, such as 102, -1, 102.0, 0.25 or 1.8e+308. A comma is never part of one.
struct PrintedNumber {
  std::string_view text;
  /// The index of its first character in the text that was scanned.
  std::size_t begin = 0;
  /// With its sign. Nothing if it has an exponent, is not whole, or does not fit.
  std::optional<std::int64_t> value;

  std::size_t end() const { return begin + text.size(); }
  bool is_negative() const { return text.starts_with('-'); }
};

/// The first number in `text` that begins at or after the index `from`. Colour codes are skipped.
/// A hyphen after a letter or a digit, as in "part-2" or "3-4", is not a sign.
std::optional<PrintedNumber> next_number(std::string_view text, std::size_t from = 0);

}  // namespace clumsy_crucible
