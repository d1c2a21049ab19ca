// Files that a solver may be opening in place of our grid. These are guesses: first_run() tests
// them.
#pragma once

#include "stress/project.hpp"

namespace clumsy_crucible {

/// The files in the project that hold a grid, the likeliest input first.
std::vector<fs::path> grid_files_nearby(const Project& project);

/// Whether a grid file is too large to be one of the puzzle's examples.
bool is_real_input(const fs::path& file);

/// Whether an error message says that a file is missing.
bool tells_of_missing_file(std::string_view errors);

/// Paths in an error message that could be those of an input, and do not exist. As written there.
std::vector<fs::path> missing_inputs_in(std::string_view errors);

/// The same from the solver's source, for languages whose errors leave the path out. Full paths.
std::vector<fs::path> missing_inputs_in_source(const Project& project);

/// Puts those first whose names suggest this day's real input.
void sort_by_likelihood(std::vector<fs::path>& files);

}  // namespace clumsy_crucible
