#include "diagnose/demonstration.hpp"

#include <stdexcept>

#include "clumsy_crucible/solve.hpp"
#include "diagnose/predictor.hpp"
#include "diagnose/test_grids.hpp"

namespace clumsy_crucible {
namespace {

bool shows(const Model& model, const Grid& grid, Part part, int tie_orders) {
  Predictor predictor(grid);
  const SolverAnswer answer = predictor.answer(model, TieOrder{}).value();
  if (answer == predictor.least(Rules(part))) return false;
  for (int order = 1; order < tie_orders; ++order) {
    if (predictor.answer(model, TieOrder(order)).value() != answer) return false;
  }
  return true;
}

std::optional<Grid> grid_showing(const Theory& theory, Part part) {
  const Specimen& specimen = theory.mistakes.front().mistake->specimen(part);
  if (specimen.side > 0 && shows(theory.model, to_grid(specimen), part, kUsualTieOrders)) {
    return to_grid(specimen);
  }
  constexpr int kGrids = 600;
  for (const int tie_orders : {kUsualTieOrders, 1}) {
    for (const int largest_side : {7, 14}) {
      for (int index = 0; index < kGrids; ++index) {
        Grid grid = small_grid(part, index);
        if (grid.rows() <= largest_side && shows(theory.model, grid, part, tie_orders)) return grid;
      }
    }
  }
  return std::nullopt;
}

Demonstration demonstrate(MistakeForm made, Method base, Part part) {
  std::vector<Theory> theories{
      Theory(part, {made}, made.mistake->is_in_method() ? base : Method{})};
  for (const Theory& common : theories_of(part, 1)) {
    if (common.names_the_same(theories.front())) theories.push_back(common);
  }
  for (const Theory& theory : theories) {
    if (const std::optional<Grid> grid = grid_showing(theory, part)) {
      return {*grid, best_route(*grid, crucible_of(part), corner_to_corner(*grid)).value(),
              run_heap_solver(theory.model, TieOrder{}, *grid).route};
    }
  }
  throw std::logic_error("no grid shows the mistake");
}

}  // namespace

Diagnosis diagnosis_of(const Theory& theory, Part part) {
  Diagnosis diagnosis{theory.id(), {}};
  for (const MistakeForm made : theory.mistakes) {
    diagnosis.causes.push_back({made.mistake, demonstrate(made, theory.base, part)});
  }
  return diagnosis;
}

}  // namespace clumsy_crucible
