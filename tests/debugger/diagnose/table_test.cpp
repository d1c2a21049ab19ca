#include "debugger/diagnose/table.hpp"

#include <set>

#include "debugger/diagnose/solvers.hpp"

namespace clumsy_crucible::test {
namespace {

void check_row(const Experiment& row, Part part) {
  CAPTURE(row.name, number(part));
  for (const std::optional<Corridor>& one : {std::optional(row.test), row.repeat, row.control}) {
    if (!one) continue;
    const HeatLoss heat = heat_along({"", one->grid, one->route});
    CHECK(one->grid.rows() == one->grid.cols());
    CHECK(truth(one->grid, other(part)));
    if (row.kind == FindingKind::kIllegalRoute) {
      CHECK(heat < truth(one->grid, part));
    } else {
      CHECK(heat == truth(one->grid, part));
    }
  }
  if (row.kind == FindingKind::kRouteLost) {
    CHECK(std::ranges::count(cells_of(row.test.route), row.centre) == 1);
  } else {
    // The page relies on this to join rows.
    CHECK(row.test.route.front().direction != row.test.route.back().direction);
  }
  if (row.kind == FindingKind::kMoveNotTried) {
    // There is no short cut, so even a faulty key cannot lose the route.
    for (const Corridor& one : {row.test, *row.repeat, *row.control}) {
      CHECK(solve_with_faults(to_text(one.grid), 1, "no-max-run visited-by-position") ==
            std::ssize(cells_of(one.route)));
    }
  }
}

TEST_CASE("each row's grids are what the row says they are") {
  for (const Part part : kBothParts) {
    std::set<std::string> names;
    for (const Experiment& row : experiments(part)) {
      check_row(row, part);
      CHECK(names.insert(row.name).second);
    }
  }
}

TEST_CASE("the first line of the test files that fits a solver's answer is the one for its bug") {
  for (const Part part : kBothParts) {
    const auto first_fitting = [&](const std::string& faults) -> std::string {
      for (const auto& [name, grid, meaning] : test_files(part)) {
        const SolverAnswer answer = *solver_with(faults, part)(grid);
        const bool fits = meaning.starts_with("If more")
                              ? is_higher(answer, truth(grid, part))
                              : answer && meaning.starts_with(fmt::format("If {}:", *answer));
        if (fits) return name;
      }
      return "";
    };
    for (const auto& [faults, name] : std::initializer_list<std::pair<const char*, const char*>>{
             {"whole-runs", ""},
             {"last-run-ignores-min", part == Part::kOne ? "" : "too-short-last"},
             {"starts-east-only", "start-down"},
             {"short-across", "longest-run-right"},
             {"never-left", "left"},
             {"no-return-to-top", "back-to-row-0"},
             {"max-run-too-long", "too-long"},
             {"no-limit-down", "too-long-transposed"},
             {"long-last-run", "too-long-last"},
             {"visited-by-position", "same-cell"}}) {
      CAPTURE(faults, number(part));
      CHECK(first_fitting(faults) == name);
    }
  }
}

}  // namespace
}  // namespace clumsy_crucible::test
