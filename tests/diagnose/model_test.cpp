// The two models against each other, and against a solver that shares no code with them.

#include <algorithm>

#include "diagnose/demonstration.hpp"
#include "diagnose/predictor.hpp"
#include "diagnose/rule_search.hpp"
#include "diagnose/test_grids.hpp"
#include "puzzle/generate.hpp"
#include "support/catch.hpp"
#include "support/faulty_solver.hpp"
#include "support/samples.hpp"

namespace clumsy_crucible::test {
namespace {

template <class Item>
const Item& one_of(const std::vector<Item>& items, Random& random) {
  return items[random.between(0, static_cast<int>(items.size()) - 1)];
}

std::vector<Theory> theories_in_the_rules(Part part) {
  std::vector<Theory> theories;
  for (int count = 1; count <= 2; ++count) {
    for (const Theory& theory : theories_of(part, count)) {
      if (!theory.model.method.is_unsound()) theories.push_back(theory);
    }
  }
  return theories;
}

TEST_CASE("every sound method gives the least heat loss under its rules") {
  Random random(11);
  for (const Part part : {Part::kOne, Part::kTwo}) {
    const std::vector<Theory> theories = theories_in_the_rules(part);
    for (int i = 0; i < 1000; ++i) {
      const Theory& theory = one_of(theories, random);
      const Grid grid = random.grid_up_to(14);
      const bool skips_cells = theory.model.rules.paid != Paid::kEvery;
      const Method method{.move = skips_cells ? Move::kWholeRun : Move(i % 2),
                          .marking = Marking(i / 2 % 2)};
      const SolverAnswer least = least_under(theory.model.rules, grid);
      CAPTURE(theory.id(), number(part), i, to_text(grid));
      REQUIRE(heat_loss_of(run_heap_solver({theory.model.rules, method},
                                           TieOrder(i / 4 % kUsualTieOrders), grid)
                               .route) == least);
    }
  }
}

TEST_CASE("the bounds that save a search never rule out the truth") {
  Random random(13);
  for (const Part part : {Part::kOne, Part::kTwo}) {
    const std::vector<Theory> theories = theories_in_the_rules(part);
    int saved = 0;
    for (int index = 0; index < 30; ++index) {
      Predictor predictor(small_grid(part, index));
      for (int i = 0; i < 40; ++i) {
        const Rules& rules = one_of(theories, random).model.rules;
        REQUIRE(predictor.may_give(rules, least_under(rules, predictor.grid())));
        saved += predictor.may_give(rules, 3) ? 0 : 1;
        predictor.least(rules);
      }
    }
    CHECK(saved > 300);
  }
}

TEST_CASE("mistakes in the rules give what an independent solver with them gives") {
  Random random(12);
  for (const Part part : {Part::kOne, Part::kTwo}) {
    std::vector<Theory> theories = theories_in_the_rules(part);
    std::erase_if(theories, [](const Theory& theory) {
      // In the other solver one of these two changes what the other does.
      return std::ranges::any_of(theory.mistakes, &MistakeForm::form) ||
             theory.id() == "pays-for-cell-left+skipped-cells-free";
    });
    for (int i = 0; i < 1000; ++i) {
      const Theory& theory = one_of(theories, random);
      const Grid grid = random.grid(random.between(2, 13), random.between(1, 13));
      CAPTURE(theory.id(), number(part), to_text(grid));
      REQUIRE(least_under(theory.model.rules, grid) ==
              solve_with_faults(to_text(grid), number(part), theory.id()));
    }
  }
}

TEST_CASE("every theory of one mistake has a small grid that shows it", "[unsanitized]") {
  for (const Part part : {Part::kOne, Part::kTwo}) {
    for (const Theory& theory : theories_of(part, 1)) {
      const Demonstration shown = diagnosis_of(theory, part).causes.front().demonstration;
      CAPTURE(theory.id(), number(part), to_text(shown.grid));
      CHECK(shown.grid.rows() <= 14);
      CHECK(shown.right.heat_loss == solve_with_faults(to_text(shown.grid), number(part), ""));
      CHECK(heat_loss_of(shown.mistaken) != shown.right.heat_loss);
      if (!shown.mistaken) continue;
      Cell cell;
      for (const Direction move : shown.mistaken->moves) cell = moved(cell, move);
      CHECK(cell == corner_to_corner(shown.grid).to);
    }
  }
}

TEST_CASE("a model that would open states for ever gives up") {
  const Method method{.marking = Marking::kBestCost, .estimate = 5};
  const Grid thin = generate({5, 20'000, Style::kPuzzle, 1});
  CHECK(run_heap_solver({Rules(Part::kOne), method}, TieOrder{}, thin).gave_up);
}

TEST_CASE("advice has no line breaks, and the tests know every mistake") {
  for (const Part part : {Part::kOne, Part::kTwo}) {
    std::vector<std::string_view> ids;
    for (const Mistake* mistake : mistakes_of(part)) {
      CHECK(!contains(mistake->advice, "\n"));
      ids.push_back(mistake->id);
    }
    std::vector<std::string_view> tested;
    for (const Fault& fault : kFaults) {
      if (part == Part::kTwo || fault.affects_part_1) tested.emplace_back(fault.id);
    }
    CHECK(ids == tested);
  }
}

}  // namespace
}  // namespace clumsy_crucible::test
