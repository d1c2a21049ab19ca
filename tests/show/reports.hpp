#pragma once

#include "clumsy_crucible/solve.hpp"
#include "show/answer.hpp"

namespace clumsy_crucible::test {

inline Report both_parts(const Grid& grid) {
  const Trip trip = corner_to_corner(grid);
  return {grid,
          trip,
          {{Part::kOne, kPart1, best_route(grid, kPart1, trip)},
           {Part::kTwo, kPart2, best_route(grid, kPart2, trip)}}};
}

inline const Grid kHook(3, 3, {1, 1, 1, 9, 9, 1, 9, 9, 1});

}  // namespace clumsy_crucible::test
