// A mistake in the rules has one exact model. It is named only if that model, alone or with one
// other, gives the solver's answer on every grid: the whole table, and some random grids.

#include <fmt/format.h>

#include <algorithm>

#include "debugger/diagnose/evidence.hpp"

namespace clumsy_crucible {
namespace {

/// The mistakes that are in each of the smallest sets that give every answer.
MistakeSet proven_mistakes(RunLog& log, const Observation& failure) {
  const auto misses_an_answer = [&](const MistakeSet& set) {
    const auto fits = [&](const Observation& seen) {
      return seen.gives(answer_under(rules_with(set, log.part()), seen.grid));
    };
    // Nearly every set is ruled out by the failure, so that goes first.
    return !fits(failure) ||
           !std::all_of(log.observations().begin(), log.observations().end(), fits);
  };
  std::vector<MistakeSet> sets = mistake_sets(log.part());
  std::erase_if(sets, misses_an_answer);
  if (sets.empty()) return {};

  for (const Experiment& row : experiments(log.part(), log.sizes())) log.run(row.test.grid);
  for (int index = 0; index < 4; ++index)
    log.run(random_grid(log.part(), log.size_near(9 + index), index));
  std::erase_if(sets, misses_an_answer);
  MistakeSet proven = sets.empty() ? MistakeSet() : sets.front();
  for (const MistakeSet& set : sets) {
    if (set.size() > sets.front().size()) break;
    std::erase_if(proven, [&](MistakeForm one) {
      return one.mistake != set.front().mistake && one.mistake != set.back().mistake;
    });
  }
  return proven;
}

}  // namespace

void name_mistakes(RunLog& log, std::vector<Finding>& findings) {
  if (findings.empty()) return;
  for (const MistakeForm one : proven_mistakes(log, log.run(findings.front().grid))) {
    const auto shows_it = [&](const Finding& finding) {
      if (finding.mistake) return false;
      const Observation& seen = log.run(finding.grid);
      const SolverAnswer alone = answer_under(rules_with({one}, log.part()), seen.grid);
      // Off the corridor that it misses, the other mistake may change its answer too.
      return finding.kind == FindingKind::kMoveNotTried ? is_higher(alone, seen.right)
                                                        : seen.gives(alone);
    };
    const auto first = std::find_if(findings.begin(), findings.end(), shows_it);
    if (first == findings.end()) continue;
    first->mistake = one.mistake;
    first->advice = fmt::format("{}. {}", one.mistake->summary, one.mistake->advice);
    std::erase_if(findings, shows_it);  // One mistake can show in two ways.
  }
}

}  // namespace clumsy_crucible
