#include "diagnose/predictor.hpp"

#include <algorithm>

#include "diagnose/rule_search.hpp"
#include "puzzle/problem.hpp"

namespace clumsy_crucible {
namespace {

/// Paying for the wrong end cells changes no route, so it needs no search of its own.
Rules with_right_ends(Rules rules) {
  rules.pays_for_start = false;
  rules.pays_for_goal = true;
  return rules;
}

}  // namespace

SolverAnswer Predictor::least(const Rules& rules) {
  const auto [entry, is_new] = least_.try_emplace(with_right_ends(rules));
  if (is_new) entry->second = least_under(entry->first, grid_);
  return with_ends(entry->second, rules);
}

bool Predictor::may_give(const Rules& rules, SolverAnswer answer) const {
  const HeatLoss fewest_steps = grid_.rows() + grid_.cols() - 2;
  if (is_higher(with_ends(fewest_steps * rules.extra_heat_per_cell, rules), answer)) return false;
  // Rules that allow more routes never give more.
  return std::none_of(least_.begin(), least_.end(), [&](const auto& entry) {
    const SolverAnswer known = with_ends(entry.second, rules);
    if (entry.first.extra_heat_per_cell != rules.extra_heat_per_cell ||
        entry.first.paid != rules.paid) {
      return false;
    }
    return (is_higher(answer, known) && rules.allow_every_route_of(entry.first)) ||
           (is_higher(known, answer) && entry.first.allow_every_route_of(rules));
  });
}

SolverAnswer Predictor::answer(const Model& model, TieOrder ties) {
  if (!model.method.is_unsound()) return least(model.rules);
  return with_ends(heat_loss_of(searched(model, ties).route), model.rules);
}

const HeapResult& Predictor::searched(const Model& model, TieOrder ties) {
  const Model key{with_right_ends(model.rules), model.method};
  const auto [entry, is_new] = searched_[key].try_emplace(ties);
  if (is_new) {
    entry->second = run_heap_solver(key, ties, grid_);
    if (entry->second.route) entry->second.route->moves = std::vector<Direction>();
  }
  return entry->second;
}

SolverAnswer Predictor::with_ends(SolverAnswer answer, const Rules& rules) const {
  return answer ? SolverAnswer(*answer + rules.error_at_ends(grid_)) : std::nullopt;
}

}  // namespace clumsy_crucible
