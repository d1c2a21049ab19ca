// Faulty solvers that share no code with the diagnosis, and a check of all that a finding says.
#pragma once

#include <algorithm>
#include <string>

#include "debugger/diagnose/diagnose.hpp"
#include "show/findings.hpp"
#include "support/catch.hpp"
#include "support/faulty_solver.hpp"
#include "support/oracle.hpp"
#include "support/samples.hpp"

namespace clumsy_crucible::test {

inline constexpr std::array kBothParts{Part::kOne, Part::kTwo};

inline Ask solver_with(const std::string& faults, Part part) {
  return [=](const Grid& grid) -> Reply {
    return solve_with_faults(to_text(grid), number(part), faults);
  };
}

inline Problem problem_on(const Grid& grid, Part part) {
  return {grid, crucible_of(part), corner_to_corner(grid)};
}

inline SolverAnswer truth(const Grid& grid, Part part) {
  return brute_force(problem_on(grid, part));
}

inline HeatLoss heat_along(const Picture& picture) {
  HeatLoss heat = 0;
  for (const Cell cell : cells_of(picture.route)) heat += picture.grid[cell];
  return heat;
}

inline void check_picture(const Picture& picture, const Ask& solver, Part part) {
  CAPTURE(picture.caption);
  const SolverAnswer answer = solver(picture.grid).value();
  const SolverAnswer right = truth(picture.grid, part);
  if (!picture.route.empty()) {
    std::vector<Direction> moves;
    for (const Run run : picture.route) moves.insert(moves.end(), run.length, run.direction);
    const bool is_illegal = contains(picture.caption, "illegal");
    CHECK(replay(problem_on(picture.grid, part), moves) == (is_illegal ? std::nullopt : right));
    if (is_illegal) CHECK(answer == heat_along(picture));
  }
  if (contains(picture.caption, "misses")) CHECK(is_higher(answer, right));
  if (contains(picture.caption, "is right")) CHECK(answer == right);
  if (contains(picture.caption, "answers"))
    CHECK(contains(picture.caption, fmt::format(" {} ", answer.value())));
}

/// The state that the advice tells the user to look for must be on the route that is drawn.
inline void check_lost_route(const Finding& finding, const Ask& solver) {
  const Picture& shown = finding.pictures.front();
  const Grid& before = finding.pictures.back().grid;
  CHECK(std::ranges::equal(shown.grid.digits(), before.digits(), std::less_equal()));
  CHECK(is_higher(finding.answer, solver(before).value()));
  // The route that is drawn is the one that was lost, so it needs none of the cheaper cells.
  if (solver(before) == Reply(finding.right))
    CHECK(heat_along({"", before, shown.route}) == finding.right);
  bool is_on_route = false;
  HeatLoss heat = 0;
  for (Cell cell; const Run run : shown.route) {
    for (int length = 1; length <= run.length; ++length) {
      heat += shown.grid[cell = moved(cell, run.direction)];
      is_on_route |= contains(
          finding.advice,
          fmt::format("row {}, column {} (counted from 0) going {}, with a run of {} and a heat "
                      "loss of {}.",
                      cell.row, cell.col, name_of(run.direction), length, heat));
    }
  }
  CHECK(is_on_route);
}

/// Holds every claim of the conclusion to the solver, and to a brute force.
inline Conclusion checked(Conclusion conclusion, const Ask& solver, Part part) {
  INFO(to_text(conclusion, part));
  for (const Finding& finding : conclusion.findings) {
    CHECK(solver(finding.grid) == Reply(finding.answer));
    CHECK(truth(finding.grid, part) == finding.right);
    CHECK(finding.answer != finding.right);
    if (finding.kind != FindingKind::kWrongSum) {
      CHECK(is_higher(finding.right, finding.answer) ==
            (finding.kind == FindingKind::kIllegalRoute));
    }
    CHECK(finding.pictures.front().grid == finding.grid);
    for (const Picture& picture : finding.pictures) check_picture(picture, solver, part);
    if (contains(finding.evidence, "swapped"))
      CHECK(solver(transposed(finding.grid)) == Reply(finding.right));
    if (contains(finding.evidence, "Cheaper cells")) check_lost_route(finding, solver);
  }
  if (const std::optional<Counterexample>& failure = conclusion.failure) {
    CHECK(solver(failure->grid) == Reply(failure->answer));
    CHECK(truth(failure->grid, part) == failure->right.heat_loss);
    CHECK(failure->answer != failure->right.heat_loss);
  }
  return conclusion;
}

/// The ids that were proved, in alphabetical order.
inline std::vector<std::string_view> ids_in(const Conclusion& conclusion) {
  std::vector<std::string_view> ids;
  for (const Finding& finding : conclusion.findings) {
    if (finding.mistake && !finding.mistake->id.empty()) ids.push_back(finding.mistake->id);
  }
  std::ranges::sort(ids);
  return ids;
}

}  // namespace clumsy_crucible::test
