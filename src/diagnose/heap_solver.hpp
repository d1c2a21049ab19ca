#pragma once

#include <optional>

#include "diagnose/model.hpp"

namespace clumsy_crucible {

/// How a queue orders states of equal cost. The first kUsualTieOrders are those that solvers
/// usually have. Each later one is a different shuffle, and stands for orders that we cannot know.
enum class TieOrder : int {};
inline constexpr int kUsualTieOrders = 8;

struct HeapResult {
  std::optional<Route> route;
  /// A measure of the time that it took.
  std::size_t states_queued;
  /// It took too long, so `route` says nothing. That happens on large, thin grids only.
  bool gave_up = false;
};

/// Runs the solver that `model` describes, step for step, from corner to corner.
HeapResult run_heap_solver(const Model& model, TieOrder ties, const Grid& grid);

}  // namespace clumsy_crucible
