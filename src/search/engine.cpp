#include "search/engine.hpp"

#include <stdexcept>
#include <utility>

#include "clumsy_crucible/solve.hpp"

namespace clumsy_crucible {
namespace {

/// The plain search crosses a field of zeros in a line, while the sweep would cover all of it. So
/// on a large grid that starts with a zero, it gets a short try first.
SearchResult try_to_roll_across(const Problem& problem, bool keep_moves) {
  const std::int64_t states = std::int64_t{3} * (problem.grid.rows() + problem.grid.cols());
  const bool is_short = 50 * states < std::ssize(problem.grid.digits());
  if (!is_short || problem.grid[problem.trip.from] != 0) return {};
  return search(problem, {.keep_moves = keep_moves, .most_states = states});
}

}  // namespace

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
  if (sweeps && !options.on_settled) {
    if (auto [route, states] = try_to_roll_across(problem, options.keep_moves); route) {
      return {std::move(route),
              SweepStats{"the plain search found a route at once"},
              states,
              {},
              now() - began};
    }
  }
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
