// What one wrong number says about a solver. With no way to experiment, we run our models of the
// known mistakes on the same grid. An Explanation holds neither the right answer to that grid nor a
// route on it, and nothing in it depends on how near the number is.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "debugger/diagnose/mistakes.hpp"
#include "solver/puzzle/problem.hpp"

namespace clumsy_crucible {

/// On a larger grid, a heat loss made of character codes might not fit an int.
inline constexpr std::size_t kMostModelledCells = 4'000'000;

/// A known mistake, and a small grid on which it gives a wrong answer.
struct Cause {
  const Mistake* mistake;
  Grid grid;
  Route right;
  /// Nothing if it finds no route. For a mistake in the search, only the heat loss is known.
  std::optional<Route> mistaken;
};

/// A match or a suspect, in the form that the JSON of `explain` and `stress` has.
struct Diagnosis {
  std::string id;
  std::vector<Cause> causes;
};

/// One answer that a solver might print for a Test.
struct Meaning {
  SolverAnswer answer;
  bool is_right;
  /// The ids of the mistakes that give it.
  std::vector<std::string> ids;
};

/// A small grid that tells mistakes apart.
struct Test {
  Grid grid;
  /// The right answer first, and then from the lowest to the highest.
  std::vector<Meaning> meanings;
};

struct Explanation {
  Part part;
  SolverAnswer answer;
  Verdict verdict;

  /// The mistakes that give exactly the answer.
  std::vector<Diagnosis> matches = {};
  /// For an answer that is too high, and that no mistake gives: the usual causes of that.
  /// They are mistakes in the search, which `next_test` is then for.
  std::vector<Diagnosis> suspects = {};
  /// For a wrong answer.
  std::optional<Test> next_test = std::nullopt;

  /// The grid is so small that many bugs give the same answer.
  bool is_grid_small = false;
  /// The grid is so large that some mistakes were not tried.
  bool tried_fewer = false;
  /// The answer is more than any route loses, as a stand-in for infinity would be.
  bool is_beyond_any_route = false;
};

/// Throws std::length_error for a grid of more than kMostModelledCells.
Explanation explain(const Grid& grid, Part part, SolverAnswer answer,
                    const OnProgress& on_progress = ignore_progress);

}  // namespace clumsy_crucible
