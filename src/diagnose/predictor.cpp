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
  if (is_new) {
    work_ += work_of(entry->first);
    entry->second = least_under(entry->first, grid_);
  }
  return with_ends(entry->second, rules);
}

bool Predictor::may_give(const Rules& rules, SolverAnswer answer) const {
  if (rules.paid != Paid::kEvery) return true;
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

std::optional<SolverAnswer> Predictor::answer(const Model& model, TieOrder ties) {
  if (!model.method.is_unsound()) return least(model.rules);
  const HeapResult result =
      run_heap_solver(model, ties, grid_, most_work_ - std::min(work_, most_work_));
  work_ += result.states_queued + grid_.digits().size();
  has_refused_ |= result.gave_up;
  return result.gave_up ? std::nullopt : std::optional(heat_loss_of(result.route));
}

bool Predictor::has_time_for(const Model& model) {
  const Rules rules = with_right_ends(model.rules);
  if (!model.method.is_unsound() && least_.contains(rules)) return true;
  const bool has_time =
      work_ + (model.method.is_unsound() ? 8 * grid_.digits().size() : work_of(rules)) <=
      most_work_;
  has_refused_ |= !has_time;
  return has_time;
}

std::size_t Predictor::work_of(const Rules& rules) const {
  const std::size_t cells = grid_.digits().size();
  return rules.changes_only_limits() ? cells / 8 : cells * (rules.part == Part::kOne ? 2 : 3);
}

SolverAnswer Predictor::with_ends(SolverAnswer answer, const Rules& rules) const {
  return answer ? SolverAnswer(*answer + rules.error_at_ends(grid_)) : std::nullopt;
}

}  // namespace clumsy_crucible
