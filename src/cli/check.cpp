#include "debugger/check/check.hpp"

#include <fmt/format.h>

#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "cli/input.hpp"
#include "platform/system.hpp"
#include "show/json.hpp"
#include "show/judgement.hpp"
#include "show/map.hpp"

namespace clumsy_crucible::cli {
namespace {

CheckedRoute check_route_in(const Input& input, const Problem& problem,
                            std::optional<CellOrder> order) {
  try {
    return check_route(problem, input.text, {order, core_count(), show_progress});
  } catch (const ParseError& error) {
    throw located(input, error);
  }
}

void say_notes(const CheckedRoute& checked, const Input& input) {
  for (const auto& [kind, position] : checked.notes) {
    const char* option = "";
    if (kind == RouteNote::Kind::kXYFitsBetter) option = "; to read it that way, add --cells x,y";
    if (kind == RouteNote::Kind::kRowColFitsBetter)
      option = "; to read it that way, add --cells row,col";
    if (kind == RouteNote::Kind::kTextShowsXY || kind == RouteNote::Kind::kTextShowsRowCol)
      option = "; to read it that way, leave out --cells";
    say(fmt::format("{}:{}:{}: note: {}{}", input.name, position.line, position.column,
                    to_text(kind), option));
  }
}

std::string render(const CheckedRoute& checked, const Problem& problem, Format format) {
  if (format == Format::kMap) return to_map(checked, problem, map_style());
  if (format == Format::kJson) return to_json(checked, problem);
  return to_text(checked, problem);
}

}  // namespace

Exit run_check(const Arguments& arguments) {
  const std::vector<Crucible> crucibles = crucibles_of(arguments);
  if (crucibles.size() != 1) throw Failure("check needs --part 1|2, or --min-run and --max-run");
  if (arguments.route == kStandardInput && arguments.file == kStandardInput) {
    throw Failure("the route and the grid cannot both be on standard input; name a file for one");
  }

  const Input route = read_input(arguments.route, Content::kRoute);
  const Grid grid = grid_in(read_input(arguments.file, Content::kGrid));
  const Problem problem{grid, crucibles.front(), trip_of(arguments, grid)};
  const CheckedRoute checked = check_route_in(route, problem, arguments.cell_order);
  print(render(checked, problem, arguments.format));
  say_notes(checked, route);
  return bad_step(checked.judgement) ? Exit::kNo : Exit::kYes;
}

}  // namespace clumsy_crucible::cli
