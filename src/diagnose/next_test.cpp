// Scores some small grids, and then improves the best by changing a few digits at a time.

#include "diagnose/next_test.hpp"

#include <algorithm>
#include <map>
#include <utility>

namespace clumsy_crucible {
namespace {

using Answers = std::set<SolverAnswer>;

/// About a tenth of a second, in cells searched.
constexpr std::size_t kEffort = 700'000;
/// A search with a heap takes about this many times as long as one without.
constexpr std::size_t kHeapFactor = 6;

struct Scored {
  double score;
  Grid grid;
};

bool overlap(const Answers& a, const Answers& b) {
  return std::any_of(a.begin(), a.end(), [&](SolverAnswer answer) { return b.count(answer) > 0; });
}

/// The rules that a favourite should not be confused with: those of each other mistake, alone and
/// on top of the favourite's own.
std::vector<Rules> decoys_for(const Theory& favourite, Part part) {
  std::vector<Rules> decoys;
  for (const Theory& other : theories_of(part, 1, Scope::kSingleRules)) {
    if (other.names_the_same(favourite)) continue;
    decoys.push_back(other.model.rules);
    if (favourite.model.method.is_unsound()) continue;
    if (!can_join(favourite.mistakes, other.mistakes.front().mistake)) continue;
    std::vector<MistakeForm> both = favourite.mistakes;
    both.push_back(other.mistakes.front());
    decoys.push_back(Theory(part, both).model.rules);
  }
  return decoys;
}

class TestChooser {
 public:
  explicit TestChooser(const TestRequest& request) : request_(request) {
    const std::span rivals = request.rivals;
    const bool is_confirming = std::all_of(rivals.begin(), rivals.end(), [&](const Fit& rival) {
      return rival.theory->names_the_same(*rivals.front().theory);
    });
    if (is_confirming) decoys_ = decoys_for(*rivals.front().theory, request.part);
  }

  std::optional<Test> choose() {
    constexpr int kGridsPerRound = 4000;
    constexpr int kFewestGrids = 8;
    const int first = request_.round * kGridsPerRound;
    std::vector<Scored> best;
    const auto consider = [&](Grid grid) {
      if (request_.was_tried(grid)) return;
      // Among equals the newest wins, so that changes can cross level ground.
      best.insert(best.begin(), {score_of(grid), std::move(grid)});
      std::stable_sort(best.begin(), best.end(),
                       [](const Scored& a, const Scored& b) { return a.score > b.score; });
      if (best.size() > kFinalists) best.pop_back();
    };
    consider(all_round_grid(request_.part));
    // A mistake that rarely shows is worth a longer look.
    const auto effort = [&] { return best.front().score > 0 ? kEffort / 2 : 8 * kEffort; };
    for (int i = 0; i < kFewestGrids || best.empty() || spent_ < effort(); ++i) {
      consider(small_grid(request_.part, first + i));
    }
    spent_ = 0;
    for (int i = 0; i < kFewestGrids || spent_ < kEffort / 2; ++i) {
      spent_ += best.front().grid.digits().size();
      consider(mutated(best.front().grid, first + i));
    }
    return fit_to_solver(best);
  }

 private:
  static constexpr std::size_t kFinalists = 4;

  std::optional<Test> fit_to_solver(const std::vector<Scored>& finalists) {
    std::optional<Scored> winner;
    decoys_.clear();
    for (const Scored& finalist : finalists) {
      for (const Corner corner : {Corner::kStart, Corner::kGoal}) {
        Grid grid = fitted(finalist.grid, request_.sizes, corner);
        const double score = request_.was_tried(grid) ? 0 : score_of(grid);
        if (score > (winner ? winner->score : 0)) winner = Scored{score, std::move(grid)};
      }
      if (winner) return Test{winner->grid, meanings_of(winner->grid)};
    }
    return std::nullopt;
  }

