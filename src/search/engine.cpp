#include "search/engine.hpp"

#include <stdexcept>
#include <utility>

#include "clumsy_crucible/solve.hpp"

namespace clumsy_crucible {

Solution solve(const Problem& problem, const SolveOptions& options) {
  using Clock = std::chrono::steady_clock;
  if (!problem.grid.contains(problem.trip.from) || !problem.grid.contains(problem.trip.to)) {
    throw std::invalid_argument("a trip must start and end on the grid");
  }
  SearchOptions search_options{.keep_moves = options.keep_moves, .on_settled = options.on_settled};
  SweepOptions sweep_options{.max_threads = options.max_threads,
                             .on_progress = options.on_progress};

  // The plain search races the sweep, unless someone wants to watch the guided one.
  std::optional<SearchResult> found;
  SearchInTurns plain;
  if (!options.on_settled && problem.trip.from != problem.trip.to) {
    sweep_options.rival = [&](std::int64_t states) {
      if (!plain) plain = search_in_turns(problem, search_options);
      if (!found) found = plain(states);
      return found.has_value();
    };
  }

  const auto now = [&] { return options.is_timed ? Clock::now() : Clock::time_point(); };
  const auto began = now();
  const bool sweeps = options.engine == Engine::kAuto;
  SweepResult swept = sweeps ? sweep(problem, sweep_options) : SweepResult{};
  plain = nullptr;
  const auto between = now();
  if (!found) {
    search_options.guide = swept.cost_to_go ? &*swept.cost_to_go : nullptr;
    search_options.on_progress = options.on_progress;
    found = search(problem, search_options);
  }
  return {std::move(found->route), sweeps ? std::optional(swept.stats) : std::nullopt,
          found->states_settled,   between - began,
          now() - between,         std::move(swept.cost_to_go)};
}

std::optional<HeatLoss> least_heat_loss(const Grid& grid, Crucible crucible, Trip trip) {
  return heat_loss_of(solve({grid, crucible, trip}, {}).route);
}

std::optional<Route> best_route(const Grid& grid, Crucible crucible, Trip trip) {
  return solve({grid, crucible, trip}, {.keep_moves = true}).route;
}

}  // namespace clumsy_crucible
