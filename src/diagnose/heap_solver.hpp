#pragma once

#include <limits>
#include <optional>

#include "diagnose/model.hpp"

namespace clumsy_crucible {

/// How a queue orders states of equal cost: one of the ways that solvers usually do, from 0.
enum class TieOrder : int {};
inline constexpr int kUsualTieOrders = 8;

struct HeapResult {
  std::optional<Route> route;
  /// A measure of the time that it took.
  std::size_t states_queued;
  /// It queued too many, so `route` says nothing.
  bool gave_up = false;
};

/// Runs the solver that `model` describes, step for step, from corner to corner.
HeapResult run_heap_solver(const Model& model, TieOrder ties, const Grid& grid,
                           std::size_t most_states = std::numeric_limits<std::size_t>::max());

}  // namespace clumsy_crucible
