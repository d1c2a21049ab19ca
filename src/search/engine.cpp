#include "search/engine.hpp"

#include <stdexcept>
#include <utility>

#include "clumsy_crucible/solve.hpp"
#include "search/search.hpp"
#include "sweep/sweep.hpp"

namespace clumsy_crucible {

Solution solve(const Problem& problem, const SolveOptions& options) {
  using Clock = std::chrono::steady_clock;
  if (!problem.grid.contains(problem.trip.from) || !problem.grid.contains(problem.trip.to)) {
    throw std::invalid_argument("a trip must start and end on the grid");
  }
  const SweepOptions sweep_options{.max_threads = options.max_threads,
                                   .on_progress = options.on_progress};
  const bool sweeps = options.engine == Engine::kAuto;

  const auto now = [&] { return options.is_timed ? Clock::now() : Clock::time_point(); };
  const auto began = now();
  const SweepResult swept = sweeps ? sweep(problem, sweep_options) : SweepResult{};
  const auto between = now();
  SearchResult found = search(problem, {.guide = swept.cost_to_go ? &*swept.cost_to_go : nullptr,
                                        .keep_moves = options.keep_moves,
                                        .on_progress = options.on_progress,
                                        .on_settled = options.on_settled});
  return {std::move(found.route), sweeps ? std::optional(swept.stats) : std::nullopt,
          found.states_settled, between - began, now() - between};
}

std::optional<HeatLoss> least_heat_loss(const Grid& grid, Crucible crucible, Trip trip) {
  return heat_loss_of(solve({grid, crucible, trip}, {}).route);
}

std::optional<Route> best_route(const Grid& grid, Crucible crucible, Trip trip) {
  return solve({grid, crucible, trip}, {.keep_moves = true}).route;
}

}  // namespace clumsy_crucible
