// Records the plain search and the guided one, for the page to replay.

#include <fmt/format.h>

#include <stdexcept>
#include <vector>

#include "bridge/jobs.hpp"
#include "solver/search/engine.hpp"

namespace clumsy_crucible::web {
namespace {

Js recording(const Problem& problem, Engine engine, const OnProgress& on_progress) {
  std::string arrows;
  std::vector<std::int32_t> cells;
  std::vector<std::int32_t> heat;
  const auto record = [&](const SettledState& state) {
    if (cells.size() == kMostWatchedStates) {
      throw std::length_error(
          fmt::format("this search has over {} million states, which is too many to replay; use a "
                      "smaller grid, or a goal nearer the start",
                      kMostWatchedStates / 1'000'000));
    }
    arrows += arrow(state.direction);
    cells.push_back(static_cast<std::int32_t>(problem.grid.index(state.cell)));
    heat.push_back(static_cast<std::int32_t>(state.heat_loss));
  };
  const Solution solution = solve(
      problem,
      {.engine = engine, .keep_moves = true, .on_progress = on_progress, .on_settled = record});
  const std::optional<Route>& route = solution.route;
  return object(
      {{"moves", arrows},
       {"cells", cells},
       {"heat", heat},
       {"whyUnguided", solution.sweep ? solution.sweep->gave_up : ""},
       {"heatLoss", heat_loss_of(route)},
       {"path", route ? path(problem.grid, problem.trip.from, route->moves) : Js::null()}});
}

}  // namespace

Js watch_job(const Js& request, const OnProgress& on_progress) {
  const Grid grid = grid_from(request["grid"]);
  const Problem problem = problem_from(request, grid);
  return object({{"plain", recording(problem, Engine::kPlain, on_progress)},
                 {"guided", recording(problem, Engine::kAuto, on_progress)}});
}

}  // namespace clumsy_crucible::web
