#include "debugger/diagnose/evidence.hpp"

#include <algorithm>
#include <utility>

#include "clumsy_crucible/solve.hpp"
#include "debugger/check/referee.hpp"

namespace clumsy_crucible {

const Observation& AnswerLog::run(const Grid& grid) {
  if (const Observation* const seen = find(grid)) return *seen;
  try {
    observations_.push_back({grid, subject_.ask(grid), right_answer(grid, part())});
  } catch (const NoMoreRuns&) {
    was_cut_short_ = true;
    throw;
  }
  return observations_.back();
}

const Observation* AnswerLog::find(const Grid& grid) const {
  const auto seen = std::find_if(observations_.begin(), observations_.end(),
                                 [&](const Observation& one) { return one.grid == grid; });
  return seen == observations_.end() ? nullptr : &*seen;
}

const Observation* AnswerLog::smallest_failure() const {
  const Observation* smallest = nullptr;
  for (const Observation& seen : observations_) {
    const bool is_smaller = !smallest || seen.grid.digits().size() < smallest->grid.digits().size();
    if (is_smaller && seen.is_wrong() && !subject_.is_secret(seen.grid)) smallest = &seen;
  }
  return smallest;
}

bool AnswerLog::confirms(const Finding& finding) const {
  const Observation* const seen = find(finding.grid);
  if (!seen || !seen->is_wrong()) return false;
  const Verdict claimed =
      finding.kind == FindingKind::kIllegalRoute ? Verdict::kTooLow : Verdict::kTooHigh;
  if (finding.kind != FindingKind::kWrongSum && !seen->is(claimed)) return false;

  return std::all_of(finding.pictures.begin(), finding.pictures.end(), [&](const Picture& picture) {
    if (subject_.is_secret(picture.grid)) return false;
    if (picture.route.empty()) return true;
    const Problem problem{picture.grid, crucible_of(part()), corner_to_corner(picture.grid)};
    const FollowedRoute route = follow(problem, picture.route);
    // Every legal route that we draw is called a best one.
    if (!picture.is_route_legal) return route.illegal.has_value();
    return !route.illegal && route.heat_loss == right_answer(picture.grid, part());
  });
}

Conclusion AnswerLog::conclude(std::vector<Finding> findings) const {
  std::erase_if(findings, [&](const Finding& finding) { return !confirms(finding); });
  std::stable_sort(findings.begin(), findings.end(),
                   [](const Finding& a, const Finding& b) { return a.kind < b.kind; });
  for (Finding& finding : findings) {
    finding.answer = *find(finding.grid)->reply;
    finding.right = find(finding.grid)->right;
  }
  const Observation* const shown = findings.empty() ? smallest_failure() : find(findings[0].grid);
  Conclusion result{.findings = std::move(findings), .was_cut_short = was_cut_short_};
  for (const Observation& seen : observations_) result.answers += seen.reply ? 1 : 0;
  if (shown) {
    const Grid& grid = shown->grid;
    const std::optional right = best_route(grid, crucible_of(part()), corner_to_corner(grid));
    result.failure = {grid, *shown->reply, right.value()};
  }
  return result;
}

Runs best_runs(const Grid& grid, Part part) {
  return runs_of(best_route(grid, crucible_of(part), corner_to_corner(grid)).value().moves);
}

}  // namespace clumsy_crucible
