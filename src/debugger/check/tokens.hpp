// Finds the numbers and moves in a solver's output. Other words only label them.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <utility>
#include <vector>

#include "solver/puzzle/geometry.hpp"

namespace clumsy_crucible {

/// What the word before a number says that it is.
enum class Label : std::uint8_t { kNone, kRow, kCol, kY, kX, kTotal };

constexpr bool are_a_pair(Label a, Label b) {
  const auto are = [&](Label one, Label other) {
    return (a == one && b == other) || (a == other && b == one);
  };
  return are(Label::kRow, Label::kCol) || are(Label::kX, Label::kY);
}

/// How strongly the text between two numbers parts them, from 0 to 63. Text inside fewer brackets
/// is always stronger. At one depth, a line end is stronger than a comma and a space, and so on.
using Border = std::uint8_t;

/// The part of a border that comes from its brackets.
constexpr int bracket_level(Border border) { return border / 8; }

struct Token {
  /// The last four are one or more moves with nothing between them: >>v, RRD, EES or Right.
  enum class Kind : std::uint8_t { kNumber, kPart, kArrows, kLetters, kCompass, kWords };

  /// Offsets in the text. A long log has millions of tokens, so they are small.
  std::uint32_t begin = 0;
  std::uint32_t end = 0;
  /// For a label such as "Part 2", the part. For moves, the ordinal of the first.
  int number = 0;
  Kind kind = Kind::kNumber;
  Label label = Label::kNone;
  /// For a number, the border between it and the number before.
  Border border = 0;
  /// A line end inside brackets does not count: it only wraps a list.
  bool starts_line : 1 = false;
  /// A passage is some lines that begin with the same word, or with none. No list goes past one.
  bool starts_passage : 1 = false;

  bool is_number() const { return kind == Kind::kNumber; }
  bool is_moves() const { return kind >= Kind::kArrows; }
};

using Tokens = std::span<const Token>;

/// Leaves out `drawings`, which are views into `text`, in order. A number that cannot be a row, a
/// column or a count, gives no token. A complex number gives two. Throws ParseError past
/// kMaxRouteSteps.
std::vector<Token> tokenize(std::string_view text, std::span<const std::string_view> drawings);

/// Removes one move of this kind from the front of `text`, if there is one.
std::optional<Direction> take_move(std::string_view& text, Token::Kind kind);

/// The letters at the front of `text`. "MoveRight" is two words.
std::string_view leading_word(std::string_view text);

Label label_named(std::string_view word);

/// 1 if `c` opens a bracket, -1 if it closes one, and 0 otherwise.
constexpr int bracket_change(char c) {
  return (c == '(' || c == '[' || c == '{' ? 1 : 0) - (c == ')' || c == ']' || c == '}' ? 1 : 0);
}

}  // namespace clumsy_crucible
