#pragma once

#include <cstddef>
#include <optional>
#include <span>

#include "solver/search/engine.hpp"

namespace clumsy_crucible {

/// How a legal route compares with the best ones.
struct Comparison {
  HeatLoss least_heat_loss = 0;
  /// The index of the first move after which no best route is left. Nothing for a best route.
  std::optional<std::size_t> losing_move;
};

/// `moves` must be a legal route from the start to the goal. This takes about as long as solving.
Comparison compare_with_best(const Problem& problem, std::span<const Direction> moves,
                             const SolveOptions& options = {});

}  // namespace clumsy_crucible
