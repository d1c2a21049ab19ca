#include "debugger/stress/input_file.hpp"

#include <algorithm>
#include <utility>

#include "debugger/diagnose/test_grids.hpp"
#include "solver/parse/rows.hpp"
#include "solver/parse/text.hpp"

namespace clumsy_crucible {
namespace {

std::string replaced_once(std::string text, const std::string& old, const std::string& fresh) {
  const std::size_t at = text.find(old);
  return at == kNowhere ? text : text.replace(at, old.size(), fresh);
}

std::string_view first_row_in(std::string_view text, const Grid& grid) {
  while (!text.empty()) {
    const std::string_view line = trimmed(take_line(text));
    if (is_row(line) && std::cmp_equal(count_digits(line), grid.cols())) return line;
  }
  return text;
}

}  // namespace

std::string InputFile::with_grid(const Grid& other) const {
  std::string result;
  std::string between_digits;
  std::string line_end = "\n";
  std::string after_last_row = "\n";
  if (grid) {
    const std::string_view row = first_row_in(text, *grid);
    const std::string above = text.substr(0, row.empty() ? 0 : row.data() - text.data());
    result = replaced_once(replaced_once(above, std::to_string(grid->rows()), "{rows}"),
                           std::to_string(grid->cols()), "{cols}");
    result = replaced(replaced(result, "{rows}", std::to_string(other.rows())), "{cols}",
                      std::to_string(other.cols()));
    if (row.size() > 1) between_digits = row.substr(1, row.find_first_of("0123456789", 1) - 1);
    if (const std::size_t end = text.find_first_of("\r\n"); end != kNowhere) {
      line_end = text.substr(end, text.compare(end, 2, "\r\n") == 0 ? 2 : 1);
    }
    after_last_row = text.substr(text.find_last_not_of("\r\n") + 1);
  }
  for (int row = 0; row < other.rows(); ++row) {
    for (int col = 0; col < other.cols(); ++col) {
      result += (col > 0 ? between_digits : "") + std::to_string(other[{row, col}]);
    }
    result += row + 1 < other.rows() ? line_end : after_last_row;
  }
  return result;
}

std::vector<InputFile> input_candidates(const std::vector<fs::path>& files) {
  constexpr std::size_t kMostCandidates = 20;
  std::vector<InputFile> found;
  for (const fs::path& path : files) {
    // Nearly every file is ruled out by its first bytes.
    const std::string head = head_of_file(path, 256);
    if (4 * count_digits(head) < head.size()) continue;
    try {
      std::string text = head_of_file(path);
      Grid grid = parse_grid(text).grid;
      if (std::min(grid.rows(), grid.cols()) < kSmallestSide) continue;
      found.push_back({path, std::move(text), std::move(grid)});
    } catch (const ParseError&) {
      continue;
    }
  }
  std::ranges::stable_sort(found, std::greater(), [](const InputFile& file) {
    const fs::path last_names = file.path.parent_path().filename() / file.path.filename();
    return std::pair(last_names.string().find("17") != kNowhere, file.grid->digits().size());
  });
  if (found.size() > kMostCandidates) found.resize(kMostCandidates);
  return found;
}

}  // namespace clumsy_crucible
