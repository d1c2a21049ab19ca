#include "diagnose/explanation.hpp"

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

bool names(const std::vector<Diagnosis>& diagnoses, const std::string& id) {
  return std::ranges::count(diagnoses, id, &Diagnosis::id) > 0;
}

TEST_CASE("explain matches or suspects each mistake on a grid like a real input", "[unsanitized]") {
  const Grid grid = generate({40, 40, Style::kPuzzle, 3});
  int wrong_answers = 0;
  for (const Fault& fault : kFaults) {
    const SolverAnswer answer = answer_with(fault.id, grid, Part::kTwo);
    if (answer == right_answer(grid, Part::kTwo)) continue;
    ++wrong_answers;
    CAPTURE(fault.id);
    const Explanation explanation = explain(grid, Part::kTwo, answer);
    CHECK((names(explanation.matches, fault.id) || names(explanation.suspects, fault.id)));
    CHECK(!explanation.is_grid_small);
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

TEST_CASE("explain warns that an answer which is nearly right may match by chance") {
  const Grid grid = generate({31, 31, Style::kPuzzle, 3});
  const HeatLoss right = right_answer(grid, Part::kOne).value();
  CHECK(explain(grid, Part::kOne, right + 2).is_error_small);
  CHECK(explain(grid, Part::kOne, right - 1).is_error_small);
  CHECK(!explain(grid, Part::kOne, right + 3).is_error_small);
}

TEST_CASE("explain does not blame the estimate for whatever is too high", "[unsanitized]") {
  const Grid grid = generate({31, 31, Style::kPuzzle, 3});
  int blamed = 0;
  for (int error = 3; error < 33; error += 2) {
    const Explanation explanation =
        explain(grid, Part::kOne, *right_answer(grid, Part::kOne) + error);
    CHECK(!names(explanation.suspects, "estimate-too-high"));
    blamed += int{names(explanation.matches, "estimate-too-high")};
  }
  CHECK(blamed <= 5);
}

TEST_CASE("explain tries every mistake for a near answer to a real input", "[unsanitized]") {
  const Grid grid = generate({141, 141, Style::kPuzzle, 1});
  CHECK(!explain(grid, Part::kTwo, *right_answer(grid, Part::kTwo) + 3).tried_fewer);
}

}  // namespace
}  // namespace clumsy_crucible::test
