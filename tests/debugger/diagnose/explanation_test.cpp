#include "debugger/diagnose/explanation.hpp"

#include "debugger/diagnose/solvers.hpp"
#include "show/explanation.hpp"
#include "solver/puzzle/generate.hpp"

namespace clumsy_crucible::test {
namespace {

SolverAnswer answer_with(std::string_view faults, const Grid& grid, Part part) {
  return solve_with_faults(to_text(grid), number(part), faults);
}

bool names(const std::vector<Diagnosis>& diagnoses, const std::string& id) {
  return std::ranges::count(diagnoses, id, &Diagnosis::id) > 0;
}

TEST_CASE("the models of the mistakes give what an independent solver with them gives") {
  Random random(12);
  for (const Part part : kBothParts) {
    for (const MistakeSet& set : mistake_sets(part)) {
      std::string faults;
      for (const auto [mistake, form] : set) faults += fmt::format("{} ", mistake->id);
      const auto is_unknown = [](MistakeForm one) {
        return one.form > 0 || one.mistake->id.empty();
      };
      if (std::ranges::any_of(set, is_unknown)) continue;
      // In the other solver, one of these two changes what the other does.
      if (faults == "pays-for-cell-left skipped-cells-free ") continue;
      for (int i = 0; i < 6; ++i) {
        const Grid grid = random.grid(random.between(2, 13), random.between(1, 13));
        CAPTURE(faults, number(part), to_text(grid));
        REQUIRE(answer_under(rules_with(set, part), grid) == answer_with(faults, grid, part));
      }
    }
  }
}

TEST_CASE("the search with rules that can be changed draws a best route under the true ones") {
  Random random(11);
  for (int i = 0; i < 400; ++i) {
    const Part part = kBothParts[i % 2];
    const Grid grid = random.grid_up_to(14);
    const std::optional<Route> route = route_under({part}, grid, corner_to_corner(grid).to);
    CAPTURE(number(part), to_text(grid));
    REQUIRE(heat_loss_of(route) == truth(grid, part));
    if (route) REQUIRE(replay(problem_on(grid, part), route->moves) == route->heat_loss);
  }
}

TEST_CASE("explain matches each mistake in the rules, and no mistake in the search",
          "[unsanitized]") {
  const Grid grid = generate({40, 40, Style::kPuzzle, 3});
  int wrong_answers = 0;
  for (const Fault& fault : kFaults) {
    const SolverAnswer answer = answer_with(fault.id, grid, Part::kTwo);
    if (answer == right_answer(grid, Part::kTwo)) continue;
    ++wrong_answers;
    CAPTURE(fault.id);
    const Explanation explanation = explain(grid, Part::kTwo, answer);
    CHECK(names(explanation.matches, fault.id) ==
          (mistake_named(fault.id).area != CodeArea::kSearch));
    for (const Diagnosis& match : explanation.matches) {
      for (const auto& [mistake, small, right, mistaken] : match.causes) {
        CHECK(right.heat_loss == truth(small, Part::kTwo));
        CHECK(heat_loss_of(mistaken) != right.heat_loss);
      }
    }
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

TEST_CASE("explain names a mistake only for a number that it gives on its own") {
  const Grid grid = input("example.txt");
  int matches = 0;
  for (HeatLoss answer = 60; answer < 130; ++answer) {
    for (const Diagnosis& match : explain(grid, Part::kTwo, answer).matches) {
      ++matches;
      CAPTURE(answer, match.id);
      if (mistake_named(match.id).forms == 1)
        CHECK(answer_with(match.id, grid, Part::kTwo) == answer);
    }
  }
  CHECK(matches > 0);
}

TEST_CASE("explain says when no route can lose so much") {
  CHECK(explain(input("example.txt"), Part::kTwo, 100'000).is_beyond_any_route);
  CHECK(!explain(input("example.txt"), Part::kTwo, 200).is_beyond_any_route);
}

TEST_CASE("each answer that a test lists is what that mistake really gives") {
  for (const Part part : kBothParts) {
    for (const HeatLoss answer : {3, 1000}) {
      const Test test = explain(input("example.txt"), part, answer).next_test.value();
      CHECK(test.meanings.size() >= 7);
      for (const Meaning& meaning : test.meanings) {
        CHECK(meaning.is_right == (meaning.answer == truth(test.grid, part)));
        for (const std::string& id : meaning.ids) {
          CAPTURE(id, number(part));
          if (mistake_named(id).forms > 1) continue;
          CHECK(meaning.answer == answer_with(id, test.grid, part));
          CHECK(meaning.answer == answer_with(id + " odd-ties", test.grid, part));
        }
      }
    }
  }
}

TEST_CASE("explain has the same words for a near answer as for a far one") {
  const Grid grid = generate({31, 31, Style::kPuzzle, 3});
  const HeatLoss right = right_answer(grid, Part::kOne).value();
  const std::vector<std::string> notes = notes_on(explain(grid, Part::kOne, right + 500));
  const std::string far = to_text(explain(grid, Part::kOne, right + 500));
  for (int error = -3; error <= 12; ++error) {
    if (error == 0) continue;
    const Explanation explanation = explain(grid, Part::kOne, right + error);
    CHECK(notes_on(explanation) == notes);
    if (error > 0 && explanation.matches.empty())
      CHECK(to_text(explanation).ends_with(far.substr(far.find('\n'))));
  }
}

TEST_CASE("explain tries every mistake on a real input", "[unsanitized]") {
  CHECK(!explain(generate({141, 141, Style::kPuzzle, 1}), Part::kTwo, 5).tried_fewer);
}

}  // namespace
}  // namespace clumsy_crucible::test
