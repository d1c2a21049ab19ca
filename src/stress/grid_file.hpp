#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "clumsy_crucible/grid.hpp"

namespace clumsy_crucible {

/// How a grid's file is written. A solver may rely on any of it.
struct FileLayout {
  /// A byte-order mark, or lines above the grid. {rows} and {cols} stand for its size.
  std::string head = {};
  std::string line_end = "\n";
  /// The line ends after the last row.
  std::string tail = "\n";
};

struct GridFile {
  Grid grid;
  FileLayout layout;
};

/// Nothing if the file is missing or holds no grid.
std::optional<GridFile> read_grid_and_layout(const std::filesystem::path& path);

std::string to_text(const Grid& grid, const FileLayout& layout);

}  // namespace clumsy_crucible
