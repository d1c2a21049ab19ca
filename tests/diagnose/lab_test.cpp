// The experiments, on a solver that shares no code with them.

#include "diagnose/lab.hpp"

#include <algorithm>
#include <map>

#include "diagnose/designed_grids.hpp"
#include "diagnose/rule_search.hpp"
#include "diagnose/trait_words.hpp"
#include "puzzle/generate.hpp"
#include "show/findings.hpp"
#include "support/catch.hpp"
#include "support/faulty_solver.hpp"
#include "support/samples.hpp"

namespace clumsy_crucible::test {
namespace {

using enum FindingKind;
constexpr std::array kBothParts{Part::kOne, Part::kTwo};

Ask solver_with(const std::string& faults, Part part) {
  return [=](const Grid& grid) -> Reply {
    return solve_with_faults(to_text(grid), number(part), faults);
  };
}

/// Whatever else is true of a finding, the solver must get its grid wrong.
Conclusion checked(Conclusion conclusion, const Ask& solver, Part part) {
  for (const Finding& finding : conclusion.findings) {
    CHECK(solver(finding.grid) == Reply(finding.answer));
    CHECK(solver_with("", part)(finding.grid) == Reply(finding.right));
    CHECK(finding.answer != finding.right);
    CHECK(finding.pictures.front().grid == finding.grid);
  }
  return conclusion;
}

Conclusion diagnosed(const Ask& solver, Part part, SizeLimits sizes = {}) {
  Lab lab(part, sizes, solver);
  lab.run_designed_grids();
  return checked(lab.conclusion(), solver, part);
}

Conclusion diagnosed(const std::string& faults, Part part, SizeLimits sizes = {}) {
  return diagnosed(solver_with(faults, part), part, sizes);
}

/// For a bug that no designed grid shows.
Conclusion looked_into(const std::string& faults, Part part, int side) {
  const Ask solver = solver_with(faults, part);
  Lab lab(part, {}, solver);
  lab.run_designed_grids();
  for (std::uint64_t seed = 0; seed < 100 && !lab.conclusion().failure; ++seed) {
    lab.look_into(generate({side, side, Style::kUniform, seed}));
  }
  return checked(lab.conclusion(), solver, part);
}

Conclusion interviewed(const std::string& faults, Part part, Verdict verdict) {
  const Ask solver = solver_with(faults, part);
  for (std::vector<Observation> answers;;) {
    const Interview turn = interview(part, {}, verdict, answers);
    if (!turn.question) return checked(turn.conclusion, solver, part);
    answers.push_back({*turn.question, *solver(*turn.question)});
    REQUIRE(answers.size() <= kMostQuestions);
  }
}

std::string id_in(const Conclusion& conclusion) {
  return conclusion.mistakes.empty() ? "" : conclusion.mistakes.front().id;
}

void check_only_finding(const Conclusion& conclusion, FindingKind kind, std::string_view words) {
  CAPTURE(words, to_text(conclusion, Part::kOne));
  REQUIRE(conclusion.findings.size() == 1);
  CHECK(conclusion.findings.front().kind == kind);
  CHECK(contains(conclusion.findings.front().message, words));
  CHECK(conclusion.mistakes.empty());
  CHECK(conclusion.suspected.empty());
}

TEST_CASE("a right solver of any shape gets no finding") {
  for (const Part part : kBothParts) {
    for (const char* shape :
         {"", "odd-ties", "a-star best-cost", "whole-runs", "fifo", "recursive whole-runs"}) {
      CAPTURE(shape, number(part));
      const Conclusion conclusion = diagnosed(shape, part);
      CHECK(!conclusion.failure);
      CHECK(conclusion.findings.empty());
      CHECK(conclusion.gets_right.size() == 4);
    }
  }
}

TEST_CASE("each known mistake is named, and no other", "[unsanitized]") {
  for (const Part part : kBothParts) {
    for (const Fault& fault : kFaults) {
      if (part == Part::kOne && !fault.affects_part_1) continue;
      CAPTURE(number(part));
      const Conclusion conclusion = diagnosed(fault.id, part);
      CHECK(id_in(conclusion) == fault.id);
      CHECK(!conclusion.findings.empty());
    }
  }
}

TEST_CASE("a known mistake is named whatever the shape of the search") {
  for (const char* shape : {"odd-ties", "a-star best-cost", "whole-runs", "fifo", "recursive"}) {
    for (const std::string id :
         {"visited-by-position", "visited-ignores-direction", "max-run-too-short",
          "max-run-too-long", "starts-south-only", "pays-for-cell-left"}) {
      CAPTURE(shape);
      CHECK(id_in(diagnosed(id + ' ' + shape, Part::kOne)) == id);
    }
    CHECK(id_in(diagnosed(std::string("visited-by-position ") + shape, Part::kTwo)) ==
          "visited-by-position");
  }
}

TEST_CASE("several bugs are each reported, the simplest first") {
  const Conclusion conclusion =
      diagnosed("visited-by-position never-left goal-is-free no-limit-down", Part::kOne);
  std::vector<FindingKind> kinds;
  for (const Finding& finding : conclusion.findings) kinds.push_back(finding.kind);
  CHECK(kinds == std::vector{kWrongSum, kIllegalRoute, kMoveNotTried, kRouteLost});
  CHECK(id_in(conclusion) == "visited-by-position");
  const std::string pair = "starts-east-only+last-run-ignores-min";
  CHECK(id_in(diagnosed(pair, Part::kTwo)) == pair);
  const Conclusion at_both_ends =
      diagnosed("start-counts-as-step last-run-ignores-min", Part::kTwo);
  for (const Finding& finding : at_both_ends.findings)
    CHECK(!contains(finding.message, "rule in its"));
}

TEST_CASE("no mistake is named that a solver with two bugs does not make", "[unsanitized]") {
  const std::vector<std::vector<std::string>> choices{
      {"", "odd-ties", "whole-runs", "best-cost", "fifo"},
      {"counts-start-cell", "goal-is-free", "plus-one", "starts-east-only", "starts-south-only",
       "start-counts-as-step", "no-up-to-right", "never-left", "max-run-too-long",
       "max-run-too-short", "can-reverse", "last-run-ignores-min", "short-across", "no-limit-down"},
      {"visited-by-position", "visited-when-queued", "goal-when-queued", "estimate-too-high"}};
  Random random(17);
  for (int i = 0; i < 30; ++i) {
    std::string faults;
    for (const auto& words : choices) {
      faults += words[random.between(0, static_cast<int>(words.size()) - 1)] + ' ';
    }
    // A list takes states in no order of cost, so these mistakes would make it another program.
    if (contains(faults, "fifo") && !contains(faults, "position")) continue;
    const Conclusion conclusion = diagnosed(faults, kBothParts[i % 4 / 3]);
    CAPTURE(i, faults, id_in(conclusion));
    CHECK(conclusion.findings.empty() == !conclusion.failure);
    for (const Diagnosis& known : conclusion.mistakes) {
      for (const Cause& cause : known.causes) CHECK(contains(faults, cause.mistake->id));
    }
  }
}

TEST_CASE("a bug that is on no list gets a true finding, and no id", "[unsanitized]") {
  struct Case {
    const char* faults;
    FindingKind kind;
    const char* words;
  };
  for (const Case& one : {
           Case{"goal-is-free", kWrongSum, "except the goal"},
           Case{"plus-one", kWrongSum, "1 more than"},
           Case{"row-as-column", kWrongSum, "not the cells that a route enters"},
           Case{"no-limit-down", kIllegalRoute, "It keeps that rule when it goes right"},
           Case{"long-last-run", kIllegalRoute, "It keeps that rule in"},
           Case{"never-left", kMoveNotTried, "never goes left"},
           Case{"no-up-to-right", kMoveNotTried, "never turns from up to right"},
           Case{"short-across", kMoveNotTried, "going right or left"},
           Case{"no-return-to-top", kMoveNotTried, "never comes back to the top row"},
           Case{"key-lacks-sign", kRouteLost, "lets one block the other"},
       }) {
    for (const Part part : kBothParts)
      check_only_finding(diagnosed(one.faults, part), one.kind, one.words);
  }
  check_only_finding(diagnosed("counter-not-reset", Part::kTwo), kIllegalRoute, "the minimum is 4");
  check_only_finding(diagnosed("marks-ahead whole-runs", Part::kTwo), kRouteLost,
                     "no longer finds it");
  check_only_finding(diagnosed("three-bit-key", Part::kTwo), kRouteLost, "no longer finds it");
  CHECK(contains(diagnosed("fifo never-requeues", Part::kOne).findings.at(0).advice, "queue"));
}

TEST_CASE("a bug that no designed grid shows is found from a grid that fails") {
  check_only_finding(looked_into("wraps-round", Part::kOne, 9), kIllegalRoute, "leaves the grid");
  check_only_finding(looked_into("eight-bit-cost", Part::kOne, 60), kWrongSum,
                     "255, and wrong for 256");
}

TEST_CASE("a bug that needs size is found at that size", "[unsanitized]") {
  check_only_finding(looked_into("glued-key", Part::kOne, 40), kRouteLost, "may need size");
  const Ask solver = solver_with("infinity-999 whole-runs", Part::kOne);
  Lab lab(Part::kOne, {}, solver);
  lab.look_into(filled(60, 60, 9));
  check_only_finding(lab.conclusion(), kWrongSum, "998, and wrong for 999");
}

TEST_CASE("whichever move a solver lacks, it is never said to lack one that it makes",
          "[unsanitized]") {
  for (const Part part : kBothParts) {
    const std::vector<Trait> traits = traits_of(part, Legality::kLegal);
    int tried = 0;
    int found = 0;
    for (std::size_t i = 0; i < traits.size(); i += i < 18 ? 1 : traits.size() / 14) {
      const Behaviour solver{Rules(part), {}, {traits[i]}};
      const Conclusion conclusion =
          diagnosed([&](const Grid& grid) -> Reply { return solver.answer_on(grid); }, part);
      CAPTURE(move_in_words(traits[i], part), to_text(conclusion, part));
      tried += int{conclusion.failure.has_value()};
      found += int{!conclusion.findings.empty()};
      for (const Finding& finding : conclusion.findings) CHECK(finding.kind == kMoveNotTried);
    }
    CHECK(tried >= 24);
    CHECK(found >= tried - 4);
  }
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

TEST_CASE("a search that loses routes is not taken for a missing move", "[unsanitized]") {
  std::array order = kDirections;
  for (int i = 0; i < 48; ++i, std::next_permutation(order.begin(), order.end())) {
    const Ask solver = [&](const Grid& grid) -> Reply {
      return MemoisedSolver{grid, kPart1, order, i >= 24}.solve();
    };
    const Conclusion conclusion = diagnosed(solver, Part::kOne);
    REQUIRE(conclusion.findings.size() == 1);
    CHECK(contains(conclusion.findings.front().advice, "recursion with a cache"));
    CHECK(conclusion.mistakes.empty());
  }
}

TEST_CASE("for a key without the run, the two arrivals differ only in their run") {
  const auto message_in = [](Part part) {
    const Conclusion conclusion = diagnosed("visited-ignores-run", part);
    REQUIRE(conclusion.findings.size() == 1);
    return conclusion.findings.front().message;
  };
  CHECK(contains(message_in(Part::kOne),
                 "a run of 3 going down, and the route after a run of 1 going down."));
  CHECK(contains(message_in(Part::kTwo),
                 "a run of 1 going right, and the route after a run of 4 going right."));
}

TEST_CASE("a solver that never goes straight on is told so") {
  const Behaviour solver{Rules(Part::kOne), {}, {{.lengths = {2, 3}}}};
  check_only_finding(
      diagnosed([&](const Grid& grid) -> Reply { return solver.answer_on(grid); }, Part::kOne),
      kMoveNotTried, "never makes a run of 2 to 3 cells.");
}

TEST_CASE("no corridor has a short cut, so a solver with no rules takes each one") {
  for (const Part part : kBothParts) {
    for (const Runs& runs : corridors(part, Legality::kLegal, {})) {
      const Grid grid = corridor_grid(runs);
      CAPTURE(to_text(grid));
      REQUIRE(solve_with_faults(to_text(grid), 1, "no-max-run visited-by-position") ==
              std::ssize(moves_of(runs)));
      REQUIRE(right_answer(grid, part) == std::ssize(moves_of(runs)));
    }
  }
}

TEST_CASE("a solver that takes only some sizes is diagnosed at those") {
  for (const SizeLimits sizes :
       {SizeLimits{{11, 11}}, SizeLimits{{30, 30}, true}, SizeLimits{{25, 31}, true}}) {
    for (const std::string id :
         {"last-run-ignores-min", "starts-east-only", "visited-by-position"}) {
      const Ask solver = solver_with(id + " whole-runs", Part::kTwo);
      const auto at_those_sizes = [&](const Grid& grid) {
        REQUIRE(sizes.allow(size_of(grid)));
        return solver(grid);
      };
      CHECK(id_in(diagnosed(at_those_sizes, Part::kTwo, sizes)) == id);
    }
  }
}

TEST_CASE("what was found is kept when the runs run out") {
  int runs = 0;
  const Ask solver = solver_with("counts-start-cell can-reverse", Part::kOne);
  Lab lab(Part::kOne, {},
          [&](const Grid& grid) { return ++runs > 5 ? throw NoMoreRuns{} : solver(grid); });
  lab.run_designed_grids();
  CHECK(id_in(lab.conclusion()) == "counts-start-cell");
  CHECK(lab.conclusion().was_cut_short);
}

TEST_CASE("a grid with no answer is no evidence") {
  const Ask solver = solver_with("", Part::kOne);
  const Conclusion conclusion = diagnosed(
      [&](const Grid& grid) {
        return grid[{1, 0}] == 1 ? std::nullopt : solver(grid);
      },
      Part::kOne);
  CHECK(conclusion.findings.empty());
  CHECK(conclusion.gets_right.size() < 4);
}

TEST_CASE("nothing is shown of the user's own grid") {
  const Grid own = generate({20, 20, Style::kPuzzle, 1});
  const auto wrong_on_own = [&](const Grid& grid) -> Reply {
    return *right_answer(grid, Part::kOne) + int{grid == own};
  };
  Lab lab(Part::kOne, {}, wrong_on_own, own);
  lab.look_into(own);
  CHECK(lab.conclusion().findings.empty());
  CHECK(!lab.conclusion().failure);
}

TEST_CASE("a person gets a finding from a few grids") {
  using enum Verdict;
  for (const auto& [id, verdict] : {std::pair{"visited-by-position", kTooHigh},
                                    {"visited-when-queued", kTooHigh},
                                    {"counts-start-cell", kTooHigh},
                                    {"max-run-too-long", kTooLow}}) {
    CHECK(id_in(interviewed(id, Part::kOne, verdict)) == id);
  }
  check_only_finding(interviewed("no-up-to-right", Part::kOne, kTooHigh), kMoveNotTried,
                     "from up to right");
  check_only_finding(interviewed("no-limit-down", Part::kOne, kTooLow), kIllegalRoute,
                     "goes down 4 cells");
  CHECK(interviewed("row-as-column", Part::kOne, kTooHigh).failure);
  CHECK(interviewed("wraps-round", Part::kOne, kTooLow).failure.value().grid.rows() <= 16);
}

TEST_CASE("the first designed grid that a faulty solver fails is the one for its bug") {
  for (const Part part : kBothParts) {
    const auto first_failure = [&](const std::string& faults) -> std::string {
      for (const DesignedGrid& one : designed_grids(part)) {
        const Verdict verdict =
            verdict_on(*solver_with(faults, part)(one.grid), right_answer(one.grid, part));
        const char* const other_way = verdict == Verdict::kTooHigh ? "If too low" : "If too high";
        if (verdict != Verdict::kRight && !one.meaning.starts_with(other_way)) return one.name;
      }
      return "";
    };
    for (const auto& [faults, name] : std::initializer_list<std::pair<const char*, const char*>>{
             {"whole-runs", ""},
             {"goal-is-free", "sum"},
             {"starts-east-only", "start-down"},
             {"short-across", "longest-runs"},
             {"start-counts-as-step", "longest-first-run-right"},
             {"never-left", "left"},
             {"no-return-to-top", "up"},
             {"max-run-too-long", "too-long-across"},
             {"no-limit-down", "too-long-down"},
             {"long-last-run", "too-long-last"},
             {"visited-by-position", "visited-by-position"},
             {"visited-ignores-run", "visited-ignores-run"},
             {"eight-bit-cost", "large-total"}}) {
      CAPTURE(faults, number(part));
      CHECK(first_failure(faults) == name);
    }
  }
}

}  // namespace
}  // namespace clumsy_crucible::test
