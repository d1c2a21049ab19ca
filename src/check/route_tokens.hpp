// Splits a solver's output into numbers, moves, and the words and punctuation around them.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "puzzle/geometry.hpp"

namespace clumsy_crucible {

/// A way to spell moves. kLetters includes the ASCII arrows, so that the two can be mixed.
enum class Alphabet : std::uint8_t { kArrows, kLetters, kCompass, kWords };

struct Token {
  enum class Kind : std::uint8_t { kNumber, kMoves, kWord, kLineEnd, kPunctuation };

  std::string_view text;
  Kind kind;
  /// For kMoves, which is one or more moves with nothing between them.
  Alphabet alphabet = Alphabet::kArrows;
  bool follows_space = false;
  /// How many brackets are open around it. A bracket is outside itself.
  std::uint8_t depth = 0;
  int number = 0;
};

constexpr bool is_number(const Token& token) { return token.kind == Token::Kind::kNumber; }

/// The axis along which a field of this name counts: kVertical for "row" or "y".
std::optional<Axis> axis_named(std::string_view word);

/// Throws a ParseError if `count` tokens or lines are too many for a route on `grid`.
void require_room_for(std::size_t count, const Grid& grid);

/// Removes one move from the front of `text`, if there is one.
std::optional<Direction> take_move(std::string_view& text, Alphabet alphabet);

/// White space and terminal colours are dropped. A number that cannot be a row, a column or a
/// count, such as 0.25, is a word. In a text with complex numbers, each number gives two tokens.
std::vector<Token> tokenize(std::span<const std::string_view> texts, const Grid& grid);

}  // namespace clumsy_crucible
