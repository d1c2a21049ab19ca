// The table of experiments as files, for a user's own test suite.
#pragma once

#include <string>
#include <vector>

#include "clumsy_crucible/grid.hpp"
#include "solver/puzzle/part.hpp"

namespace clumsy_crucible {

struct TestFile {
  std::string name;
  Grid grid;
  /// What a wrong answer means. It is true of any solver that gives that answer.
  std::string meaning;
};

std::vector<TestFile> test_files(Part part);

}  // namespace clumsy_crucible
