#pragma once

#include <cstdint>

#include "clumsy_crucible/grid.hpp"

namespace clumsy_crucible {

enum class Style : std::uint8_t {
  kPuzzle,   ///< Cheap at the corners and expensive in the middle, like a real input.
  kUniform,  ///< Digits from 1 to 9, all as likely.
  kMaze,     ///< Winding corridors of 0 between walls of 9.
};

/// Names one grid for ever: what a recipe gives must not change between releases or platforms.
struct Recipe {
  int rows;
  int cols;
  Style style;
  std::uint64_t seed;
};

/// Each digit depends on nothing but its recipe and cell, so a grid of any shape can be streamed.
std::uint8_t digit_at(const Recipe& recipe, Cell cell);

Grid generate(const Recipe& recipe);

}  // namespace clumsy_crucible
