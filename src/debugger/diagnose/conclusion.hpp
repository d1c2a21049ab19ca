// What the experiments have shown about a solver.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "debugger/diagnose/corridor.hpp"
#include "debugger/diagnose/mistakes.hpp"

namespace clumsy_crucible {

/// From the simplest to fix.
enum class FindingKind : std::uint8_t { kWrongSum, kIllegalRoute, kMoveNotTried, kRouteLost };

struct Picture {
  std::string caption;
  Grid grid;
  /// From the top left. It stays on the grid.
  Runs route = {};
  /// The cells that the caption speaks of. One that is paid for twice is here twice.
  std::vector<Cell> marked = {};
  /// Where to look, if the grid is too large to see at once.
  std::optional<Cell> centre = std::nullopt;
  bool is_route_legal = true;
};

/// A fact that was observed. Its sentences have no line breaks.
struct Finding {
  FindingKind kind;
  std::string title;
  /// What was seen, besides the two answers below.
  std::string evidence;
  /// Where to look in the code.
  std::string advice;
  /// A grid that the solver gets wrong. The first picture shows it.
  Grid grid;
  std::vector<Picture> pictures;
  /// A mistake in the rules or the sum that the solver was shown to make.
  const Mistake* mistake = nullptr;
  /// The mistake in the search that most often gives this finding. It cannot be proved.
  const Mistake* usual_cause = nullptr;
  /// The solver's answer to `grid`, and the right one.
  SolverAnswer answer = std::nullopt;
  SolverAnswer right = std::nullopt;
};

/// A grid that a solver gets wrong. The route begins at the top left.
struct Counterexample {
  Grid grid;
  SolverAnswer answer;
  Route right;
};

struct Conclusion {
  /// The simplest first.
  std::vector<Finding> findings = {};
  /// The grid of the first finding, or else the smallest with a wrong answer.
  std::optional<Counterexample> failure = std::nullopt;
  /// The runs ran out before the experiments were over.
  bool was_cut_short = false;
  /// They ran out while a grid was being shrunk.
  bool could_be_smaller = false;
  /// How many grids the solver gave an answer for.
  int answers = 0;
};

}  // namespace clumsy_crucible
