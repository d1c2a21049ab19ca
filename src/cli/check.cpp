#include "diagnose/check.hpp"

#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "cli/input.hpp"
#include "cli/values.hpp"
#include "show/judgement.hpp"

namespace clumsy_crucible::cli {
namespace {

WrittenRoute route_in(const Input& input) {
  try {
    return parse_route(input.text);
  } catch (const ParseError& error) {
    throw located(input, error);
  }
}

}  // namespace

Exit run_check(const Arguments& arguments) {
  const std::vector<Crucible> crucibles = crucibles_of(arguments);
  if (crucibles.size() != 1) throw Failure("check needs --part 1|2, or --min-run and --max-run");
  const TripOptions trip_options(arguments);
  require(arguments, option::kRoute);
  const std::string& route_path = arguments[option::kRoute];
  if (route_path == kStandardInput && arguments.file.value_or(kStandardInput) == kStandardInput) {
    throw Failure("the route and the grid cannot both be on standard input; name a file for one");
  }

  const WrittenRoute route = route_in(read_input(route_path, "a route"));
  const Grid grid = grid_in(read_grid_file(arguments));
  const Problem problem{grid, crucibles.front(), trip_options.on(grid)};
  const Judgement judgement = check_route(problem, route, show_progress);
  print(to_text(judgement, problem));
  const auto* const legal = std::get_if<LegalRoute>(&judgement);
  return legal && !legal->losing_step ? Exit::kYes : Exit::kNo;
}

}  // namespace clumsy_crucible::cli
