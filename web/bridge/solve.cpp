// The best routes, as data to draw or as a finished picture.

#include "bridge/jobs.hpp"
#include "show/svg.hpp"
#include "solver/search/engine.hpp"

namespace clumsy_crucible::web {
namespace {

Report solved(const Grid& grid, const Js& request, const OnProgress& on_progress) {
  Report report{grid, trip_from(request["trip"], grid), {}};
  for (const Js& crucible : emscripten::vecFromJSArray<Js>(request["crucibles"])) {
    Answer& answer = report.answers.emplace_back(question_from(crucible));
    answer.route = solve({grid, answer.crucible, report.trip},
                         {.keep_moves = true, .on_progress = on_progress})
                       .route;
  }
  return report;
}

}  // namespace

Js solve_job(const Js& request, const OnProgress& on_progress) {
  const Grid grid = grid_from(request["grid"]);
  const Report report = solved(grid, request, on_progress);
  return array(report.answers, [&](const Answer& answer) {
    const std::optional<Route>& route = answer.route;
    return object({{"title", title(answer)},
                   {"runLimits", run_limits(answer.crucible)},
                   {"heatLoss", heat_loss_of(route)},
                   {"path", route ? path(grid, report.trip.from, route->moves) : Js::null()},
                   {"whyNoRoute", route ? "" : why_no_route(report, answer)}});
  });
}

Js picture_job(const Js& request, const OnProgress& on_progress) {
  const Grid grid = grid_from(request["grid"]);
  return to_js(to_svg(solved(grid, request, on_progress)));
}

}  // namespace clumsy_crucible::web
