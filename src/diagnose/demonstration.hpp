#pragma once

#include <optional>
#include <string>
#include <vector>

#include "diagnose/theory.hpp"

namespace clumsy_crucible {

/// A small grid on which one mistake gives a wrong answer. The routes begin at the top left.
struct Demonstration {
  Grid grid;
  Route right;
  /// Nothing if the mistake finds no route. Its heat loss is the mistaken answer.
  std::optional<Route> mistaken;
};

struct Cause {
  const Mistake* mistake;
  Demonstration demonstration;
};

/// Some mistakes that are made together.
struct Diagnosis {
  /// Their ids, joined by '+'.
  std::string id;
  std::vector<Cause> causes;
};

/// Shows each mistake by itself. Where it can, it chooses a grid on which ties do not matter.
Diagnosis diagnosis_of(const Theory& theory, Part part);

}  // namespace clumsy_crucible
