#pragma once

#include <cstdint>
#include <optional>

#include "puzzle/geometry.hpp"
#include "puzzle/problem.hpp"

namespace clumsy_crucible {

class CostToGo;

struct SearchOptions {
  /// The sweep's result for this problem. Without it the search is the textbook algorithm.
  const CostToGo* guide = nullptr;
  /// A run that has brought the crucible to the start, and that binds its next moves. Needs room
  /// to turn, and no guide.
  std::optional<Run> arrived_by = std::nullopt;
  /// Whether to fill in Route::moves, which costs memory for every turn tried.
  bool keep_moves = false;
  OnProgress on_progress = ignore_progress;
};

struct SearchResult {
  std::optional<Route> route;
  std::int64_t states_settled = 0;
};

SearchResult search(const Problem& problem, const SearchOptions& options);

}  // namespace clumsy_crucible
