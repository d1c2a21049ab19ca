#include "debugger/diagnose/diagnose.hpp"

#include <map>
#include <set>

#include "debugger/diagnose/solvers.hpp"
#include "solver/puzzle/generate.hpp"

namespace clumsy_crucible::test {
namespace {

using enum FindingKind;
using Ids = std::vector<std::string_view>;

Conclusion diagnosed(const Ask& solver, Part part, SizeLimits sizes = {}) {
  return checked(diagnose({part, sizes, solver}), solver, part);
}

Conclusion diagnosed(const std::string& faults, Part part) {
  return diagnosed(solver_with(faults, part), part);
}

/// As `stress` does it: the table, and then random grids of this side.
Conclusion stressed(const std::string& faults, Part part, int side) {
  const Ask solver = solver_with(faults, part);
  Conclusion conclusion = diagnosed(solver, part);
  for (int index = 0; index < 60 && !conclusion.failure; ++index) {
    const Grid grid = random_grid(part, {side, side}, index);
    if (solver(grid) != Reply(right_answer(grid, part)))
      conclusion = checked(look_into({part, {}, solver}, grid), solver, part);
  }
  return conclusion;
}

void check_only_finding(const Conclusion& conclusion, FindingKind kind, std::string_view words) {
  CAPTURE(words, to_text(conclusion, Part::kOne));
  REQUIRE(conclusion.findings.size() == 1);
  const Finding& finding = conclusion.findings.front();
  CHECK(finding.kind == kind);
  CHECK(contains(finding.title + finding.evidence, words));
  CHECK(ids_in(conclusion).empty());
}

TEST_CASE("a right solver of any shape gets no finding") {
  for (const Part part : kBothParts) {
    for (const char* shape :
         {"", "odd-ties", "a-star best-cost", "whole-runs", "fifo", "recursive whole-runs"}) {
      CAPTURE(shape, number(part));
      CHECK(!diagnosed(shape, part).failure);
    }
  }
}

TEST_CASE("a mistake in the rules is named, and one in the search is only suspected",
          "[unsanitized]") {
  for (const Part part : kBothParts) {
    for (const auto [id, affects_part_1] : kFaults) {
      if (part == Part::kOne && !affects_part_1) continue;
      const Conclusion conclusion = diagnosed(id, part);
      CAPTURE(id, to_text(conclusion, part));
      REQUIRE(conclusion.findings.size() == 1);
      const Finding& finding = conclusion.findings.front();
      if (mistake_named(id).area != CodeArea::kSearch) {
        CHECK(ids_in(conclusion) == Ids{id});
        continue;
      }
      CHECK(finding.kind == kRouteLost);
      CHECK(!finding.mistake);
      CHECK(finding.usual_cause == &mistake_named(id));
    }
  }
}

TEST_CASE("two mistakes in the rules are both named") {
  CHECK(ids_in(diagnosed("starts-east-only last-run-ignores-min", Part::kTwo)) ==
        Ids{"last-run-ignores-min", "starts-east-only"});
  CHECK(ids_in(diagnosed("start-counts-as-step last-run-ignores-min", Part::kTwo)) ==
        Ids{"last-run-ignores-min", "start-counts-as-step"});
  CHECK(ids_in(diagnosed("counts-start-cell character-codes", Part::kOne)) ==
        Ids{"character-codes", "counts-start-cell"});
}

TEST_CASE("a bug that is on no list gets a true finding, and no id", "[unsanitized]") {
  struct Case {
    const char* faults;
    FindingKind kind;
    const char* words;
  };
  for (const auto& [faults, kind, words] : {
           Case{"goal-is-free", kWrongSum, "goal"},
           Case{"plus-one", kWrongSum, "off by one"},
           Case{"row-as-column", kWrongSum, "cells it pays for"},
           Case{"two-too-long", kIllegalRoute, "a run that is too long"},
           Case{"no-limit-down", kIllegalRoute, "goes down"},
           Case{"long-last-run", kIllegalRoute, "last run"},
           Case{"never-left", kMoveNotTried, "down to left"},
           Case{"no-up-to-right", kMoveNotTried, "up to right"},
           Case{"short-across", kMoveNotTried, "goes right"},
           Case{"no-return-to-top", kMoveNotTried, "row 0"},
           Case{"key-lacks-sign", kRouteLost, "loses a route"},
       }) {
    for (const Part part : kBothParts) check_only_finding(diagnosed(faults, part), kind, words);
  }
  check_only_finding(diagnosed("goal-needs-five", Part::kTwo), kMoveNotTried, "ends going");
  check_only_finding(diagnosed("counter-not-reset", Part::kTwo), kMoveNotTried, "misses a route");
}

TEST_CASE("a bug that needs a random or a large grid is found there", "[unsanitized]") {
  check_only_finding(stressed("marks-ahead whole-runs", Part::kTwo, 12), kRouteLost, "loses");
  check_only_finding(stressed("three-bit-key", Part::kTwo, 16), kRouteLost, "loses");
  check_only_finding(stressed("fifo never-requeues", Part::kOne, 9), kMoveNotTried, "route");
  const Conclusion glued = stressed("glued-key", Part::kOne, 40);
  CHECK(contains(glued.findings.at(0).advice, "key"));
  check_only_finding(stressed("wraps-round", Part::kOne, 9), kIllegalRoute, "no legal route");
  check_only_finding(stressed("eight-bit-cost", Part::kOne, 60), kWrongSum,
                     "255, and wrong for 256");
  const Ask solver = solver_with("infinity-999 whole-runs", Part::kOne);
  check_only_finding(look_into({Part::kOne, {}, solver}, filled(60, 60, 9)), kWrongSum,
                     "998, and wrong for 999");
}

struct Bug {
  const char* name;
  /// Two bugs are never in the same line of the solver.
  char line;
  /// The kinds of finding that may blame it.
  std::set<FindingKind> kinds;
  bool affects_part_1 = true;
};

std::vector<Bug> random_bugs(Random& random, Part part) {
  // A search that loses routes does miss moves, and its findings say so.
  const std::set lost{kRouteLost, kMoveNotTried};
  const std::vector<Bug> all{{"counts-start-cell", 'a', {kWrongSum}},
                             {"pays-for-cell-left", 'a', {kWrongSum}},
                             {"goal-is-free", 'a', {kWrongSum}},
                             {"plus-one", 'a', {kWrongSum}},
                             {"skipped-cells-free", 'b', {kWrongSum}},
                             {"row-as-column", 'b', {kWrongSum}},
                             {"starts-east-only", 'c', {kMoveNotTried}},
                             {"starts-south-only", 'c', {kMoveNotTried}},
                             {"start-counts-as-step", 'd', {kMoveNotTried, kIllegalRoute}},
                             {"first-run-ignores-min", 'd', {kIllegalRoute}, false},
                             {"last-run-ignores-min", 'e', {kIllegalRoute}, false},
                             {"goal-needs-five", 'e', {kMoveNotTried}, false},
                             {"can-reverse", 'f', {kIllegalRoute}},
                             {"right-and-down-only", 'f', {kMoveNotTried}},
                             {"never-left", 'f', {kMoveNotTried}},
                             {"no-up-to-right", 'f', {kMoveNotTried}},
                             {"no-return-to-top", 'f', {kMoveNotTried}},
                             {"max-run-too-long", 'g', {kIllegalRoute}},
                             {"two-too-long", 'g', {kIllegalRoute}},
                             {"no-max-run", 'g', {kIllegalRoute}},
                             {"no-limit-down", 'g', {kIllegalRoute}},
                             {"long-last-run", 'g', {kIllegalRoute}},
                             {"max-run-too-short", 'g', {kMoveNotTried}},
                             {"short-across", 'g', {kMoveNotTried}},
                             {"min-run-too-long", 'h', {kMoveNotTried}, false},
                             {"min-run-too-short", 'h', {kIllegalRoute}, false},
                             {"visited-by-position", 'i', lost},
                             {"visited-ignores-direction", 'i', lost},
                             {"key-lacks-sign", 'i', lost},
                             {"visited-when-queued", 'j', lost},
                             {"goal-when-queued", 'k', lost},
                             {"estimate-too-high", 'l', lost},
                             {"queue-not-ordered", 'l', lost}};
  std::vector<Bug> bugs;
  for (const int count = random.between(1, 3); std::ssize(bugs) < count;) {
    const Bug& bug = all[random.between(0, static_cast<int>(all.size()) - 1)];
    const bool is_free = std::ranges::count(bugs, bug.line, &Bug::line) == 0;
    if (is_free && (bug.affects_part_1 || part == Part::kTwo)) bugs.push_back(bug);
  }
  return bugs;
}

/// Diagnoses the solver, and fixes one bug that a finding blames. Returns false if none does.
bool fix_one(std::vector<Bug>& bugs, std::string faults, Part part) {
  for (const Bug& bug : bugs) faults += fmt::format(" {}", bug.name);
  CAPTURE(faults, number(part));
  const Conclusion conclusion = stressed(faults, part, 9);
  INFO(to_text(conclusion, part));
  for (const std::string_view id : ids_in(conclusion)) CHECK(contains(faults, id));
  auto blamed = bugs.end();
  for (const Finding& finding : conclusion.findings) {
    blamed = std::ranges::find_if(bugs, [&](const Bug& bug) {
      return finding.mistake && !finding.mistake->id.empty() ? finding.mistake->id == bug.name
                                                             : bug.kinds.contains(finding.kind);
    });
    CHECK(blamed != bugs.end());
  }
  // Some bugs do no harm in some shapes of search.
  if (!conclusion.failure) {
    bugs.clear();
    return false;
  }
  if (blamed == bugs.end()) return false;
  bugs.erase(blamed);
  return true;
}

TEST_CASE("from fix to fix, all that is said of a solver with up to three bugs is true",
          "[unsanitized]") {
  constexpr int kSolvers = 60;
  Random random(17);
  int cured = 0;
  for (int i = 0; i < kSolvers; ++i) {
    const Part part = kBothParts[i % 3 / 2];
    const std::string shape =
        std::array{"", "odd-ties", "whole-runs", "best-cost"}[random.between(0, 3)];
    std::vector<Bug> bugs = random_bugs(random, part);
    while (!bugs.empty() && fix_one(bugs, shape, part)) {
    }
    cured += bugs.empty() ? 1 : 0;
  }
  CHECK(cured >= kSolvers * 9 / 10);
}

/// Recursion with a cache. A state that is under way counts as a dead end, and what follows from
/// that is cached. So it can make every move, and which routes it loses depends on the order of its
/// moves.
struct MemoisedSolver {
  const Grid& grid;
  Crucible crucible;
  std::array<Direction, 4> order;
  bool goes_backwards;
  std::map<std::tuple<std::size_t, Direction, int>, HeatLoss> cache = {};
  static constexpr HeatLoss kFar = 1'000'000;

