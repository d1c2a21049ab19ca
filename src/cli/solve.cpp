#include <fmt/format.h>

#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "cli/input.hpp"
#include "cli/values.hpp"
#include "search.hpp"

namespace clumsy_crucible::cli {

Exit run_solve(const Arguments& arguments) {
  const std::vector<Crucible> crucibles = crucibles_of(arguments);
  const TripOptions trip(arguments);
  const Grid grid = grid_in(read_grid_file(arguments));
  Exit exit = Exit::kYes;
  for (const Crucible crucible : crucibles) {
    const std::string label = crucibles.size() == 1 ? ""
                              : crucible == kPart1  ? "Part 1: "
                                                    : "Part 2: ";
    if (const auto route = search({grid, crucible, trip.on(grid)}, {}).route) {
      print(fmt::format("{}{}\n", label, route->heat_loss));
    } else {
      say(label + "no route");
      exit = Exit::kNo;
    }
  }
  return exit;
}

}  // namespace clumsy_crucible::cli
