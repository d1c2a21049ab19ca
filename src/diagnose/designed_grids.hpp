// Test inputs for a user to keep. Each is made to show one kind of bug.
#pragma once

#include <string>
#include <vector>

#include "clumsy_crucible/grid.hpp"
#include "puzzle/part.hpp"

namespace clumsy_crucible {

struct DesignedGrid {
  /// Small letters and hyphens, so it can be in a file's name.
  std::string name;
  Grid grid;
  /// What a wrong answer means, if the solver is right on the grids before it. One line.
  std::string meaning;
};

std::vector<DesignedGrid> designed_grids(Part part);

}  // namespace clumsy_crucible
