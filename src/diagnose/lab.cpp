#include "diagnose/lab.hpp"

#include <algorithm>
#include <utility>

#include "diagnose/naming.hpp"
#include "diagnose/rule_search.hpp"
#include "diagnose/rungs.hpp"
#include "puzzle/generate.hpp"

namespace clumsy_crucible {
namespace {

bool is_wrong(Surprise surprise) {
  return surprise == Surprise::kHigher || surprise == Surprise::kLower;
}

/// The wrong answers that no finding accounts for, the smallest grid first. A search that loses
/// routes accounts for any that is too high.
std::vector<Grid> unexplained(Notebook& notes) {
  const bool loses_routes =
      std::any_of(notes.findings.begin(), notes.findings.end(),
                  [](const Finding& one) { return one.kind == FindingKind::kRouteLost; });
  std::vector<Grid> grids;
  for (const Observation& seen : notes.observations()) {
    const Surprise surprise = notes.surprise(seen.grid);
    if (surprise == Surprise::kLower || (is_wrong(surprise) && !loses_routes))
      grids.push_back(seen.grid);
  }
  std::stable_sort(grids.begin(), grids.end(), [](const Grid& a, const Grid& b) {
    return a.digits().size() < b.digits().size();
  });
  return grids;
}

/// Runs `work`. Returns false if the runs ran out first.
template <class Work>
bool finishes(Work work) {
  try {
    work();
    return true;
  } catch (const NoMoreRuns&) {
    return false;
  }
}

Conclusion conclusion_of(const Notebook& notes, const std::optional<Grid>& secret) {
  Conclusion result{
      .findings = notes.findings, .gets_right = notes.gets_right, .runs = notes.runs()};
  std::stable_sort(result.findings.begin(), result.findings.end(),
                   [](const Finding& a, const Finding& b) { return a.kind < b.kind; });
  const Observation* shown = nullptr;
  for (const Observation& seen : notes.observations()) {
    const bool is_better = result.findings.empty()
                               ? !shown || seen.grid.digits().size() < shown->grid.digits().size()
                               : seen.grid == result.findings.front().grid;
    if (is_better && seen.grid != secret && seen.answer != right_answer(seen.grid, notes.part))
      shown = &seen;
  }
  if (!shown) return result;
  const Picture right = right_route_on(shown->grid, notes.part, "");
  result.failure = {
      shown->grid, shown->answer, {right_answer(shown->grid, notes.part).value(), right.moves}};
  name_mistakes(notes, result);
  return result;
}

/// An answer that is too low needs an illegal route. One that is too high needs a missed route.
void climb_briefly(Notebook& notes, Verdict on_own_input) {
  test_sum(notes);
  if (!notes.adds_up) return test_order(notes);
  if (on_own_input == Verdict::kTooLow) return test_rules(notes);
  if (may_lose_routes(notes)) test_decoys(notes);
  test_moves(notes);
  if (!unexplained(notes).empty()) test_decoys(notes);
}

/// Some bugs need a large grid, or one with no design.
void try_undesigned_grids(Notebook& notes, Verdict on_own_input) {
  const auto try_grid = [&](int side, Style style, std::uint64_t seed) {
    const auto [rows, cols] = notes.size_near(side);
    notes.answer(generate({rows, cols, style, seed}));
  };
  if (on_own_input == Verdict::kTooLow && test_large_totals(notes, notes.size_near(60))) return;
  for (int index = 0; index < kMostQuestions && unexplained(notes).empty(); ++index) {
    index % 2 == 0 ? try_grid(70 + 5 * index, Style::kPuzzle, index + 1)
                   : try_grid(7 + index, Style::kUniform, index + 1);
  }
  for (const Grid& grid : unexplained(notes)) explain_failure(notes, grid, false);
  // With no cause to show, the questions that are left look for a grid to debug by hand.
  for (const int side : {8, 12, 16, 24, 32, 48}) {
    const std::vector<Grid> failing = unexplained(notes);
    if (failing.empty() || failing.front().rows() <= side || notes.sizes.is_fixed) return;
    try_grid(side, Style::kPuzzle, side);
  }
}

}  // namespace

Lab::Lab(Part part, SizeLimits sizes, Ask ask, std::optional<Grid> secret)
    : notes_(part, sizes, std::move(ask), Pace::kThorough), secret_(std::move(secret)) {}

void Lab::run_designed_grids() {
  was_cut_short_ = !finishes([&] {
    test_sum(notes_);
    if (!notes_.adds_up && !notes_.findings.empty()) return;
    test_order(notes_);
    if (notes_.named.contains("queue-not-ordered")) return;
    // If it took no plain corridor, the cells that it pays for show whether its sum is to blame.
    if (!notes_.adds_up && !unexplained(notes_).empty() &&
        read_route(notes_, unexplained(notes_).front()))
      return;
    if (notes_.adds_up) {
      test_moves(notes_);
      test_rules(notes_);
      test_decoys(notes_);
    }
    // A bug that no design shows may hide behind one that was found.
    for (int index = 0; index < 24 && !notes_.findings.empty(); ++index) {
      notes_.answer(random_grid(notes_.part, notes_.size_near(kSmallestSide + index % 8), index));
    }
    const std::vector<Grid> grids = unexplained(notes_);
    for (std::size_t i = 0; i < std::min<std::size_t>(grids.size(), 3); ++i) {
      if (explain_failure(notes_, grids[i], false)) break;
    }
  });
}

void Lab::look_into(const Grid& failing) {
  was_cut_short_ = !finishes([&] {
    if (is_wrong(notes_.surprise(failing))) explain_failure(notes_, failing, failing == secret_);
  });
}

Conclusion Lab::conclusion() const {
  Conclusion result = conclusion_of(notes_, secret_);
  result.was_cut_short = was_cut_short_;
  result.was_cut_short_shrinking = was_cut_short_ && notes_.is_shrinking;
  return result;
}

Interview interview(Part part, SizeLimits sizes, Verdict on_own_input,
                    std::span<const Observation> answers, std::span<const Grid> skipped) {
  std::optional<Grid> question;
  int asked = 0;
  const auto replay = [&](const Grid& grid) -> Reply {
    if (++asked > kMostQuestions) throw NoMoreRuns{};
    for (const Observation& seen : answers) {
      if (seen.grid == grid) return seen.answer;
    }
    if (std::count(skipped.begin(), skipped.end(), grid) > 0) return std::nullopt;
    question = grid;
    throw NoMoreRuns{};
  };
  Notebook notes(part, sizes, replay, Pace::kBrief);
  finishes([&] {
    climb_briefly(notes, on_own_input);
    try_undesigned_grids(notes, on_own_input);
  });
  return {std::move(question), conclusion_of(notes, std::nullopt)};
}

}  // namespace clumsy_crucible
