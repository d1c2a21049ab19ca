// The one table of experiments, which `stress`, `tests` and the page all read.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "debugger/diagnose/conclusion.hpp"

namespace clumsy_crucible {

/// A row of the table, transposed or not, for one part and at a size that the solver takes.
struct Experiment {
  FindingKind kind;
  /// Fit for a file name.
  std::string name;
  Place place;
  bool is_transposed;
  /// For an illegal route, the finding's title. For a move, words that complete "a route that".
  /// For a lost route, the id of the usual cause.
  std::string subject;
  std::string advice;

  /// The grid that a solver with the fault gets wrong.
  Corridor test;
  /// An illegal route: the same with other digits. A move: another corridor that needs it.
  std::optional<Corridor> repeat = std::nullopt;
  /// A move: a corridor that does without it. A lost route: `test` without its second corridor.
  std::optional<Corridor> control = std::nullopt;
  /// The cell that matters most. For a lost route, it is where the two corridors meet.
  Cell centre = {};
};

/// Each row, and then that row transposed. Within a kind, a row may rely on those before it: only
/// the first that fails is reported.
std::vector<Experiment> experiments(Part part, SizeLimits sizes = {});

/// A grid for a user's own test suite.
struct TestFile {
  std::string name;
  Grid grid;
  /// What a wrong answer means. It is true of any solver that gives that answer.
  std::string meaning;
};

/// The table as such files.
std::vector<TestFile> test_files(Part part);

/// Plain corridors of small, varied digits, which show how a solver adds. Nearly every solver can
/// follow one of them. Each `variant` has other digits.
std::vector<Grid> sum_grids(Part part, SizeLimits sizes = {}, int variant = 0);

/// Every route that goes only right and down loses `total`.
Grid grid_with_total(GridSize size, int total);

}  // namespace clumsy_crucible
