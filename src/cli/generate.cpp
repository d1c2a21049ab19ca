#include "puzzle/generate.hpp"

#include <string>

#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "cli/values.hpp"

namespace clumsy_crucible::cli {
namespace {

Recipe recipe_of(const Arguments& arguments) {
  const std::string size = arguments.has(option::kSize) ? arguments[option::kSize] : "141";
  const std::size_t cross = size.find_first_of("xX");
  const int rows = to_number<int>(size.substr(0, cross)).value_or(0);
  const int cols =
      cross == std::string::npos ? rows : to_number<int>(size.substr(cross + 1)).value_or(0);
  if (rows < 1 || cols < 1 || std::int64_t{rows} * cols > Grid::kMaxCells) {
    reject(arguments, option::kSize,
           "N or ROWSxCOLS, such as 141 or 5x200, with 1 to 100 million cells");
  }
  const auto style = choice_of<Style>(
      arguments, option::kStyle,
      {{"puzzle", Style::kPuzzle}, {"uniform", Style::kUniform}, {"maze", Style::kMaze}});
  return {rows, cols, style, number_of<std::uint64_t>(arguments, option::kSeed, 0).value_or(1)};
}

}  // namespace

Exit run_generate(const Arguments& arguments) {
  constexpr std::size_t kBatchBytes = 1 << 16;
  const Recipe recipe = recipe_of(arguments);
  std::string batch;
  for (int row = 0; row < recipe.rows; ++row) {
    for (int col = 0; col < recipe.cols; ++col) {
      batch += static_cast<char>('0' + digit_at(recipe, {row, col}));
      if (batch.size() < kBatchBytes) continue;
      print(batch);
      batch.clear();
      if (!prints_to_terminal()) {
        show_progress("generating", (row + static_cast<double>(col) / recipe.cols) / recipe.rows);
      }
    }
    batch += '\n';
  }
  print(batch);
  return Exit::kYes;
}

}  // namespace clumsy_crucible::cli
