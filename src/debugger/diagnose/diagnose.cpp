#include "debugger/diagnose/diagnose.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "debugger/diagnose/evidence.hpp"

namespace clumsy_crucible {
namespace {

using enum FindingKind;

bool has_kind(const std::vector<Finding>& findings, FindingKind kind) {
  return std::any_of(findings.begin(), findings.end(),
                     [&](const Finding& finding) { return finding.kind == kind; });
}

/// The new finding replaces any other of its kind. A lost route also replaces a missing move,
/// because a search that loses routes can seem to lack a move.
void add_finding(std::vector<Finding>& findings, std::optional<Finding> finding) {
  if (!finding) return;
  std::erase_if(findings, [&](const Finding& other) {
    return other.kind == finding->kind ||
           (other.kind == kMoveNotTried && finding->kind == kRouteLost);
  });
  findings.push_back(std::move(*finding));
}

/// Whether the solver adds up a route correctly. If no known mistake gives its wrong sums, we find
/// the cells that it pays for.
SumResult try_adding_up(AnswerLog& log) {
  // A wrong sum can be right by chance with one set of digits.
  SumResult result = try_sums(log, 2);
  if (result.adds_up || !result.findings.empty() || !log.smallest_failure()) return result;
  return try_paid_cells(log, log.smallest_failure()->grid, false);
}

/// Finds the first row of each kind that fails. Small grids go first, for a solver that is slow.
void try_table(AnswerLog& log, bool adds_up, std::vector<Finding>& findings) {
  const std::vector<Experiment> table = experiments(log.part(), log.sizes());
  std::vector<const Experiment*> rows;
  rows.reserve(table.size());
  for (const Experiment& row : table) rows.push_back(&row);
  std::stable_sort(rows.begin(), rows.end(), [](const Experiment* a, const Experiment* b) {
    return a->test.grid.rows() < b->test.grid.rows();
  });
  std::vector<const Experiment*> failed;
  for (const Experiment* row : rows) {
    const auto comes_before = [&](const Experiment* one) {
      return one->kind == row->kind && one < row;
    };
    if (std::any_of(failed.begin(), failed.end(), comes_before)) continue;
    // An answer that is too high means a missed route only if the sum is right.
    if (row->kind == kMoveNotTried && (!adds_up || has_kind(findings, kRouteLost))) continue;
    std::optional<Finding> finding = try_row(log, *row);
    if (finding) failed.push_back(row);
    add_finding(findings, std::move(finding));
  }
}

/// A mistake in the rules has an exact model. It is proven if that model, alone or with one other,
/// gives the solver's answer on the whole table and on some random grids. If several such sets do,
/// only a mistake that is in all of the smallest is proven.
MistakeSet proven_mistakes(AnswerLog& log, const Observation& failure) {
  const auto misses_an_answer = [&](const MistakeSet& set) {
    const auto fits = [&](const Observation& seen) {
      // An answer can be unreadable by chance. The same grid transposed then stands in for it.
      if (!seen.reply) {
        const Observation* const other = log.find(transposed(seen.grid));
        return other && other->reply;
      }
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

/// Gives each proven mistake to the first finding that it accounts for.
void name_mistakes(AnswerLog& log, std::vector<Finding>& findings) {
  if (findings.empty()) return;
  for (const MistakeForm one : proven_mistakes(log, log.run(findings.front().grid))) {
    const auto shows_it = [&](const Finding& finding) {
      if (finding.mistake) return false;
      const Observation& seen = log.run(finding.grid);
      const SolverAnswer alone = answer_under(rules_with({one}, log.part()), seen.grid);
      // A solver that misses the corridor takes another route, whose heat a second mistake may
      // change. So for a missing move, only the direction of the error must fit.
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

/// Some searches go wrong only where there are many routes to choose from.
std::optional<Finding> try_random_grids(AnswerLog& log) {
  if (auto finding = try_fixed_route(log)) return finding;
  for (int index = 0; index < 8; ++index) {
    const Grid grid = random_grid(log.part(), log.size_near(6 + index), 3 * index);
    if (is_right_only_among_nines(log, grid)) return simplest_lost_route(log, grid);
  }
  return lost_route_in(log);
}

/// For a solver whose sum is right: does it miss the best route even when all other cells are 9s?
std::optional<Finding> missed_corridor(AnswerLog& log, const Grid& failing) {
  const bool needs_size = failing.rows() > 11 && !log.sizes().is_fixed;
  const Runs route = best_runs(failing, log.part());
  for (const Grid& grid : {corridor_grid(route, size_of(failing)), only_route(failing, route)}) {
    if (!log.run(grid).is(Verdict::kTooHigh)) continue;
    return Finding{
        kMoveNotTried,
        "It misses a route, although every cell off it costs 9",
        needs_size ? "We could not make the grid smaller. A bug that needs size is often a key in "
                     "which two numbers are glued, so that 1,11 and 11,1 are the same."
                   : "We could not tie that to one kind of move.",
        "Follow the route in your search, and find the first step that it never takes. Look for "
        "something that one run leaves behind for the next. A search that drops states can look "
        "the same: a recursion with a cache, a queue in the wrong order, or a key that two states "
        "share.",
        grid,
        {{"It misses this route", grid, best_runs(grid, log.part())}}};
  }
  return std::nullopt;
}

/// Looks for the cause of a wrong answer that no row of the table accounts for.
std::optional<Finding> find_cause(AnswerLog& log, const Grid& failing, bool adds_up) {
  const Observation& seen = log.run(failing);
  if (!seen.is_wrong()) return std::nullopt;
  if (adds_up) {
    if (auto finding = try_large_totals(log, size_of(failing))) return finding;
  }
  if (is_right_only_among_nines(log, failing)) return simplest_lost_route(log, failing);

  // Only cut rows and columns: to change digits as well would take many more runs.
  const Verdict verdict = verdict_on(*seen.reply, seen.right);
  const auto is_smaller_and_fails = [&, cells = failing.digits().size()](const Grid& grid) mutable {
    if (grid.digits().size() == cells || !log.run(grid).is(verdict)) return false;
    cells = grid.digits().size();
    return true;
  };
  const Grid small = shrink(failing, is_smaller_and_fails, log.sizes());
  if (is_right_only_among_nines(log, small)) return simplest_lost_route(log, small);
  if (adds_up && verdict == Verdict::kTooHigh) return missed_corridor(log, small);
  const SumResult paid = try_paid_cells(log, small, adds_up);
  return paid.findings.empty() ? lost_route_in(log) : paid.findings.front();
}

}  // namespace

Conclusion diagnose(const Subject& subject) {
  AnswerLog log(subject);
  std::vector<Finding> findings;
  bool is_shrinking = false;
  until_out_of_runs([&] {
    const SumResult sums = try_adding_up(log);
    findings = sums.findings;
    // With a wrong sum every row fails, and none says why.
    if (!findings.empty() && !sums.adds_up) return;
    try_table(log, sums.adds_up, findings);
    name_mistakes(log, findings);
    if (!log.smallest_failure()) return;

    const auto is_unnamed_move = [](const Finding& finding) {
      return finding.kind == kMoveNotTried && !finding.mistake;
    };
    if (findings.empty() || std::any_of(findings.begin(), findings.end(), is_unnamed_move))
      add_finding(findings, try_random_grids(log));
    is_shrinking = findings.empty();
    if (is_shrinking)
      add_finding(findings, find_cause(log, log.smallest_failure()->grid, sums.adds_up));
  });
  Conclusion result = log.conclude(std::move(findings));
  result.could_be_smaller = is_shrinking && result.was_cut_short;
  return result;
}

Conclusion look_into(const Subject& subject, const Grid& failing) {
  AnswerLog log(subject);
  std::vector<Finding> findings;
  until_out_of_runs([&] {
    log.run(failing);
    add_finding(findings, find_cause(log, failing, try_sums(log, 1).adds_up));
  });
  Conclusion result = log.conclude(std::move(findings));
  result.could_be_smaller = result.was_cut_short;
  return result;
}

}  // namespace clumsy_crucible
