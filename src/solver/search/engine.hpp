// The sweep and the search together, with the controls and counters that the public solve.hpp
// leaves out.
#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "solver/puzzle/problem.hpp"
#include "solver/search/search.hpp"
#include "solver/sweep/sweep.hpp"

namespace clumsy_crucible {

enum class Engine : std::uint8_t { kAuto, kPlain };

struct SolveOptions {
  Engine engine = Engine::kAuto;
  bool keep_moves = false;
  int max_threads = 1;
  /// Whether to fill in the times. A first look at the clock costs two page faults.
  bool is_timed = false;
  OnProgress on_progress = ignore_progress;
  /// If set, it is called for each state that the search settles, in order.
  OnSettled on_settled = nullptr;
};

struct Solution {
  std::optional<Route> route;
  /// Nothing for the plain engine.
  std::optional<SweepStats> sweep;
  std::int64_t states_settled = 0;
  std::chrono::nanoseconds sweep_time{};
  std::chrono::nanoseconds search_time{};
};

Solution solve(const Problem& problem, const SolveOptions& options);

/// Solves for each crucible, with no `on_settled`. Two go side by side where that is quicker.
std::vector<Solution> solve_each(const Grid& grid, std::span<const Crucible> crucibles, Trip trip,
                                 const SolveOptions& options);

}  // namespace clumsy_crucible
