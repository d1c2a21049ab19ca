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

/// How strongly two numbers are separated, from 0 to 63. Brackets count first: in "(1 2),(3 4)" the
/// comma is stronger than the spaces. Within the same brackets the separator counts, from a bare
/// comma up to a line end.
using Separation = std::uint8_t;

/// The part of a separation that comes from brackets. It is greater outside them than inside.
constexpr int bracket_level(Separation separation) { return separation / 8; }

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
  /// For a number, how it is separated from the number before.
  Separation separation = 0;
  /// A line end inside brackets does not count: it only wraps a list.
  bool starts_line : 1 = false;
  /// A section is a group of lines that begin with the same word, or with none. It ends every list.
  bool starts_section : 1 = false;

  bool is_number() const { return kind == Kind::kNumber; }
  bool is_moves() const { return kind >= Kind::kArrows; }
};

using Tokens = std::span<const Token>;

/// Skips `drawings`, which are views into `text`, in order. A fraction or a huge number gives no
/// token, and a complex number gives two. Throws ParseError past kMaxRouteSteps numbers and moves.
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
