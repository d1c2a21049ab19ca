// Checks any bytes as a route, and holds the judgement to the replay of the moves that were read.

#include <cstdlib>

#include "clumsy_crucible/parse.hpp"
#include "show/map.hpp"
#include "solver/puzzle/generate.hpp"
#include "support/oracle.hpp"

namespace clumsy_crucible::test {
namespace {

void check(const std::string& text, const Grid& grid, Crucible crucible) {
  const Problem problem{grid, crucible, corner_to_corner(grid)};
  try {
    const CheckedRoute checked = check_route(problem, text);
    if (to_map(checked, problem, {}).empty()) std::abort();
    const auto* const legal = std::get_if<LegalRoute>(&checked.judgement);
    if (legal && legal->heat_loss != replay(problem, checked.moves)) std::abort();
  } catch (const ParseError& error) {
    if (error.position().line > text.size() + 1) std::abort();
    for (const char c : std::string_view(error.what())) {
      if (c < ' ' || c > '~') std::abort();
    }
  }
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  static const Grid square = generate({5, 5, Style::kUniform, 1});
  static const Grid wide = generate({2, 34, Style::kUniform, 1});
  const std::string text(data, data + size);
  check(text, square, kPart2);
  check(text, size % 2 == 0 ? square : wide, kPart1);
  return 0;
}

}  // namespace clumsy_crucible::test
