#include "debugger/diagnose/interview.hpp"

#include "debugger/diagnose/solvers.hpp"

namespace clumsy_crucible::test {
namespace {

struct Interviewed {
  Conclusion conclusion;
  std::vector<Turn> turns = {};
};

Interviewed interviewed(const Ask& user, Part part, Verdict verdict, SizeLimits sizes = {}) {
  for (std::vector<Turn> turns;;) {
    const auto [question, conclusion] = interview(part, sizes, verdict, turns);
    if (!question) return {conclusion, turns};
    REQUIRE(sizes.allow(size_of(*question)));
    turns.push_back({*question, user(*question)});
    REQUIRE(turns.size() <= kMostQuestions);
  }
}

TEST_CASE("a person gets a true finding from a few grids", "[unsanitized]") {
  using enum FindingKind;
  using enum Verdict;
  struct Case {
    const char* faults;
    Verdict verdict;
    FindingKind kind;
    std::size_t most_grids = 8;
  };
  for (const auto& [faults, verdict, kind, most_grids] : {
           Case{"counts-start-cell", kTooHigh, kWrongSum},
           Case{"goal-is-free", kTooLow, kWrongSum},
           Case{"skipped-cells-free", kTooLow, kWrongSum},
           Case{"eight-bit-cost", kTooLow, kWrongSum, 12},
           Case{"max-run-too-long", kTooLow, kIllegalRoute},
           Case{"no-limit-down", kTooLow, kIllegalRoute},
           Case{"can-reverse", kTooLow, kIllegalRoute},
           Case{"long-last-run", kTooLow, kIllegalRoute, 12},
           Case{"no-up-to-right", kTooHigh, kMoveNotTried},
           Case{"never-left", kTooHigh, kMoveNotTried},
           Case{"starts-east-only", kTooHigh, kMoveNotTried, 12},
           Case{"starts-south-only", kTooHigh, kMoveNotTried, 12},
           Case{"short-across", kTooHigh, kMoveNotTried, 12},
           Case{"max-run-too-short", kTooHigh, kMoveNotTried, 12},
           Case{"start-counts-as-step", kTooHigh, kMoveNotTried, 12},
           Case{"no-return-to-top", kTooHigh, kMoveNotTried, 12},
           Case{"visited-by-position", kTooHigh, kRouteLost},
           Case{"visited-ignores-run", kTooHigh, kRouteLost},
           Case{"visited-ignores-direction", kTooHigh, kRouteLost},
           Case{"visited-when-queued", kTooHigh, kRouteLost, 12},
           Case{"goal-when-queued", kTooHigh, kRouteLost},
           Case{"estimate-too-high", kTooHigh, kRouteLost},
       }) {
    for (const Part part : kBothParts) {
      const Ask solver = solver_with(faults, part);
      const auto [conclusion, turns] = interviewed(solver, part, verdict);
      CAPTURE(faults, number(part));
      if (part == Part::kOne) CHECK(turns.size() <= most_grids);
      CHECK(checked(conclusion, solver, part).findings.size() == 1);
      for (const Finding& finding : conclusion.findings) CHECK(finding.kind == kind);
    }
  }
}

TEST_CASE("a solver of one size is interviewed at that size") {
  for (const int side : {13, 50}) {
    const Ask solver = solver_with("visited-by-position", Part::kOne);
    const Conclusion conclusion =
        interviewed(solver, Part::kOne, Verdict::kTooHigh, {{side, side}, true}).conclusion;
    const Picture picture = checked(conclusion, solver, Part::kOne).findings.at(0).pictures.at(0);
    const auto [corner, size] = focus_of(picture).value_or(Area{{}, {side, side}});
    CHECK(size.rows <= 20);
    for (const Cell cell : picture.marked)
      CHECK((cell.row - corner.row < size.rows && cell.row >= corner.row));
    const std::string post = forum_post(conclusion, Part::kOne, Verdict::kTooHigh);
    CHECK(contains(post, to_text(picture.grid).substr((side + 1) * (side - 1), side)));
  }
}

TEST_CASE("answers that are nonsense get no cause") {
  for (const Part part : kBothParts) {
    for (const Verdict verdict : {Verdict::kTooHigh, Verdict::kTooLow}) {
      for (const HeatLoss nonsense : {3, 30, 100, 500}) {
        int asked = 0;
        const auto user = [&](const Grid& grid) -> Reply {
          return ++asked == 1 ? truth(grid, part) : nonsense;
        };
        CAPTURE(number(part), nonsense);
        CHECK(interviewed(user, part, verdict).conclusion.findings.empty());
      }
    }
  }
}

TEST_CASE("if every grid is skipped, nothing was tested") {
  const auto skips = [](const Grid&) { return Reply(); };
  const Conclusion conclusion = interviewed(skips, Part::kOne, Verdict::kTooHigh).conclusion;
  CHECK(next_step_of(conclusion).starts_with("Nothing was tested"));
}

TEST_CASE("a number that cannot be this grid's answer is doubted, unless a known slip gives it") {
  const Grid grid = interview(Part::kOne, {}, Verdict::kTooHigh, {}).question.value();
  const auto doubt = [&](Reply reply) { return doubt_about({grid, reply}, Part::kOne, 104); };
  CHECK(doubt(104) == AnswerDoubt::kSameAsOwnAnswer);
  CHECK(doubt(900) == AnswerDoubt::kNoRouteLosesIt);
  CHECK(doubt(2) == AnswerDoubt::kNoRouteLosesIt);
  CHECK(doubt(SolverAnswer()) == AnswerDoubt::kNone);
  CHECK(doubt(std::nullopt) == AnswerDoubt::kNone);
  for (const char* faults : {"", "character-codes", "skipped-cells-free", "starts-south-only"})
    CHECK(doubt(solver_with(faults, Part::kOne)(grid)) == AnswerDoubt::kNone);
}

}  // namespace
}  // namespace clumsy_crucible::test
