#include "diagnose/explain.hpp"

#include <algorithm>

#include "diagnose/model.hpp"
#include "puzzle/generate.hpp"
#include "show/explanation.hpp"
#include "support/catch.hpp"
#include "support/faulty_solver.hpp"
#include "support/samples.hpp"

namespace clumsy_crucible::test {
namespace {

Claim faulty_answer(const Grid& grid, Part part, std::string_view faults) {
  return solve_with_faults(to_text(grid), number(part), faults);
}

bool names(const Explanation& explanation, std::string_view id) {
  return std::ranges::any_of(explanation.matches,
                             [&](const Diagnosis& match) { return id_of(match) == id; });
}

TEST_CASE("explain names each mistake, in each part that it affects") {
  for (const Part part : {Part::kOne, Part::kTwo}) {
    for (const Fault& fault : kFaults) {
      if (part == Part::kOne && !fault.affects_part_1) continue;
      int wrong_answers = 0;
      for (unsigned seed = 0; seed < 400 && wrong_answers < 3; ++seed) {
        const Grid noise = generate({16, 16, Style::kUniform, seed});
        const Grid grid = make_grid(16, 16, [&](Cell cell) { return noise[cell] < 7 ? 1 : 9; });
        const Claim claim = faulty_answer(grid, part, fault.id);
        if (claim == right_answer(grid, part)) continue;
        ++wrong_answers;
        CAPTURE(fault.id, number(part), seed);
        CHECK(names(explain(grid, part, claim), fault.id));
      }
      CAPTURE(fault.id, number(part));
      CHECK(wrong_answers > 0);
    }
  }
}

TEST_CASE("the model agrees with faulty solvers on any shape of grid") {
  Random random(11);
  for (int i = 0; i < 3000; ++i) {
    const Part part = i % 4 == 0 ? Part::kOne : Part::kTwo;
    const std::vector<const Mistake*> mistakes = mistakes_of(part);
    const Mistake* const first = mistakes[random.between(0, static_cast<int>(mistakes.size()) - 1)];
    const Mistake* const second =
        mistakes[random.between(0, static_cast<int>(mistakes.size()) - 1)];
    const bool pairs =
        first->topic != second->topic && std::max(first->topic, second->topic) < Topic::kVisitedSet;
    const Diagnosis diagnosis = pairs ? Diagnosis{first, second} : Diagnosis{first};
    const Grid grid = random.grid(random.between(2, 13), random.between(1, 13));
    // With zeros, ties are met in an order that no one model gives.
    if (first->topic == Topic::kVisitedSet && std::ranges::count(grid.digits(), 0) > 0) continue;
    CAPTURE(id_of(diagnosis), number(part), to_text(grid));
    REQUIRE(fits(diagnosis, grid, part, faulty_answer(grid, part, id_of(diagnosis))));
    REQUIRE(model_answer(grid, Rules{part}) == right_answer(grid, part));
  }
}

TEST_CASE("each specimen exposes its mistake, however ties are broken") {
  for (const Part part : {Part::kOne, Part::kTwo}) {
    for (const Mistake* mistake : mistakes_of(part)) {
      const Demonstration shown = demonstrate(mistake, part);
      CAPTURE(id_of({mistake}), number(part));
      CHECK(shown.right == faulty_answer(shown.grid, part, ""));
      CHECK(shown.mistaken == faulty_answer(shown.grid, part, mistake->id));
      CHECK(!fits({mistake}, shown.grid, part, shown.right));
    }
  }
}

TEST_CASE("explain gives the verdict") {
  const Grid grid = input("example.txt");
  CHECK(explain(grid, Part::kOne, 101).verdict == Verdict::kTooLow);
  CHECK(explain(grid, Part::kOne, 102).verdict == Verdict::kRight);
  CHECK(explain(grid, Part::kOne, 102).matches.empty());
  CHECK(explain(grid, Part::kOne, 103).verdict == Verdict::kTooHigh);
  CHECK(explain(grid, Part::kOne, std::nullopt).verdict == Verdict::kTooHigh);
  CHECK(explain(filled(3, 3, 1), Part::kTwo, 4).verdict == Verdict::kTooLow);
  CHECK(explain(filled(3, 3, 1), Part::kTwo, std::nullopt).verdict == Verdict::kRight);
}

TEST_CASE("explain tries pairs only when no single mistake fits") {
  const Grid grid = input("example.txt");
  const char* const pair = "max-run-too-long+counts-start-cell";
  CHECK(names(explain(grid, Part::kOne, faulty_answer(grid, Part::kOne, pair)), pair));
  CHECK(explain(grid, Part::kOne, 97).matches.size() == 1);
}

TEST_CASE("a coarse visited set is suspected only of answers that are well too high") {
  const Grid grid = input("example.txt");
  const Explanation high = explain(grid, Part::kTwo, 157);
  CHECK(high.matches.empty());
  REQUIRE(high.suspects.size() == 1);
  CHECK(id_of(high.suspects) == "visited-ignores-run");
  CHECK(explain(grid, Part::kTwo, 95).suspects.empty());
  CHECK(explain(grid, Part::kTwo, 5).suspects.empty());
}

}  // namespace
}  // namespace clumsy_crucible::test
