#pragma once

#include <bitset>
#include <map>
#include <utility>

#include "diagnose/heap_solver.hpp"

namespace clumsy_crucible {

/// The usual orders, and a few shuffles.
inline constexpr int kSampledTieOrders = kUsualTieOrders + 5;

using TieOrders = std::bitset<kSampledTieOrders>;

/// What models answer on one grid. Nothing is searched twice.
class Predictor {
 public:
  explicit Predictor(Grid grid) : grid_(std::move(grid)) {}

  const Grid& grid() const { return grid_; }

  /// The answer of a sound method.
  SolverAnswer least(const Rules& rules);

  /// False if least() cannot be `answer`, going by the searches that were made for other rules.
  bool may_give(const Rules& rules, SolverAnswer answer) const;

  SolverAnswer answer(const Model& model, TieOrder ties);

  /// How answer() was found, for an unsound method. It has no moves.
  const HeapResult& searched(const Model& model, TieOrder ties);

 private:
  SolverAnswer with_ends(SolverAnswer answer, const Rules& rules) const;

  Grid grid_;
  std::map<Rules, SolverAnswer> least_;
  std::map<Model, std::map<TieOrder, HeapResult>> searched_;
};

}  // namespace clumsy_crucible
