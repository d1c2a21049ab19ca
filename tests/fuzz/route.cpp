// Parses any bytes as a route, and holds `check` to the replay on whatever is a list of moves.

#include <cstdlib>

#include "clumsy_crucible/parse.hpp"
#include "puzzle/generate.hpp"
#include "show/judgement.hpp"
#include "support/oracle.hpp"

namespace clumsy_crucible::test {
namespace {

void check(const WrittenRoute& route, Crucible crucible) {
  static const Grid grid = generate({5, 5, Style::kUniform, 1});
  const Problem problem{grid, crucible, corner_to_corner(grid)};
  const Judgement judgement = check_route(problem, route);
  if (to_text(judgement, problem).empty()) std::abort();

  const auto* const runs = std::get_if<std::vector<Run>>(&route);
  if (runs == nullptr) return;
  std::vector<Direction> moves;
  // A run of five has left the grid already.
  for (const Run run : *runs) moves.insert(moves.end(), std::min(run.length, 5), run.direction);
  const auto* const legal = std::get_if<LegalRoute>(&judgement);
  if ((legal ? legal->heat_loss : -1) != replay(problem, moves).value_or(-1)) std::abort();
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  try {
    const WrittenRoute route = parse_route(std::string(data, data + size));
    for (const Crucible crucible : {kPart1, kPart2}) check(route, crucible);
  } catch (const ParseError& error) {
    if (error.position().line > size + 1) std::abort();
  }
  return 0;
}

}  // namespace clumsy_crucible::test
