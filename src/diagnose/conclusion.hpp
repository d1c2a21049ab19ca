// What the experiments have shown about a solver.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "diagnose/explanation.hpp"

namespace clumsy_crucible {

/// From the simplest to fix.
enum class FindingKind : std::uint8_t { kWrongSum, kIllegalRoute, kMoveNotTried, kRouteLost };

struct Picture {
  std::string caption;
  Grid grid;
  /// From the top left. They stay on the grid.
  std::vector<Direction> moves = {};
  /// The cells that the caption speaks of. One that is paid for twice is here twice.
  std::vector<Cell> marked = {};
};

/// A fact that was observed. Its sentences have no line breaks, and speak of the first picture.
struct Finding {
  FindingKind kind;
  std::string message;
  /// Where to look in the code.
  std::string advice;
  /// A grid that the solver gets wrong.
  Grid grid;
  std::vector<Picture> pictures;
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
  /// Empty, or one Diagnosis with every known mistake that was pinned down.
  std::vector<Diagnosis> mistakes = {};
  /// Known mistakes that each give every answer seen, when more than one does.
  std::vector<Diagnosis> suspected = {};
  /// What it does as it should. Each can follow the word "It".
  std::vector<std::string> gets_right = {};
  /// The grid of the first finding, or else the smallest with a wrong answer.
  std::optional<Counterexample> failure = std::nullopt;
  /// The runs ran out while the experiments were under way, or while a grid was being shrunk.
  bool was_cut_short = false;
  bool was_cut_short_shrinking = false;
  bool could_be_smaller = false;
  int runs = 0;
};

}  // namespace clumsy_crucible
