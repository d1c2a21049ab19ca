#include "debugger/diagnose/interview.hpp"

#include <algorithm>
#include <utility>

#include "clumsy_crucible/solve.hpp"
#include "debugger/diagnose/evidence.hpp"
#include "solver/puzzle/generate.hpp"

namespace clumsy_crucible {
namespace {

using Group = std::vector<Experiment>;

/// The rows of one kind, transposed or not, in groups that can each be joined into one grid.
std::vector<Group> groups_of(Part part, FindingKind kind, bool is_transposed) {
  std::vector<Group> groups;
  for (const Experiment& row : experiments(part)) {
    if (row.kind != kind || row.is_transposed != is_transposed) continue;
    if (groups.empty() || row.place == Place::kStart || groups.back().back().place == Place::kEnd)
      groups.emplace_back();
    groups.back().push_back(row);
  }
  return groups;
}

/// One corridor of each row, joined along the diagonal.
template <class CorridorOf>
std::optional<Corridor> joined_rows(const AnswerLog& log, std::span<const Experiment> rows,
                                    CorridorOf corridor_of) {
  Corridor all = corridor_of(rows.front());
  for (const Experiment& row : rows.subspan(1)) {
    const Corridor& next = corridor_of(row);
    const bool is_turn = next.route.front().direction != all.route.back().direction;
    all = joined(all, is_turn ? next : transposed(next));
  }
  const Place place = rows.front().place == Place::kStart ? Place::kStart : rows.back().place;
  return lengthened(all, place, log.part(), log.sizes());
}

const Corridor& test_of(const Experiment& row) { return row.test; }
const Corridor& control_of(const Experiment& row) { return *row.control; }

/// Whether the answer to these rows together is wrong in the direction that they test. They count
/// as failed if they do not fit on one grid, so that they are tried apart.
bool fails(AnswerLog& log, std::span<const Experiment> rows) {
  const bool tests_rules = rows.front().kind == FindingKind::kIllegalRoute;
  const std::optional<Corridor> all = joined_rows(log, rows, test_of);
  return !all || log.run(all->grid).is(tests_rules ? Verdict::kTooLow : Verdict::kTooHigh);
}

/// Tries one row, at the solver's size. A rule is tried both ways round: a limit that is missing on
/// one axis makes the answer too low on either grid.
std::optional<Finding> try_alone(AnswerLog& log, const Experiment& row) {
  for (const Experiment& fitted : experiments(log.part(), log.sizes())) {
    const bool is_transposed_row =
        row.kind == FindingKind::kIllegalRoute && fitted.name == row.name + "-transposed";
    if (fitted.name != row.name && !is_transposed_row) continue;
    if (auto finding = try_row(log, fitted)) return finding;
  }
  return std::nullopt;
}

/// Halves a group that fails, until a row gives a finding.
std::optional<Finding> narrow_down(AnswerLog& log, std::span<const Experiment> rows) {
  if (rows.size() == 1) return try_alone(log, rows.front());
  const std::span first = rows.first((rows.size() + 1) / 2);
  if (first.size() == 1 || fails(log, first)) {
    if (auto finding = narrow_down(log, first)) return finding;
  }
  return narrow_down(log, rows.subspan(first.size()));
}

std::optional<Finding> try_search(AnswerLog& log) {
  const Group rows = groups_of(log.part(), FindingKind::kRouteLost, false).front();
  if (!fails(log, rows)) return std::nullopt;
  const std::optional<Corridor> all = joined_rows(log, rows, test_of);
  const std::optional<Corridor> alone = joined_rows(log, rows, control_of);
  // A solver that misses the routes even when they stand alone lacks a move.
  if (alone && !log.run(alone->grid).is(Verdict::kRight)) return std::nullopt;
  std::optional<Finding> finding = narrow_down(log, rows);
  return finding || !alone ? finding : lost_route(log, alone->grid, all->grid);
}

/// Only the first groups are tried. They have the commonest faults.
std::optional<Finding> try_groups(AnswerLog& log, FindingKind kind, int count) {
  for (int index = 0; index < count; ++index) {
    for (const bool is_transposed : {false, true}) {
      const Group rows = groups_of(log.part(), kind, is_transposed).at(index);
      if (!fails(log, rows)) continue;
      if (auto finding = narrow_down(log, rows)) return finding;
    }
  }
  return std::nullopt;
}

/// Some bugs show only on a large grid, or on a random one.
std::optional<Finding> try_other_grids(AnswerLog& log) {
  for (int index = 0; index < kMostQuestions; ++index) {
    // After a failure, the questions that are left look for a grid to debug by hand.
    const Observation* const failure = log.smallest_failure();
    const bool is_large = !failure && index % 2 == 0;
    const auto [rows, cols] = log.size_near(is_large ? 70 + 5 * index : 7 + index);
    if (failure && failure->grid.rows() <= rows) break;
    const Grid grid = generate(
        {rows, cols, is_large ? Style::kPuzzle : Style::kUniform, std::uint64_t(index + 1)});
    if (is_right_only_among_nines(log, grid)) return simplest_lost_route(log, grid);
  }
  return std::nullopt;
}

/// An answer that is too low needs an illegal route. One that is too high needs a missed route.
std::optional<Finding> first_finding(AnswerLog& log, Verdict on_own_input, bool adds_up) {
  std::optional<Finding> finding;
  if (on_own_input == Verdict::kTooLow) {
    if (adds_up) finding = try_large_totals(log, log.size_near(60));
    if (!finding) finding = try_groups(log, FindingKind::kIllegalRoute, 2);
  } else {
    finding = try_search(log);
    if (!finding)
      finding = adds_up ? try_groups(log, FindingKind::kMoveNotTried, 3) : try_fixed_route(log);
  }
  return finding ? finding : try_other_grids(log);
}

}  // namespace

Interview interview(Part part, SizeLimits sizes, Verdict on_own_input,
                    std::span<const Turn> turns) {
  std::optional<Grid> question;
  int asked = 0;
  const auto replay = [&](const Grid& grid) -> Reply {
    if (question || ++asked > kMostQuestions) throw NoMoreRuns{};
    for (const Turn& turn : turns) {
      if (turn.grid == grid) return turn.reply;
    }
    question = grid;
    throw NoMoreRuns{};
  };
  const Subject subject{part, sizes, replay};
  AnswerLog log(subject);
  std::vector<Finding> findings;
  until_out_of_runs([&] {
    SumResult sums = try_sums(log, 1);
    findings = std::move(sums.findings);
    if (!findings.empty()) return;
    if (auto finding = first_finding(log, on_own_input, sums.adds_up))
      findings.push_back(std::move(*finding));
  });
  Conclusion conclusion = log.conclude(std::move(findings));
  conclusion.was_cut_short = false;  // Using up the questions is the normal end.
  return {std::move(question), std::move(conclusion)};
}

AnswerDoubt doubt_about(const Turn& turn, Part part, SolverAnswer own_answer) {
  const Grid& grid = turn.grid;
  const SolverAnswer answer = turn.reply.value_or(std::nullopt);
  if (!answer || answer == right_answer(grid, part)) return AnswerDoubt::kNone;
  for (const MistakeForm one : mistake_forms(part)) {
    if (one.mistake->changes_the_sum() && answer == answer_under(rules_with({one}, part), grid))
      return AnswerDoubt::kNone;
  }
  if (answer == own_answer) return AnswerDoubt::kSameAsOwnAnswer;
  const Crucible no_limits(1, Crucible::kNoLimit);
  const bool is_possible = answer >= least_heat_loss(grid, no_limits, corner_to_corner(grid)) &&
                           answer <= most_heat_loss(grid);
  return is_possible ? AnswerDoubt::kNone : AnswerDoubt::kNoRouteLosesIt;
}

}  // namespace clumsy_crucible
