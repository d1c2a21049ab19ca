// The files from which a solver may read its grid.
#pragma once

#include <optional>

#include "clumsy_crucible/grid.hpp"
#include "platform/folders.hpp"

namespace clumsy_crucible {

struct InputFile {
  /// A full path. There need not be a file.
  fs::path path;
  std::string text = {};
  /// Nothing if the file is missing or empty.
  std::optional<Grid> grid = std::nullopt;

  /// Another grid, written as this file is. A solver may rely on its line ends, on what stands
  /// between its digits, or on a line above it that gives its size.
  std::string with_grid(const Grid& other) const;
};

/// Those of `files` that hold a grid, the likeliest input first.
std::vector<InputFile> input_candidates(const std::vector<fs::path>& files);

}  // namespace clumsy_crucible
