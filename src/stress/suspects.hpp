// Files that a solver may be opening in place of our grid. These are guesses: first_run() tests
// them.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace clumsy_crucible {

/// The files in the project that hold a grid, the likeliest input first.
std::vector<std::filesystem::path> grid_files_nearby(const std::vector<std::string>& command);

/// Whether a grid file is too large to be one of the puzzle's examples.
bool is_real_input(const std::filesystem::path& file);

/// Whether an error message says that a file is missing.
bool tells_of_missing_file(std::string_view errors);

/// Paths in an error message that could be those of an input, and do not exist. As written there.
std::vector<std::filesystem::path> missing_inputs_in(std::string_view errors);

/// The same from the solver's source, for languages whose errors leave the path out. Absolute.
std::vector<std::filesystem::path> missing_inputs_in_source(
    const std::vector<std::string>& command);

/// Puts those first whose names suggest this day's real input.
void sort_by_likelihood(std::vector<std::filesystem::path>& files);

}  // namespace clumsy_crucible
