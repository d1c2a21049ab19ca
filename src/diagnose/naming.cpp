// A mistake in the rules or the sum has one exact model. It is named only if the solver gives that
// model's answer on every grid that the mistake changes, and on every grid where it errs that way.

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <utility>

#include "diagnose/evidence.hpp"

namespace clumsy_crucible {
namespace {

/// How many of the solver's wrong answers these mistakes give. 0 if they do not fit the log.
int answers_explained(const RunLog& log, const MistakeSet& set) {
  const Rules rules = rules_with(set, log.part());
  int explained = 0;
  std::set<Verdict> its_errors;
  std::set<Verdict> other_errors;
  for (const Observation& seen : log.observations()) {
    const SolverAnswer modelled = answer_under(rules, seen.grid);
    if (modelled != seen.right) {
      if (!seen.gives(modelled)) return 0;
      ++explained;
      its_errors.insert(verdict_on(modelled, seen.right));
    } else if (seen.is_wrong()) {
      other_errors.insert(verdict_on(*seen.reply, seen.right));
    }
  }
  const auto is_its_error = [&](Verdict error) { return its_errors.count(error) > 0; };
  return std::any_of(other_errors.begin(), other_errors.end(), is_its_error) ? 0 : explained;
}

/// Those that explain the most answers, with the fewest mistakes. `sets` has the smallest first.
std::vector<MistakeSet> best_fitting(const RunLog& log, const std::vector<MistakeSet>& sets) {
  std::vector<MistakeSet> best;
  int most = 1;
  for (const MistakeSet& set : sets) {
    const int explained = answers_explained(log, set);
    if (explained > most) best.clear();
    most = std::max(most, explained);
    if (explained == most && (best.empty() || best[0].size() == set.size())) best.push_back(set);
  }
  return best;
}

/// The mistakes that are in every set that fits best, once the solver has had the whole table.
MistakeSet proven_mistakes(RunLog& log, const std::vector<Finding>& findings) {
  std::vector<const Observation*> failures{log.smallest_failure()};
  for (const Finding& finding : findings) failures.push_back(log.find(finding.grid));
  std::vector<MistakeSet> sets = mistake_sets(log.part());
  std::erase_if(sets, [&](const MistakeSet& set) {
    return std::none_of(failures.begin(), failures.end(), [&](const Observation* seen) {
      return seen->gives(answer_under(rules_with(set, log.part()), seen->grid));
    });
  });
  if (best_fitting(log, sets).empty()) return {};

  for (const Experiment& row : experiments(log.part(), log.sizes())) {
    if (row.kind != FindingKind::kRouteLost) log.run(row.test.grid);
  }
  for (int index = 0; index < 4; ++index)
    log.run(random_grid(log.part(), log.size_near(9 + index), index));
  sets = best_fitting(log, sets);
  if (sets.empty()) return {};
  MistakeSet proven = sets.front();
  for (const MistakeSet& set : sets) {
    std::erase_if(proven, [&](MistakeForm one) {
      return one.mistake != set.front().mistake && one.mistake != set.back().mistake;
    });
  }
  return proven;
}

/// Puts the mistake's id on the finding that it accounts for, or else gives it a finding of its
/// own.
void attach(const RunLog& log, MistakeForm one, std::vector<Finding>& findings) {
  const auto is_named = [&](const Finding& finding) { return finding.mistake == one.mistake; };
  if (std::any_of(findings.begin(), findings.end(), is_named)) return;
  const Rules rules = rules_with({one}, log.part());
  const auto errs_the_same_way = [&](const Observation& seen) {
    return seen.is_wrong() && seen.is(verdict_on(answer_under(rules, seen.grid), seen.right));
  };
  const auto shows_it = [&](const Finding& finding) {
    return !finding.mistake && finding.kind != FindingKind::kRouteLost &&
           one.mistake->changes_the_sum() == (finding.kind == FindingKind::kWrongSum) &&
           errs_the_same_way(*log.find(finding.grid));
  };
  if (const auto first = std::find_if(findings.begin(), findings.end(), shows_it);
      first != findings.end()) {
    first->mistake = one.mistake;
    first->advice = fmt::format("{}. {}", one.mistake->summary, one.mistake->advice);
    std::erase_if(findings, shows_it);  // One mistake can show in two ways.
    return;
  }
  const auto& all = log.observations();
  if (const auto seen = std::find_if(all.begin(), all.end(), errs_the_same_way);
      seen != all.end()) {
    findings.push_back(finding_of(*one.mistake, *seen, log.part(),
                                  "With the other fault here, if there is one, this mistake gives "
                                  "exactly its answer on every grid that the mistake changes."));
  }
}

}  // namespace

Finding finding_of(const Mistake& mistake, const Observation& seen, Part part,
                   std::string evidence) {
  FindingKind kind =
      seen.is(Verdict::kTooLow) ? FindingKind::kIllegalRoute : FindingKind::kMoveNotTried;
  if (mistake.changes_the_sum() && mistake.area != CodeArea::kWholeProgram)
    kind = FindingKind::kWrongSum;
  return {kind,
          std::string(mistake.summary),
          std::move(evidence),
          std::string(mistake.advice),
          seen.grid,
          {{"A best route", seen.grid, best_runs(seen.grid, part)}},
          &mistake};
}

void name_mistakes(RunLog& log, std::vector<Finding>& findings) {
  if (!log.smallest_failure()) return;
  for (const MistakeForm one : proven_mistakes(log, findings)) attach(log, one, findings);
}

}  // namespace clumsy_crucible
