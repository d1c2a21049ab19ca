#include "diagnose/fit.hpp"

#include <algorithm>
#include <utility>

namespace clumsy_crucible {

namespace {

/// The tie orders that we sample can all miss the solver's. More are tried for a theory that has
/// mostly been right.
bool passes_second_look(const Fit& fit, Evidence& evidence, const Assessment& first_look) {
  return evidence.is_small() && first_look.ruled_out.any() &&
         fit.hits.size() > 3 * fit.misses.size() && evidence.some_shuffle_gives(fit.theory->model);
}

}  // namespace

std::set<SolverAnswer> Fit::errors() const {
  std::set<SolverAnswer> errors;
  for (const Evidence* hit : hits) errors.insert(hit->error());
  return errors;
}

Fit fit_of(const Theory& theory, std::span<Evidence* const> evidence) {
  const bool depends_on_ties = theory.model.method.is_unsound();
  const std::size_t patience = !depends_on_ties ? 3 : theory.mistakes.size() == 1 ? 1 : 0;
  Fit fit{.theory = &theory, .tie_orders = TieOrders((1U << kUsualTieOrders) - 1)};
  std::vector<std::pair<const Evidence*, TieOrders>> given_by_some_orders;
  for (Evidence* const one : evidence) {
    if (fit.misses.size() > fit.hits.size() + patience) return fit;
    // A large grid takes long, so it is kept for theories that are likely.
    const bool is_likely = theory.is_common() || fit.hits.size() >= kErrorsForProof;
    if (!one->is_small() && (!fit.misses.empty() || (depends_on_ties && !is_likely))) break;

    const Assessment assessment = one->compare(theory);
    const Agreement agreement = assessment.agreement;
    fit.tie_orders &= ~assessment.ruled_out;
    fit.has_answer_in_range |= agreement == Agreement::kInRange;
    if (agreement == Agreement::kContradicted) {
      if (!passes_second_look(fit, *one, assessment)) fit.misses.push_back(one);
    } else if (one->is_wrong() && agreement == Agreement::kExact) {
      fit.hits.push_back(one);
    } else if (one->is_wrong() && agreement == Agreement::kSomeTieOrders) {
      given_by_some_orders.emplace_back(one, assessment.giving);
    }
  }
  // These count only if one and the same order gives every answer.
  for (const auto& [one, orders] : given_by_some_orders) {
    if ((orders & fit.tie_orders).any()) fit.hits.push_back(one);
  }
  return fit;
}

}  // namespace clumsy_crucible
