#include "diagnose/investigation.hpp"

#include <algorithm>

#include "diagnose/rule_search.hpp"
#include "puzzle/generate.hpp"
#include "support/catch.hpp"
#include "support/faulty_solver.hpp"
#include "support/samples.hpp"

namespace clumsy_crucible::test {
namespace {

SolverAnswer answer_with(std::string_view faults, const Grid& grid, Part part) {
  return solve_with_faults(to_text(grid), number(part), faults);
}

std::vector<std::string> ids_of(const std::vector<Diagnosis>& diagnoses) {
  std::vector<std::string> ids(diagnoses.size());
  std::ranges::transform(diagnoses, ids.begin(), &Diagnosis::id);
  return ids;
}

bool names(const std::vector<Diagnosis>& diagnoses, const std::string& id) {
  return std::ranges::count(diagnoses, id, &Diagnosis::id) > 0;
}

/// A user's input, on which their solver is wrong.
Grid failing_input(std::string_view faults, Part part, GridSize size = {16, 16}) {
  for (int index = 0; index < 3000; ++index) {
    Grid grid = random_grid(part, size, index);
    if (answer_with(faults, grid, part) != right_answer(grid, part)) return grid;
  }
  throw std::logic_error("the faults do no harm");
}

/// Follows the loop to its end, as a user of the page does.
Explanation diagnose(std::string_view faults, Part part) {
  Investigation investigation(part);
  const Grid input = failing_input(faults, part);
  investigation.add({input, answer_with(faults, input, part)});
  for (int turn = 0; const std::optional<Test> test = investigation.next_test(); ++turn) {
    REQUIRE(turn < 12);
    REQUIRE(test->grid.rows() <= 14);
    investigation.add({test->grid, answer_with(faults, test->grid, part), test->favourite});
  }
  return investigation.explanation();
}

void check_confirmed(const std::string& faults, const std::string& id, Part part) {
  CAPTURE(faults, number(part));
  const Explanation explanation = diagnose(faults, part);
  CHECK(ids_of(explanation.matches) == std::vector{id});
  CHECK(explanation.is_confirmed);
}

TEST_CASE("the loop confirms each mistake in part 1, and no other", "[unsanitized]") {
  for (const Fault& fault : kFaults) {
    if (fault.affects_part_1) check_confirmed(fault.id, fault.id, Part::kOne);
  }
}

TEST_CASE("the loop confirms each mistake in part 2, and no other", "[unsanitized]") {
  for (const Fault& fault : kFaults) check_confirmed(fault.id, fault.id, Part::kTwo);
}

TEST_CASE("the loop confirms a mistake in a solver whose tie order no model has") {
  for (const std::string id : {"visited-by-position", "visited-ignores-run", "visited-when-queued",
                               "goal-when-queued", "estimate-too-high"}) {
    check_confirmed(id + " odd-ties", id, Part::kOne);
  }
}

TEST_CASE("the loop confirms mistakes that are made together") {
  const std::string id = "starts-east-only+last-run-ignores-min";
  check_confirmed(id, id, Part::kTwo);
}

TEST_CASE("an unknown bug gets a small grid and no cause", "[unsanitized]") {
  for (const char* faults : {"plus-one", "goal-needs-five", "plus-one pays-for-cell-left"}) {
    CAPTURE(faults);
    const Explanation explanation = diagnose(faults, Part::kTwo);
    CHECK(explanation.matches.empty());
    const Counterexample& shown = explanation.counterexample.value();
    CHECK(shown.right.heat_loss == answer_with("", shown.grid, Part::kTwo));
    CHECK(shown.answer != shown.right.heat_loss);
  }
}

TEST_CASE("a right answer rules out a mistake that the wrong one matches") {
  const Grid grid = input("example.txt");
  Investigation investigation(Part::kOne);
  investigation.add({grid, 104});
  CHECK(names(investigation.explanation().matches, "counts-start-cell"));
  CHECK(!investigation.is_confirmed());
  investigation.add({filled(5, 5, 1), 8});
  CHECK(!names(investigation.explanation().matches, "counts-start-cell"));
}

TEST_CASE("matches on grids that were not chosen to test them confirm nothing") {
  Investigation investigation(Part::kOne);
  for (int index = 0; index < 20; ++index) {
    const Grid grid = small_grid(Part::kOne, index);
    investigation.add({grid, answer_with("counts-start-cell", grid, Part::kOne)});
  }
  CHECK(!investigation.is_confirmed());
  CHECK(investigation.next_test().value().favourite == "counts-start-cell");
}

TEST_CASE("a mistake that explains most answers is suspected, with what it leaves out") {
  Investigation investigation(Part::kOne);
  for (int index = 0; index < 12; ++index) {
    const Grid grid = small_grid(Part::kOne, index);
    investigation.add({grid, answer_with("counts-start-cell", grid, Part::kOne)});
  }
  investigation.add({filled(15, 15, 1), 3});
  const Explanation explanation = investigation.explanation();
  CHECK(explanation.matches.empty());
  REQUIRE(ids_of(explanation.suspects) == std::vector<std::string>{"counts-start-cell"});
  const Shortfall gap = explanation.suspects.front().shortfall.value();
  CHECK(std::tuple(gap.explained, gap.wrong_answers, gap.answer, gap.size.rows) ==
        std::tuple(12, 13, 3, 15));
}

TEST_CASE("explain matches or suspects each mistake on a grid like a real input") {
  const Grid grid = generate({60, 60, Style::kPuzzle, 3});
  int wrong_answers = 0;
  for (const Fault& fault : kFaults) {
    const SolverAnswer answer = answer_with(fault.id, grid, Part::kTwo);
    if (answer == right_answer(grid, Part::kTwo)) continue;
    ++wrong_answers;
    CAPTURE(fault.id);
    const Explanation explanation = explain(grid, Part::kTwo, answer);
    CHECK((names(explanation.matches, fault.id) || names(explanation.suspects, fault.id)));
    CHECK(!explanation.may_be_chance);
  }
  CHECK(wrong_answers >= 15);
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

TEST_CASE("explain names pairs only when no single mistake fits") {
  const Grid grid = input("example.txt");
  const char* const pair = "max-run-too-long+counts-start-cell";
  CHECK(names(explain(grid, Part::kOne, answer_with(pair, grid, Part::kOne)).matches, pair));
  CHECK(explain(grid, Part::kOne, 97).matches.size() == 1);
}

TEST_CASE("explain suspects nothing of a number that no route can give") {
  const Explanation explanation = explain(input("example.txt"), Part::kTwo, 2147483647);
  CHECK(explanation.matches.empty());
  CHECK(explanation.suspects.empty());
  CHECK(explanation.is_beyond_any_route);
}

TEST_CASE("each answer that a test lists is what that mistake really gives") {
  const Test test = explain(input("example.txt"), Part::kTwo, 3).next_test.value();
  CHECK(test.meanings.size() >= 8);
  for (const Meaning& meaning : test.meanings) {
    CHECK(meaning.is_right == (meaning.answer == answer_with("", test.grid, Part::kTwo)));
    for (const std::string& id : meaning.ids) {
      CAPTURE(id);
      CHECK(meaning.answer == answer_with(id, test.grid, Part::kTwo));
    }
  }
}

TEST_CASE("a solver of one size is diagnosed at that size") {
  const SizeLimits sizes{{40, 40}, true};
  for (const std::string id : {"last-run-ignores-min", "starts-east-only"}) {
    Investigation investigation(Part::kTwo, {.sizes = sizes});
    const Grid input = failing_input(id, Part::kTwo, sizes.smallest);
    investigation.add({input, answer_with(id, input, Part::kTwo)});
    while (const std::optional<Test> test = investigation.next_test()) {
      REQUIRE(size_of(test->grid) == sizes.smallest);
      investigation.add({test->grid, answer_with(id, test->grid, Part::kTwo), test->favourite});
    }
    CHECK(investigation.is_confirmed());
    CHECK(ids_of(investigation.explanation().matches) == std::vector{id});
  }
}

}  // namespace
}  // namespace clumsy_crucible::test
