// Parses any bytes, and holds the guided engine to the plain one on whatever is a grid. The first
// bytes choose the crucible, the trip and the vector target, and how to repeat the grid so that a
// short input can span tiles.

#include <array>
#include <cstdlib>
#include <cstring>

#include "clumsy_crucible/parse.hpp"
#include "solver/puzzle/make_grid.hpp"
#include "solver/search/search.hpp"
#include "solver/sweep/sweep.hpp"
#include "support/oracle.hpp"

namespace clumsy_crucible::test {
namespace {

struct Choices {
  std::uint8_t min_run, extra_run, extra_rows, extra_cols, target;
  std::array<std::uint8_t, 4> trip;
};

void compare_engines(const Grid& pattern, const Choices& choices) {
  const int extra_cols = choices.extra_cols * 2;
  const int extra_rows = choices.extra_rows * 2 % (4000 / (pattern.cols() + extra_cols) + 1);
  const Grid grid =
      make_grid(pattern.rows() + extra_rows, pattern.cols() + extra_cols, [&](Cell at) {
        return pattern[{at.row % pattern.rows(), at.col % pattern.cols()}];
      });
  const auto cell = [&](int row, int col) {
    return Cell{row * grid.rows() / 256, col * grid.cols() / 256};
  };
  const int min_run = choices.min_run % 20 + 1;
  const Problem problem{
      grid,
      {min_run, min_run + choices.extra_run % 50},
      {cell(choices.trip[0], choices.trip[1]), cell(choices.trip[2], choices.trip[3])}};

  const SweepResult swept =
      sweep(problem, {.target = supported_targets()[choices.target % supported_targets().size()]});
  const CostToGo* const guide = swept.cost_to_go ? &*swept.cost_to_go : nullptr;
  const auto guided = search(problem, {.guide = guide, .keep_moves = true}).route;
  const auto plain = search(problem, {}).route;
  if (guided.has_value() != plain.has_value()) std::abort();
  if (guided && guided->heat_loss != plain->heat_loss) std::abort();
  if (guided && replay(problem, guided->moves) != plain->heat_loss) std::abort();
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  Choices choices{};
  if (size < sizeof choices) return 0;
  std::memcpy(&choices, data, sizeof choices);
  try {
    const std::string text(data + sizeof choices, data + size);
    compare_engines(parse_grid(text).grid, choices);
  } catch (const ParseError& error) {
    for (const char c : std::string_view(error.what())) {
      if (c < ' ' || c > '~') std::abort();
    }
  }
  return 0;
}

}  // namespace clumsy_crucible::test
