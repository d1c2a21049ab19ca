#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>

#include "solver/puzzle/geometry.hpp"
#include "solver/puzzle/problem.hpp"

namespace clumsy_crucible {

class CostToGo;

/// A state that the search has taken off its queue and kept.
struct SettledState {
  Cell cell;
  Direction direction;
  HeatLoss heat_loss;
};

using OnSettled = std::function<void(const SettledState&)>;

struct SearchOptions {
  /// The sweep's result for this problem. Without it the search is the textbook algorithm.
  const CostToGo* guide = nullptr;
  /// A run that has brought the crucible to the start, and that binds its next moves. Needs room
  /// to turn, and no guide.
  std::optional<Run> arrived_by = std::nullopt;
  /// Whether to fill in Route::moves, which costs up to a few bytes a cell.
  bool keep_moves = false;
  /// Past this many states of one priority, a queue changes its order to save memory.
  std::size_t most_ties = 20'000;
  OnProgress on_progress = ignore_progress;
  /// If set, it is called for each settled state, in order.
  OnSettled on_settled = nullptr;
};

struct SearchResult {
  std::optional<Route> route;
  std::int64_t states_settled = 0;
};

SearchResult search(const Problem& problem, const SearchOptions& options);

}  // namespace clumsy_crucible
