#include "stress/grid_file.hpp"

#include <utility>

#include "clumsy_crucible/parse.hpp"
#include "parse/text.hpp"
#include "platform/folders.hpp"

namespace clumsy_crucible {
namespace {

std::string row_of(const Grid& grid, int row) {
  std::string digits;
  for (int col = 0; col < grid.cols(); ++col) digits += static_cast<char>('0' + grid[{row, col}]);
  return digits;
}

std::string replaced_once(std::string text, const std::string& from, const std::string& to) {
  const std::size_t at = text.find(from);
  return at == std::string::npos ? text : text.replace(at, from.size(), to);
}

FileLayout layout_of(const std::string& text, const Grid& grid) {
  FileLayout layout{.tail = text.substr(text.find_last_not_of("\r\n") + 1)};
  if (const std::size_t end = text.find_first_of("\r\n"); end != std::string::npos) {
    layout.line_end = text.substr(end, text.compare(end, 2, "\r\n") == 0 ? 2 : 1);
  }
  const std::string first_row = row_of(grid, 0);
  for (std::string_view rest = text; !rest.empty();) {
    const std::string_view line = trimmed(take_line(rest));
    if (line != first_row) continue;
    layout.head = text.substr(0, line.data() - text.data());
    layout.head = replaced_once(layout.head, std::to_string(grid.rows()), "{rows}");
    layout.head = replaced_once(layout.head, std::to_string(grid.cols()), "{cols}");
    break;
  }
  return layout;
}

}  // namespace

std::optional<GridFile> read_grid_and_layout(const std::filesystem::path& path) {
  const std::string text = head_of_file(path, std::size_t{3} * Grid::kMaxCells);
  try {
    Grid grid = parse_grid(text).grid;
    FileLayout layout = layout_of(text, grid);
    return GridFile{std::move(grid), std::move(layout)};
  } catch (const ParseError&) {
    return std::nullopt;
  }
}

std::string to_text(const Grid& grid, const FileLayout& layout) {
  std::string text = replaced_once(layout.head, "{rows}", std::to_string(grid.rows()));
  text = replaced_once(text, "{cols}", std::to_string(grid.cols()));
  for (int row = 0; row < grid.rows(); ++row) {
    text += row_of(grid, row) + (row + 1 < grid.rows() ? layout.line_end : layout.tail);
  }
  return text;
}

}  // namespace clumsy_crucible
