#include "solver/search/engine.hpp"

#include <future>
#include <stdexcept>
#include <utility>

#include "clumsy_crucible/solve.hpp"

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

std::vector<Solution> solve_each(const Grid& grid, std::span<const Crucible> crucibles, Trip trip,
                                 const SolveOptions& options) {
  // A smaller grid is solved before a thread has started. A larger one would need too much memory.
  constexpr std::size_t kFewestCells = 100'000;
  constexpr std::size_t kMostCells = 16'000'000;
  const std::size_t cells = grid.digits().size();
  std::vector<Solution> solutions;
  solutions.reserve(crucibles.size());
  if (crucibles.size() != 2 || options.max_threads < 2 || cells < kFewestCells ||
      cells > kMostCells) {
    for (const Crucible crucible : crucibles)
      solutions.push_back(solve({grid, crucible, trip}, options));
    return solutions;
  }
  SolveOptions first = options, second = options;
  second.max_threads = options.max_threads / 2;
  second.on_progress = ignore_progress;
  first.max_threads -= second.max_threads;
  // If the system has no thread to give, this runs in get().
  std::future<Solution> later = std::async([&] {
    return solve({grid, crucibles[1], trip}, second);
  });
  solutions.push_back(solve({grid, crucibles[0], trip}, first));
  solutions.push_back(later.get());
  return solutions;
}

std::optional<HeatLoss> least_heat_loss(const Grid& grid, Crucible crucible, Trip trip) {
  return heat_loss_of(solve({grid, crucible, trip}, {}).route);
}

std::optional<Route> best_route(const Grid& grid, Crucible crucible, Trip trip) {
  return solve({grid, crucible, trip}, {.keep_moves = true}).route;
}

}  // namespace clumsy_crucible