  Answers answers_of(const Fit& fit, Predictor& predictor) {
    const Model& model = fit.theory->model;
    const std::size_t cells = predictor.grid().digits().size();
    if (!model.method.is_unsound()) {
      spent_ += cells;
      return {predictor.least(model.rules)};
    }
    Answers answers;
    for (int order = 0; order < kSampledTieOrders; ++order) {
      if (fit.tie_orders.any() && !fit.tie_orders.test(order)) continue;
      spent_ += kHeapFactor * cells;
      answers.insert(predictor.answer(model, TieOrder(order)));
    }
    return answers;
  }

  /// 0 for a grid that would show nothing.
  double score_of(const Grid& grid) {
    Predictor predictor(grid);
    const SolverAnswer right = predictor.least(Rules(request_.part));
    std::vector<Answers> answers;
    double shown = 0;
    for (const Fit& rival : request_.rivals) {
      const Answers& given = answers.emplace_back(answers_of(rival, predictor));
      if (given.count(right) == 0) shown += worth_of(given, right, predictor);
    }
    if (shown == 0) return 0;
    constexpr double kWorthOfShowing = 30;
    return 100 * share_told_apart(answers) +
           kWorthOfShowing * shown / static_cast<double>(answers.size()) + 10.0 / grid.rows();
  }

  /// From 0 to 1. The best wrong answer is one number, with a new error that no other mistake has.
  double worth_of(const Answers& given, SolverAnswer right, Predictor& predictor) {
    if (given.size() > 1) return 0.2 / static_cast<double>(given.size());
    const SolverAnswer answer = *given.begin();
    const SolverAnswer error = answer ? SolverAnswer(*answer - *right) : std::nullopt;
    const bool is_new = request_.errors_seen.count(error) == 0;
    spent_ += decoys_.size() * predictor.grid().digits().size();
    const auto sharing = std::count_if(decoys_.begin(), decoys_.end(), [&](const Rules& decoy) {
      return predictor.least(decoy) == answer;
    });
    const double confusion = static_cast<double>(sharing) / static_cast<double>(decoys_.size() + 1);
    return 0.55 + (is_new ? 0.25 : 0) + (answer ? 0.2 : 0) - 0.3 * confusion;
  }

  double share_told_apart(const std::vector<Answers>& answers) const {
    int pairs = 0;
    int apart = 0;
    for (std::size_t i = 0; i < answers.size(); ++i) {
      for (std::size_t j = 0; j < i; ++j) {
        if (request_.rivals[i].theory->names_the_same(*request_.rivals[j].theory)) continue;
        ++pairs;
        apart += overlap(answers[i], answers[j]) ? 0 : 1;
      }
    }
    return pairs == 0 ? 0 : static_cast<double>(apart) / pairs;
  }

  std::vector<Meaning> meanings_of(const Grid& grid) {
    Predictor predictor(grid);
    std::vector<Meaning> meanings{{predictor.least(Rules(request_.part)), true, {}}};
    for (const Fit& rival : request_.rivals) {
      for (const SolverAnswer answer : answers_of(rival, predictor)) {
        auto meaning = std::find_if(meanings.begin(), meanings.end(),
                                    [&](const Meaning& one) { return one.answer == answer; });
        if (meaning == meanings.end()) meaning = meanings.insert(meaning, {answer, false, {}});
        const std::string id = rival.theory->id();
        if (std::count(meaning->ids.begin(), meaning->ids.end(), id) == 0) {
          meaning->ids.push_back(id);
        }
      }
    }
    std::sort(meanings.begin() + 1, meanings.end(),
              [](const Meaning& a, const Meaning& b) { return is_higher(b.answer, a.answer); });
    return meanings;
  }

  const TestRequest& request_;
  /// When one theory is left.
  std::vector<Rules> decoys_;
  std::size_t spent_ = 0;
};

}  // namespace

std::optional<Test> choose_test(const TestRequest& request) {
  return request.rivals.empty() ? std::nullopt : TestChooser(request).choose();
}

}  // namespace clumsy_crucible