  SolverAnswer solve() {
    HeatLoss least = kFar;
    const Cell start = goes_backwards ? corner_to_corner(grid).to : Cell{};
    for (const Direction way : order) least = std::min(least, step(start, {way, 1}));
    return least < kFar ? SolverAnswer(least) : std::nullopt;
  }

  HeatLoss step(Cell from, Run run) {
    const Cell to = moved(from, run.direction);
    if (!grid.contains(to) || run.length > crucible.max_run()) return kFar;
    const int heat = grid[goes_backwards ? from : to];
    const bool may_turn = run.length >= crucible.min_run();
    if (may_turn && to == (goes_backwards ? Cell{} : corner_to_corner(grid).to)) return heat;
    const auto [entry, is_new] =
        cache.try_emplace({grid.index(to), run.direction, run.length}, kFar);
    if (!is_new) return entry->second;
    HeatLoss least = kFar;
    for (const Direction way : order) {
      if (way == run.direction) least = std::min(least, step(to, {way, run.length + 1}));
      if (may_turn && axis_of(way) != axis_of(run.direction))
        least = std::min(least, step(to, {way, 1}));
    }
    return entry->second = least + heat;
  }
};

TEST_CASE("a recursion with a cache gets a finding that allows for it, and no id",
          "[unsanitized]") {
  std::array order = kDirections;
  for (int i = 0; i < 48; ++i, std::next_permutation(order.begin(), order.end())) {
    const Ask solver = [&](const Grid& grid) -> Reply {
      return MemoisedSolver{grid, kPart1, order, i >= 24}.solve();
    };
    const Conclusion conclusion = diagnosed(solver, Part::kOne);
    REQUIRE(conclusion.findings.size() == 1);
    const Finding& finding = conclusion.findings.front();
    CHECK((finding.kind == kRouteLost || contains(finding.advice, "recursion with a cache")));
    CHECK(!finding.mistake);
  }
}

TEST_CASE("a solver that takes only some sizes is diagnosed at those", "[unsanitized]") {
  for (const SizeLimits sizes :
       {SizeLimits{{11, 11}}, SizeLimits{{30, 30}, true}, SizeLimits{{25, 31}, true}}) {
    for (const auto& [faults, kind] : {std::pair{"last-run-ignores-min whole-runs", kIllegalRoute},
                                       {"starts-east-only whole-runs", kMoveNotTried},
                                       {"visited-by-position", kRouteLost}}) {
      const Ask solver = solver_with(faults, Part::kTwo);
      const auto at_those_sizes = [&](const Grid& grid) {
        REQUIRE(sizes.allow(size_of(grid)));
        return solver(grid);
      };
      CHECK(diagnosed(at_those_sizes, Part::kTwo, sizes).findings.at(0).kind == kind);
    }
  }
}

TEST_CASE("a slow solver gets its finding from small grids, before the runs run out") {
  const Ask solver = solver_with("min-run-too-long", Part::kTwo);
  const auto slow = [&](const Grid& grid) {
    return grid.rows() > 11 ? throw NoMoreRuns{} : solver(grid);
  };
  const Conclusion conclusion = checked(diagnose({Part::kTwo, {}, slow}), solver, Part::kTwo);
  check_only_finding(conclusion, kMoveNotTried, "shortest legal length");
  CHECK(conclusion.was_cut_short);
}

TEST_CASE("a grid with no answer is no evidence") {
  const Ask solver = solver_with("", Part::kOne);
  const auto fussy = [&](const Grid& grid) {
    return grid[{1, 0}] == 1 ? std::nullopt : solver(grid);
  };
  CHECK(!diagnosed(fussy, Part::kOne).failure);
}

TEST_CASE("an id survives one missing answer, but not a row that has none") {
  const Ask solver = solver_with("starts-south-only", Part::kOne);
  const Grid grid = Corridor(to_runs("R19 D19")).grid;
  const auto lacks_one = [&](const Grid& one) { return one == grid ? std::nullopt : solver(one); };
  const auto lacks_both = [&](const Grid& one) {
    return one == transposed(grid) ? std::nullopt : lacks_one(one);
  };
  CHECK(ids_in(diagnosed(lacks_one, Part::kOne)) == Ids{"starts-south-only"});
  CHECK(ids_in(diagnosed(lacks_both, Part::kOne)).empty());
}

TEST_CASE("nothing is shown of the user's own grid") {
  const Grid own = generate({20, 20, Style::kPuzzle, 1});
  const auto wrong_on_own = [&](const Grid& grid) -> Reply {
    return *right_answer(grid, Part::kOne) + int{grid == own};
  };
  const auto is_own = [&](const Grid& grid) { return grid == own; };
  const Conclusion conclusion = look_into({Part::kOne, {}, wrong_on_own, is_own}, own);
  CHECK(conclusion.findings.empty());
  CHECK(!conclusion.failure);
}

TEST_CASE("shrinking keeps what makes a grid fail, and stops when the runs run out") {
  const Grid grid = with_digit(filled(20, 20, 3), Cell{12, 7}, 5);
  const auto has_five = [](const Grid& one) { return std::ranges::count(one.digits(), 5) > 0; };
  const Grid small = shrink(grid, has_five);
  CHECK(size_of(small) == GridSize{5, 5});
  CHECK(has_five(small));
  CHECK(std::ranges::count(small.digits(), 9) == 24);
  CHECK(shrink(grid, [](const Grid&) -> bool { throw NoMoreRuns{}; }) == grid);
}

}  // namespace
}  // namespace clumsy_crucible::test
