#include "debugger/stress/corridors.hpp"

#include <algorithm>

#include "solver/puzzle/make_grid.hpp"

namespace clumsy_crucible {
namespace {

/// Whether a cell is on a staircase from corner to corner with runs of up to `run`, or on its
/// mirror image, which is there for a solver that starts in only one direction.
bool is_on_stairs(Cell cell, GridSize size, int run) {
  const int rows = size.rows - 1;
  const int cols = size.cols - 1;
  const int steps = std::min({(std::max(rows, cols) + run - 1) / run, rows, cols});
  for (int step = 0; step < steps; ++step) {
    const Cell from{rows * step / steps, cols * step / steps};
    const Cell to{rows * (step + 1) / steps, cols * (step + 1) / steps};
    const int inset =
        std::min({cell.row - from.row, to.row - cell.row, cell.col - from.col, to.col - cell.col});
    if (inset == 0) return true;
  }
  return false;
}

/// Whether three numbers are the same piece of a drawing of the grid, as 91, 92 and 94 are.
bool are_digits_of_grid(std::string_view first, std::string_view second, std::string_view third) {
  if (first.size() != second.size() || first.size() != third.size()) return false;
  for (std::size_t i = 0; i < first.size(); ++i) {
    const std::string digits{first[i], second[i], third[i]};
    if (digits != "124" && digits != std::string(3, first[i])) return false;
  }
  return true;
}

std::optional<Candidate> candidate_at(Pick pick, const std::deque<SolverOutput>& runs,
                                      GridSize size) {
  Candidate candidate{runs[kHeat1].find(pick), {pick}};
  std::array<std::string_view, 3> texts;
  for (const Corridors heat : {kHeat1, kHeat2, kHeat4}) {
    const Number* const number = runs[heat].find(pick);
    if (!number || !*number->value) return std::nullopt;
    candidate.values[heat] = **number->value;
    texts[heat] = number->text;
  }
  const HeatLoss rise = candidate.values[kHeat2] - candidate.values[kHeat1];
  const HeatLoss next_rise = candidate.values[kHeat4] - candidate.values[kHeat2];
  const HeatLoss cells = HeatLoss{size.rows} * size.cols;
  if (rise < 1 || rise > cells || next_rise < 2 || next_rise > 2 * cells) return std::nullopt;
  if (next_rise == 2 * rise) {
    const bool is_exact = rise == size.rows + size.cols - 3;
    candidate.fit = is_exact ? Candidate::Fit::kExact : Candidate::Fit::kInProportion;
  }
  if (candidate.fit != Candidate::Fit::kExact && are_digits_of_grid(texts[0], texts[1], texts[2])) {
    return std::nullopt;
  }
  return candidate;
}

std::optional<Part> part_of(const Candidate& candidate, const std::deque<SolverOutput>& runs) {
  // With its own corridor closed, a solver may crash.
  const auto stays_on = [&](Corridors grid) {
    const auto has_label = [&](Pick pick) { return pick.has_label && runs[grid].find(pick); };
    const auto pick = std::ranges::find_if(candidate.picks, has_label);
    return pick != candidate.picks.end() &&
           *runs[grid].find(*pick)->value == candidate.values[kHeat1];
  };
  if (stays_on(kOnlyPart1) == stays_on(kOnlyPart2)) return std::nullopt;
  return stays_on(kOnlyPart1) ? Part::kOne : Part::kTwo;
}

}  // namespace

std::array<Grid, 5> corridor_grids(GridSize size) {
  const auto with_heat = [&](int of_part_1, int of_part_2) {
    return make_grid(size.rows, size.cols, [&](Cell cell) {
      // The ends never change, because a faulty solver may pay for either, both or neither.
      if (cell == Cell{0, 0} || cell == Cell{size.rows - 1, size.cols - 1}) return 1;
      return std::min(is_on_stairs(cell, size, 1) ? of_part_1 : 9,
                      is_on_stairs(cell, size, 9) ? of_part_2 : 9);
    });
  };
  return {with_heat(1, 1), with_heat(2, 2), with_heat(4, 4), with_heat(1, 9), with_heat(9, 1)};
}

std::vector<Candidate> candidates_in(const std::deque<SolverOutput>& runs, GridSize size) {
  std::vector<Candidate> candidates;
  for (const Number& number : runs[kHeat1].numbers()) {
    std::optional<Candidate> best;
    for (const Pick pick : runs[kHeat1].picks_of(number)) {
      std::optional<Candidate> one = candidate_at(pick, runs, size);
      if (one && (!best || one->fit > best->fit)) {
        best = std::move(one);
      } else if (one && one->values == best->values) {
        best->picks.push_back(pick);
      }
    }
    if (!best) continue;
    best->part = part_of(*best, runs);
    candidates.push_back(*std::move(best));
  }
  return candidates;
}

}  // namespace clumsy_crucible
