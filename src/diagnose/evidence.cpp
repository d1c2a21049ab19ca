#include "diagnose/evidence.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>
#include <vector>

namespace clumsy_crucible {
namespace {

/// On a large grid, a model is run with more tie orders until it has queued this many states.
constexpr std::size_t kStatesPerModel = 100'000;

/// On real inputs, ties and the size of a move change the error by less than this share. A plain
/// list is the exception: it finds the fewest moves, so their size matters more.
constexpr double kUsualTolerance = 0.45;

bool has_coarse_key(const Method& method) {
  return Method{.move = method.move, .key = method.key}.is_unsound();
}

}  // namespace

Evidence::Evidence(Observation observation, Part part)
    : predictor_(std::move(observation.grid)),
      answer_(observation.answer),
      right_(predictor_.least(Rules(part))),
      favourite_(std::move(observation.favourite)) {}

SolverAnswer Evidence::error() const {
  return answer_ ? SolverAnswer(*answer_ - right_.value_or(0)) : std::nullopt;
}

Assessment Evidence::compare(const Theory& theory) {
  const Model& model = theory.model;
  if (!is_small() && !model.method.is_unsound() && !predictor_.may_give(model.rules, answer_)) {
    return {Agreement::kContradicted};
  }
  const SolverAnswer least = predictor_.least(model.rules);
  if (!model.method.is_unsound()) {
    return {least == answer_ ? Agreement::kExact : Agreement::kContradicted};
  }
  // An unsound search misses routes, but it never invents one.
  if (is_higher(least, answer_)) return {Agreement::kContradicted};
  if (is_huge()) return {Agreement::kUnknown};
  if (!is_small() && !has_coarse_key(model.method)) {
    // Whole runs are the quickest to search, and go wrong by about as much as other moves do.
    Model scout = model;
    if (theory.mistakes.back().mistake->area == CodeArea::kPriority) {
      scout.method.move = Move::kWholeRun;
      scout.method.key = VisitedKey::kAxis;
    }
    if (predictor_.searched(scout, TieOrder{}).gave_up) return {Agreement::kUnknown};
    const double tolerance = model.method.queue == QueueOrder::kOldest ? 0.8 : kUsualTolerance;
    if (is_far_from(predicted_by(scout), tolerance)) return {Agreement::kContradicted};
  }
  return compare_tie_orders(model);
}

bool Evidence::some_shuffle_gives(const Model& model) {
  constexpr int kShuffles = 300;
  for (int order = kSampledTieOrders; order < kShuffles; ++order) {
    if (predictor_.answer(model, TieOrder(order)) == answer_) return true;
  }
  return false;
}

bool Evidence::is_far_from(SolverAnswer modelled, double tolerance) const {
  if (!answer_ || !modelled || !right_) return answer_ != modelled;
  const HeatLoss larger_error = std::max(*answer_, *modelled) - *right_;
  return static_cast<double>(std::abs(*answer_ - *modelled) - 4) >
         tolerance * static_cast<double>(larger_error);
}

Assessment Evidence::compare_tie_orders(const Model& model) {
  Assessment result{Agreement::kContradicted};
  std::vector<SolverAnswer> answers;
  std::size_t work = 0;
  for (int order = 0; order < (is_small() ? kSampledTieOrders : kUsualTieOrders); ++order) {
    if (!is_small() && !has_coarse_key(model.method) && work > kStatesPerModel) break;
    answers.push_back(predictor_.answer(model, TieOrder(order)));
    const HeapResult& searched = predictor_.searched(model, TieOrder(order));
    if (searched.gave_up) return {Agreement::kUnknown};
    work += searched.states_queued;
    (answers.back() == answer_ ? result.giving : result.ruled_out).set(order);
  }
  if (result.giving.any()) {
    const bool is_exact = result.ruled_out.none() && is_small();
    result.agreement = is_exact ? Agreement::kExact : Agreement::kSomeTieOrders;
    return result;
  }
  const bool may_find_none = std::erase(answers, std::nullopt) > 0;
  if (!answer_ || answers.empty()) return result;

  const auto [low, high] = std::minmax_element(answers.begin(), answers.end());
  const HeatLoss spread = **high - **low;
  // A large grid always has ties that matter, even if the few orders that we tried agree.
  const HeatLoss margin = is_small() ? 0 : (**high - right_.value_or(0)) / 16;
  if (*answer_ >= **low - margin && *answer_ <= **high + margin) {
    result.agreement = Agreement::kInRange;
  } else if (is_small()
                 ? *answer_ >= **low - spread && (may_find_none || *answer_ <= **high + spread)
                 : !is_far_from(*low, kUsualTolerance) || !is_far_from(*high, kUsualTolerance)) {
    result.agreement = Agreement::kUnknown;
  }
  return result;
}

}  // namespace clumsy_crucible
