// What one wrong number says about a solver. With no way to experiment, we run our models of the
// known mistakes on the same grid. An Explanation holds neither the right answer to that grid nor a
// route on it, so nothing that is made from it can give those away.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "diagnose/demonstration.hpp"
#include "diagnose/test_grids.hpp"
#include "puzzle/problem.hpp"

namespace clumsy_crucible {

/// Past here, a heat loss made of character codes might not fit an int.
inline constexpr std::size_t kMostModelledCells = 4'000'000;

/// One answer that a solver might print for a Test.
struct Meaning {
  SolverAnswer answer;
  bool is_right;
  /// The theories that give it.
  std::vector<std::string> ids;
};

/// A small grid that tells theories apart.
struct Test {
  Grid grid;
  /// The right answer first, and then from the lowest to the highest.
  std::vector<Meaning> meanings;
};

struct Explanation {
  Part part;
  SolverAnswer answer;
  Verdict verdict;

  /// The mistakes that give exactly the answer. Pairs are tried only if no single one does.
  std::vector<Diagnosis> matches = {};
  /// Mistakes in the search that give less with some ways to break ties, and more with others.
  std::vector<Diagnosis> suspects = {};
  /// For a wrong answer.
  std::optional<Test> next_test = std::nullopt;

  /// The grid, or the error, is so small that many bugs give the same answer.
  bool is_grid_small = false;
  bool is_error_small = false;
  /// The grid is so large that some mistakes were not tried.
  bool tried_fewer = false;
  /// The answer is more than the heat of all the cells, as a stand-in for infinity would be.
  bool is_beyond_any_route = false;
};

/// Throws std::length_error for a grid of more than kMostModelledCells.
Explanation explain(Grid grid, Part part, SolverAnswer answer,
                    const OnProgress& on_progress = ignore_progress);

}  // namespace clumsy_crucible
