// Chooses the grid that a solver should be run on next.
#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "diagnose/fit.hpp"
#include "diagnose/test_grids.hpp"

namespace clumsy_crucible {

/// One answer that a solver might print for a Test.
struct Meaning {
  SolverAnswer answer;
  bool is_right;
  /// The theories that give it.
  std::vector<std::string> ids;
};

struct Test {
  Grid grid;
  /// The right answer first, and then from the lowest to the highest.
  std::vector<Meaning> meanings;
  /// The id of the theory that it is meant to confirm. Empty if it tells several apart.
  std::string favourite = {};
};

struct TestRequest {
  Part part;
  SizeLimits sizes;
  /// The theories to tell apart, from each other and from a right solver.
  std::span<const Fit> rivals;
  /// The errors that have been seen. A new one is better evidence.
  std::set<SolverAnswer> errors_seen;
  std::function<bool(const Grid&)> was_tried;
  /// Each round looks at other grids.
  int round;
};

/// Nothing if no grid was found on which any rival is wrong.
std::optional<Test> choose_test(const TestRequest& request);

}  // namespace clumsy_crucible
