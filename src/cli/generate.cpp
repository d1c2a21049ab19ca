#include "solver/puzzle/generate.hpp"

#include <string>

#include "cli/commands.hpp"
#include "cli/console.hpp"

namespace clumsy_crucible::cli {

Exit run_generate(const Arguments& arguments) {
  constexpr std::size_t kBatchBytes = 1 << 16;
  const Recipe& recipe = arguments.recipe;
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
