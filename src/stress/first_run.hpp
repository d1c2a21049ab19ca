#pragma once

#include <optional>
#include <string>
#include <variant>

#include "stress/solver.hpp"

namespace clumsy_crucible {

/// The solver does not read the grid that we give it.
struct IgnoresGrid {
  /// What it did instead.
  Outcome outcome;
  /// The path for --input that would make it read our grids, if one was found.
  std::optional<std::string> input = std::nullopt;
  /// The file that it opens by an absolute path, which no --input can stand in for.
  std::optional<std::string> absolute_path = std::nullopt;
};

/// Runs the solver for the first time, and finds out whether it reads our grid at all. Throws
/// std::runtime_error if it cannot be started.
std::variant<Outcome, IgnoresGrid> first_run(const Solver& solver, const Grid& example,
                                             Seconds timeout);

/// The path for --input that would make the solver read our grids, if one can be found.
std::optional<std::string> find_input(const Solver& solver, const Grid& example, Seconds timeout);

}  // namespace clumsy_crucible
