#pragma once

#include <optional>

#include "diagnose/theory.hpp"

namespace clumsy_crucible {

/// A small grid on which one mistake gives a wrong answer. The routes begin at the top left.
struct Demonstration {
  Grid grid;
  Route right;
  /// Nothing if the mistake finds no route. Its heat loss is the mistaken answer.
  std::optional<Route> mistaken;
};

/// Shows `made` in a solver whose method is otherwise `base`, or in a common one if no small grid
/// shows it there. Where it can, it chooses a grid on which ties do not matter.
Demonstration demonstrate(MistakeForm made, Method base, Part part);

}  // namespace clumsy_crucible
