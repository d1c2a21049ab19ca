// Prints a route as solvers do: as a list or as a drawing.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "solver/puzzle/problem.hpp"

namespace clumsy_crucible::test {

using Moves = std::vector<Direction>;

/// Which of the route's states are printed.
enum class Listed : std::uint8_t {
  kAll,
  kAfterStart,
  kCorners,
  kRuns,   ///< The corners, without the start.
  kLeaps,  ///< Not those that are fewer than the shortest run from a corner.
  kEveryThird,
  kBackwards,
  kShuffled,
  kSorted,
};

/// `item` may name any field of a state: see printers.cpp. `wrapper` has {} for the list.
struct ListForm {
  Listed listed;
  const char* item;
  const char* separator;
  const char* wrapper = "{}\n";
};

/// `mark` is a cell on the route, and `background` any other. Both may name {digit}, and `mark` the
/// fields of a state. `row` has {0} for a row's cells, {1} for its digits and {2} for its number.
struct DrawnForm {
  const char* mark;
  const char* background = "{digit}";
  const char* row = "{0}\n";
  bool marks_start = true;
  bool marks_goal = true;
};

std::string printed(const ListForm& form, const Problem& problem, const Moves& moves);

/// The route must stay on the grid.
std::string printed(const DrawnForm& form, const Problem& problem, const Moves& moves);

}  // namespace clumsy_crucible::test
