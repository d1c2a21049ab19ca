// On a plain corridor there is one route to take, so the answer shows how the solver adds.

#include <fmt/format.h>

#include <utility>

#include "debugger/diagnose/evidence.hpp"

namespace clumsy_crucible {
namespace {

constexpr int kDigitSetsForProof = 3;

/// Whether these rules give the solver's answer on one plain corridor, with each set of digits.
bool predicts_answers(AnswerLog& log, const Rules& rules, std::size_t corridor, int digit_sets) {
  for (int variant = 0; variant < digit_sets; ++variant) {
    const Grid grid = sum_grids(log.part(), log.sizes(), variant)[corridor];
    const SolverAnswer answer = answer_under(rules, grid);
    if (!answer || !log.run(grid).gives(answer)) return false;
  }
  return true;
}

/// The findings for the first known mistake in the sum, or pair of them, that gives the solver's
/// answers.
std::vector<Finding> known_sum_mistakes(AnswerLog& log, const Observation& seen,
                                        std::size_t corridor) {
  for (const MistakeSet& set : mistake_sets(log.part())) {
    if (!set.front().mistake->changes_the_sum() || !set.back().mistake->changes_the_sum()) continue;
    const Rules rules = rules_with(set, log.part());
    if (!predicts_answers(log, rules, corridor, kDigitSetsForProof)) continue;
    // On so small a grid, many wrong limits give the other part's route.
    const Grid larger = random_grid(log.part(), log.size_near(14), 0);
    const bool is_other_part = rules.min_run != crucible_of(log.part()).min_run();
    if (is_other_part && !log.run(larger).gives(answer_under(rules, larger))) continue;

    const FindingKind of_limits =
        seen.is(Verdict::kTooLow) ? FindingKind::kIllegalRoute : FindingKind::kMoveNotTried;
    std::vector<Finding> findings;
    for (const auto& [mistake, form] : set) {
      findings.push_back(
          {mistake->area == CodeArea::kWholeProgram ? of_limits : FindingKind::kWrongSum,
           std::string(mistake->summary),
           fmt::format("{} exactly its answer here, and on two more grids.",
                       set.size() == 1 ? "This mistake gives" : "Two mistakes together give"),
           std::string(mistake->advice),
           seen.grid,
           {{"A best route", seen.grid, best_runs(seen.grid, log.part())}},
           mistake});
    }
    return findings;
  }
  return {};
}

}  // namespace

SumResult try_sums(AnswerLog& log, int digit_sets) {
  const std::vector<Grid> grids = sum_grids(log.part(), log.sizes());
  int right = 0;
  for (std::size_t i = 0; i < grids.size(); ++i) {
    // After the first two, the corridors are so simple that a wrong sum can get one of them right.
    // So it takes two of those.
    if (predicts_answers(log, {log.part()}, i, digit_sets) && (i < 2 || ++right == 2))
      return {true};
    const Observation& seen = log.run(grids[i]);
    if (!seen.is_wrong()) continue;
    if (std::vector<Finding> mistakes = known_sum_mistakes(log, seen, i); !mistakes.empty())
      return {false, std::move(mistakes)};
  }
  return {};
}

std::optional<Finding> try_large_totals(AnswerLog& log, GridSize size) {
  constexpr int kSmallestLimit = 99;
  const auto on = [&](int total) -> const Observation& {
    return log.run(grid_with_total(size, total));
  };
  // A binary search between all 1s and all 9s, which differ only in the size of the numbers.
  int right = size.rows + size.cols - 2;
  int wrong = 9 * right;
  if (wrong <= kSmallestLimit || !on(wrong).is_wrong() || !on(right).is(Verdict::kRight))
    return std::nullopt;
  until_out_of_runs([&] {
    while (wrong - right > 1) {
      const int total = (right + wrong) / 2;
      if (!on(total).reply) return;
      (on(total).is_wrong() ? wrong : right) = total;
    }
  });
  if (wrong < kSmallestLimit) return std::nullopt;
  const Grid grid = grid_with_total(size, wrong);
  return Finding{
      FindingKind::kWrongSum,
      "It goes wrong when the heat loss is large",
      fmt::format("Every route that goes only right and down loses the same here. On such grids it "
                  "is right for a heat loss of {}, and wrong for {}.",
                  right, wrong),
      "Look for a limit near that number: a type that is too small for a cost, such as 8 bits, a "
      "value for infinity that is too low, or a fixed number of buckets.",
      grid,
      {{"A best route", grid, best_runs(grid, log.part())}}};
}

}  // namespace clumsy_crucible
