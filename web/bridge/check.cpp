// Judges a route that the user has pasted.

#include "debugger/check/check.hpp"

#include <algorithm>

#include "bridge/jobs.hpp"
#include "show/judgement.hpp"

namespace clumsy_crucible::web {
namespace {

std::optional<CellOrder> order_from(const Js& order) {
  if (order.isNull()) return std::nullopt;
  return order.as<std::string>() == "x,y" ? CellOrder::kXY : CellOrder::kRowCol;
}

Js order_to_js(std::optional<CellOrder> order) {
  if (!order) return Js::null();
  return to_js(order == CellOrder::kXY ? "x,y" : "row,col");
}

}  // namespace

Js check_job(const Js& request, const OnProgress& on_progress) {
  const Grid grid = grid_from(request["grid"]);
  const Problem problem = problem_from(request, grid);
  const CheckedRoute checked =
      check_route(problem, text_from(request["text"]),
                  {.order = order_from(request["order"]), .on_progress = on_progress});
  const std::optional<Step> step = bad_step(checked.judgement);
  // Counts can make a short text into more steps than there is memory to draw.
  const auto drawn =
      std::span(checked.moves).first(std::min<std::size_t>(checked.moves.size(), kMostCells));
  return object({{"verdict", to_text(checked, problem)},
                 {"notes", array(checked.notes,
                                 [](const RouteNote& note) {
                                   return note_on_line(note.position.line, to_text(note.kind));
                                 })},
                 {"path", path(grid, problem.trip.from, drawn)},
                 {"badStep", step ? to_js(Trip{step->from, step->to}) : Js::null()},
                 {"betterOrder", order_to_js(checked.better_order)}});
}

}  // namespace clumsy_crucible::web
