// Chooses the answer among the numbers that follow the corridors, and reads it in later runs. Where
// the choice is not clear, we ask the user.
#pragma once

#include "debugger/stress/corridors.hpp"

namespace clumsy_crucible {

/// Reads the answer to one part.
struct AnswerReader {
  Part part;
  /// The ways to find the answer, the best first.
  std::vector<Pick> picks;
  /// For the user: the line that it stood in.
  std::string line;
  /// Whether it rose by just as much as the corridor did.
  bool is_exact = false;
  /// Other numbers that were equal to it on the corridors.
  std::vector<Pick> equal_numbers = {};
  /// How many words such as "None" a run prints when it does find a route.
  std::ptrdiff_t usual_no_routes = 0;

  /// The number that the best pick finds, or null.
  const Number* find(const SolverOutput& printed) const;

  /// That number, unless another pick finds the `right` answer: a misreading must not be blamed on
  /// the solver. Nothing if there is no answer. Throws Refusal if only one of `equal_numbers` is
  /// right.
  std::optional<SolverAnswer> read(const SolverOutput& printed, SolverAnswer right) const;
};

/// How a solver prints.
struct OutputFormat {
  /// One for each part that is tested.
  std::vector<AnswerReader> readers = {};
  /// What may stand between the thousands of a number.
  std::vector<std::string_view> separators = {};
};

/// `runs` are those on corridor_grids(), and `part` and `pick` are the user's. It has no readers if
/// no number follows the corridors. Throws Refusal if the answer or its part is not clear.
OutputFormat learn_format(std::span<const Sample> runs, std::optional<Part> part,
                          std::optional<int> pick);

}  // namespace clumsy_crucible
