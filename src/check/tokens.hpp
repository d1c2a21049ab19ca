// Splits a solver's output into numbers, moves and words.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "puzzle/geometry.hpp"

namespace clumsy_crucible {

/// A way to spell moves. kLetters includes the ASCII arrows, so that the two can be mixed.
enum class Alphabet : std::uint8_t { kWords, kLetters, kArrows, kCompass };

/// A sum of hashes. Two stretches of text that are punctuated and labelled alike have one shape.
using Shape = std::uint32_t;

struct Token {
  /// kMoves is one or more moves with nothing between them. kPart is a label such as "Part 2".
  enum class Kind : std::uint8_t { kNumber, kMoves, kWord, kPart, kEllipsis };

  std::string_view text;
  Kind kind = Kind::kWord;
  Alphabet alphabet = Alphabet::kArrows;
  /// For a number, what the name before it says. "y" is kVertical.
  std::optional<Axis> axis;
  bool starts_line = false;
  /// How many brackets are open here, and the fewest that were open since the token before.
  std::uint8_t depth = 0;
  std::uint8_t lowest_depth = 0;
  /// For kMoves, the ordinal of the first.
  int number = 0;
  /// Counts only the line ends outside brackets. The others just wrap a list.
  int line = 0;
  /// Of all the text so far but its values, and of its labels alone. Subtract two for a stretch.
  Shape shape = 0;
  Shape labels = 0;
  /// Of the text since the token before, with its white space.
  Shape lead_in = 0;

  bool is_number() const { return kind == Kind::kNumber; }
  bool is_moves() const { return kind == Kind::kMoves; }
  bool is_part() const { return kind == Kind::kPart; }
  bool is_word() const { return kind == Kind::kWord || is_part(); }
  const char* end() const { return text.data() + text.size(); }
  bool touches(const Token& next) const { return end() == next.text.data(); }
};

using Tokens = std::span<const Token>;

/// A number that cannot be a row, a column or a count, such as 0.25, is a word. In a text with
/// complex numbers each number gives two tokens, and the second has no text.
std::vector<Token> tokenize(std::span<const std::string_view> texts, const Grid& grid);

/// Throws a ParseError if `count` tokens or lines are too many for a route on `grid`.
void require_room_for(std::size_t count, const Grid& grid);

/// 1 if `c` opens a bracket, -1 if it closes one, and 0 otherwise.
constexpr int bracket_change(char c) {
  return (c == '(' || c == '[' || c == '{' ? 1 : 0) - (c == ')' || c == ']' || c == '}' ? 1 : 0);
}

/// Removes one move from the front of `text`, if there is one.
std::optional<Direction> take_move(std::string_view& text, Alphabet alphabet);

/// The axis along which a field of this name counts: kVertical for "row" or "y".
std::optional<Axis> axis_named(std::string_view word);

}  // namespace clumsy_crucible
