#include "diagnose/explanation.hpp"

#include <algorithm>
#include <cstdlib>
#include <map>
#include <numeric>
#include <set>
#include <stdexcept>
#include <utility>

#include "diagnose/predictor.hpp"

namespace clumsy_crucible {
namespace {

/// With sides of 12 to 25, about half of the numbers from unknown bugs match a known mistake.
constexpr std::size_t kMostCellsForChance = 30 * 30;
/// About two seconds, in the units of Predictor::work().
constexpr std::size_t kMostWork = 16'000'000;

void add_unless_named(std::vector<Theory>& theories, const Theory& theory) {
  const auto same = [&](const Theory& other) { return other.names_the_same(theory); };
  if (std::none_of(theories.begin(), theories.end(), same)) theories.push_back(theory);
}

/// Holds theories against one answer, for as long as the work allows.
class Matcher {
 public:
  Matcher(Grid grid, Part part, SolverAnswer answer)
      : predictor_(std::move(grid), kMostWork),
        answer_(answer),
        right_(predictor_.least(Rules(part))) {}

  const Predictor& predictor() const { return predictor_; }
  SolverAnswer right() const { return right_; }
  bool is_small() const { return predictor_.grid().digits().size() <= kMostCellsForChance; }

  void consider(const Theory& theory) {
    const Model& model = theory.model;
    if (!model.method.is_unsound()) {
      const bool may_match =
          predictor_.may_give(model.rules, answer_) && predictor_.has_time_for(model);
      if (may_match && predictor_.least(model.rules) == answer_) add_unless_named(matches, theory);
    } else if (is_higher(answer_, right_)) {
      consider_search(theory);  // It misses routes, but it never invents one.
    }
  }

  std::vector<Theory> matches;
  std::vector<Theory> suspects;

 private:
  void consider_search(const Theory& theory) {
    const int orders = tie_orders_for(theory.model.method);
    bool has_lower = false;
    bool has_higher = false;
    for (int order = 0; order < orders && predictor_.has_time_for(theory.model); ++order) {
      const std::optional<SolverAnswer> given = predictor_.answer(theory.model, TieOrder(order));
      if (given && *given == answer_) return add_unless_named(matches, theory);
      if (!given || is_far(*given)) return;
      (is_higher(*given, answer_) ? has_higher : has_lower) = true;
    }
    if (has_lower && has_higher) add_unless_named(suspects, theory);
  }

  /// How many are worth their time.
  int tie_orders_for(const Method& method) const {
    // With its ten forms and every tie order, an estimate would give almost any number.
    if (method.estimate > 1 || method.estimate < 0) return 1;
    if (method.queue == QueueOrder::kCheapest || is_small()) return kUsualTieOrders;
    if (method.queue == QueueOrder::kAsText) return 2;
    // The other queues ignore the costs, so they are never nearly right.
    return answer_ && right_ && 8 * *answer_ < 9 * *right_ ? 0 : kUsualTieOrders;
  }

  /// On real inputs, ties change the error by less than half.
  bool is_far(SolverAnswer given) const {
    if (is_small()) return false;
    if (!given || !answer_ || !right_) return true;
    return 2 * (std::abs(*given - *answer_) - 4) > std::max(*given, *answer_) - *right_;
  }

  Predictor predictor_;
  SolverAnswer answer_;
  SolverAnswer right_;
};

Test test_on(Grid grid, Part part, const std::vector<Theory>& rivals) {
  Predictor predictor(grid);
  const SolverAnswer right = predictor.least(Rules(part));
  std::map<SolverAnswer, std::vector<std::string>> ids{{right, {}}};
  for (const Theory& rival : rivals) {
    for (int order = 0; order < kUsualTieOrders; ++order) {
      std::vector<std::string>& giving =
          ids[predictor.answer(rival.model, TieOrder(order)).value()];
      if (giving.empty() || giving.back() != rival.id()) giving.push_back(rival.id());
    }
  }
  Test test{std::move(grid), {}};
  for (auto& [answer, giving] : ids)
    test.meanings.push_back({answer, answer == right, std::move(giving)});
  std::sort(test.meanings.begin(), test.meanings.end(), [](const Meaning& a, const Meaning& b) {
    return a.is_right != b.is_right ? a.is_right : is_higher(b.answer, a.answer);
  });
  return test;
}

/// The grid on which the fewest rivals share an answer, with each other or with a right solver.
Test test_for(const std::vector<Theory>& rivals, Part part) {
  const auto confusion = [](const Test& test) {
    std::size_t total = 0;
    for (const Meaning& meaning : test.meanings) {
      total += meaning.ids.size() * meaning.ids.size() * (meaning.is_right ? 4 : 1);
    }
    return std::pair(total, test.grid.rows());
  };
  Test best = test_on(all_round_grid(part), part, rivals);
  for (int index = 0; index * rivals.size() < 120; ++index) {
    Test test = test_on(small_grid(part, index), part, rivals);
    if (confusion(test) < confusion(best)) best = std::move(test);
  }
  return best;
}

}  // namespace

Explanation explain(Grid grid, Part part, SolverAnswer answer, const OnProgress& on_progress) {
  const std::size_t cells = grid.digits().size();
  if (cells > kMostModelledCells) {
    throw std::length_error("the grid is over the limit of 4 million cells for an explanation");
  }
  // A route can enter a cell once along each axis.
  const HeatLoss most_heat =
      2 * std::accumulate(grid.digits().begin(), grid.digits().end(), HeatLoss{0});
  Matcher matcher(std::move(grid), part, answer);
  Explanation result{part, answer, verdict_on(answer, matcher.right())};
  if (result.verdict == Verdict::kRight) return result;

  // The quickest first, in case the work runs out. Pairs take less than searches do.
  const auto consider_all = [&](int mistakes, bool are_searches) {
    for (const Theory& theory : theories_of(part, mistakes)) {
      on_progress("trying mistakes", static_cast<double>(matcher.predictor().work()) / kMostWork);
      if (theory.model.method.is_unsound() == are_searches) matcher.consider(theory);
    }
    return std::exchange(matcher.matches, {});
  };
  std::vector<Theory> matches = consider_all(1, false);
  const bool has_certain_match = !matches.empty();
  const std::vector<Theory> pairs =
      has_certain_match ? std::vector<Theory>{} : consider_all(2, false);
  for (const Theory& theory : consider_all(1, true)) matches.push_back(theory);
  if (matches.empty()) matches = pairs;

  std::vector<Theory> rivals = matches;
  for (const Theory& theory : matcher.suspects) {
    if (!has_certain_match) add_unless_named(rivals, theory);
  }
  for (std::size_t i = 0; i < rivals.size(); ++i) {
    (i < matches.size() ? result.matches : result.suspects)
        .push_back(diagnosis_of(rivals[i], part));
  }
  if (rivals.empty()) {
    for (const Theory& theory : theories_of(part, 1)) {
      if (result.verdict == Verdict::kTooHigh || !theory.model.method.is_unsound())
        add_unless_named(rivals, theory);
    }
  }
  result.next_test = test_for(rivals, part);
  result.is_grid_small = matcher.is_small();
  result.is_error_small = answer && matcher.right() && std::abs(*answer - *matcher.right()) <= 2;
  result.tried_fewer = matcher.predictor().has_refused();
  result.is_beyond_any_route = matches.empty() && answer > most_heat;
  return result;
}

}  // namespace clumsy_crucible
