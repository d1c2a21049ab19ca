#include "diagnose/corridor.hpp"

#include <algorithm>
#include <array>

#include "parse/text.hpp"
#include "puzzle/make_grid.hpp"

namespace clumsy_crucible {
namespace {

/// Each is also used with rows and columns swapped.
constexpr std::array<std::string_view, 11> kShapes{"RD",     "RDR",     "RDRD",     "RDRDR",
                                                   "RDRDRD", "RDLDR",   "RDLDRD",   "RDRURD",
                                                   "DRDLDR", "RDRDLDR", "RDRDLDRDR"};

/// For each part, legal corridors that chance seldom draws: all turns, to the edge, and in a
/// spiral.
constexpr std::array<std::array<std::string_view, 7>, 2> kRare{{
    {"R1 D1 R1 D1 R1 D1 R1 D1", "R2 D2 L2 D2 R3 D1 R2", "R1 D2 L1 D2 R3 D1 R2",
     "R3 D2 L3 D2 R3 D1 R2", "R3 D1 R2 D2 R1 D3 L2 U1 L2 D3 R1 D2 R3 D1 R3 D1 R3",
     "R2 D1 R2 D2 R2 D3 L2 U1 L2 D3 R1 D2 R3 D1 R3 D1 R3",
     "R2 D1 R2 D1 R2 D2 R1 D3 L2 U1 L2 D3 R1 D2 R3 D1 R3 D1 R3"},
    {"R4 D4 R4 D4 R4 D4", "R4 D4 L4 D4 R8", "R6 D5 L6 D5 R10", "R8 D4 L8 D5 R9",
     "R9 D4 R8 D10 L4 U4 L4 D9 R10", "R9 D5 R9 D10 L4 U4 L5 D9 R6 D4 R9",
     "R7 D5 R7 D9 L4 U4 L4 D9 R5 D4 R7 D4 R9"},
}};

/// For each part, corridors that turn back.
constexpr std::array<std::array<std::string_view, 6>, 2> kTurningBack{{
    {"D3 R3 D1 U1 R3 D3", "D2 R3 D1 U1 R3 D3 R1 D2", "D1 R3 D1 U1 R3 D3 R1 D3", "D3 R3 U1 D1 R3 D3",
     "D2 R3 U1 D1 R3 D3 R1 D2", "D3 R3 U1 D1 R3 D2 R1 D2"},
    {"D9 R9 D4 U4 R9 D9", "D8 R9 D4 U4 R8 D9", "D10 R10 D4 U4 R9 D9", "D9 R9 U4 D4 R9 D9",
     "D8 R9 U4 D4 R8 D9", "D10 R10 U4 D4 R9 D9"},
}};

Direction direction_named(char letter) {
  return kDirections[std::string_view("RDLU").find(letter)];
}

Cell end_of(const Runs& runs) {
  Cell cell;
  for (const Run run : runs) cell = moved(cell, run.direction, run.length);
  return cell;
}

bool stays_inside(const Runs& runs) {
  const Cell goal = end_of(runs);
  Cell cell;
  return std::all_of(runs.begin(), runs.end(), [&](Run run) {
    cell = moved(cell, run.direction, run.length);
    return cell.row >= 0 && cell.col >= 0 && cell.row <= goal.row && cell.col <= goal.col;
  });
}

bool has_short_cut(const Runs& runs) {
  std::vector<Cell> cells = cells_of(runs);
  cells.insert(cells.begin(), Cell{});
  const int count = static_cast<int>(cells.size());
  for (int from = 0; from < count; ++from) {
    for (int to = from + 2; to < count; ++to) {
      const int nines = run_of({cells[from], cells[to]}).length - 1;
      if (9 * nines + 1 <= to - from) return true;
    }
  }
  return false;
}

/// A few corridors of one shape. `length_of` takes the number of a run.
template <class LengthOf>
void add_corridors(std::string_view shape, int count, LengthOf length_of, std::vector<Runs>& all) {
  const std::size_t enough = all.size() + count;
  Runs runs(shape.size());
  for (int tries = 0; tries < 250 * count && all.size() < enough; ++tries) {
    for (std::size_t i = 0; i < runs.size(); ++i)
      runs[i] = {direction_named(shape[i]), length_of(i)};
    const Cell goal = end_of(runs);
    if (goal.row != goal.col || goal.row + 1 < kSmallestSide || !stays_inside(runs)) continue;
    const bool is_new = std::find(all.begin(), all.end(), runs) == all.end();
    if (is_new && !has_short_cut(runs)) all.push_back(runs);
  }
}

/// Both ways round, at a size that the solver takes, and the smallest first.
std::vector<Runs> arranged(const std::vector<Runs>& drawn, Part part, SizeLimits sizes) {
  std::vector<Runs> all;
  for (const Runs& one : drawn) {
    for (const Runs& runs : {one, transposed(one)}) {
      if (auto fitted = stretched(runs, 1, part, sizes)) all.push_back(std::move(*fitted));
    }
  }
  std::stable_sort(all.begin(), all.end(), [](const Runs& a, const Runs& b) {
    return std::pair(end_of(a).row, a.size()) < std::pair(end_of(b).row, b.size());
  });
  return all;
}

}  // namespace

Runs to_runs(std::string_view text) {
  Runs runs;
  while (!(text = trimmed(text)).empty()) {
    const Direction direction = direction_named(take_characters(text, 1).front());
    runs.push_back({direction, take_number<int>(text).value()});
  }
  return runs;
}

Runs transposed(Runs runs) {
  for (Run& run : runs) run.direction = Direction(ordinal(run.direction) ^ 1);
  return runs;
}

std::vector<Direction> moves_of(const Runs& runs) {
  std::vector<Direction> moves;
  for (const Run run : runs) moves.insert(moves.end(), run.length, run.direction);
  return moves;
}

bool makes_detour(const std::vector<Direction>& moves) {
  return std::any_of(moves.begin(), moves.end(),
                     [](Direction move) { return move >= Direction::kLeft; });
}

std::vector<Cell> cells_of(const Runs& runs) {
  std::vector<Cell> cells;
  for (Cell cell; const Direction move : moves_of(runs)) cells.push_back(cell = moved(cell, move));
  return cells;
}

Grid corridor_grid(const Runs& runs, std::optional<GridSize> size) {
  const auto [rows, cols] = size.value_or(GridSize{end_of(runs).row + 1, end_of(runs).col + 1});
  const Grid nines = make_grid(rows, cols, [](Cell cell) { return cell == Cell{} ? 1 : 9; });
  return with_digit(nines, cells_of(runs), 1);
}

std::optional<Runs> stretched(Runs runs, std::size_t at, Part part, SizeLimits sizes) {
  const GridSize size{end_of(runs).row + 1, end_of(runs).col + 1};
  if (sizes.allow(size)) return runs;
  const Crucible crucible = crucible_of(part);
  Cell extra{sizes.smallest.rows - size.rows, sizes.smallest.cols - size.cols};
  if (!sizes.is_fixed) extra.row = extra.col = std::max({extra.row, extra.col, crucible.min_run()});

  // A staircase. It begins on the axis that the run before it lacks.
  const int longest = plain_run(part) + (part == Part::kTwo ? 2 : 0);
  const int pairs = (std::max(extra.row, extra.col) + longest - 1) / longest;
  if (pairs < 1 || std::min(extra.row, extra.col) < pairs * crucible.min_run()) return std::nullopt;
  const bool starts_down = axis_of(runs[at - 1].direction) == Axis::kHorizontal;
  for (int pair = 0; pair < pairs; ++pair) {
    const Run right{Direction::kRight, (extra.col + pair) / pairs};
    const Run down{Direction::kDown, (extra.row + pair) / pairs};
    runs.insert(runs.begin() + at, {starts_down ? down : right, starts_down ? right : down});
  }
  return runs;
}

std::vector<Runs> corridors(Part part, Legality legality, SizeLimits sizes) {
  const int least = crucible_of(part).min_run();
  const int most = crucible_of(part).max_run();
  Dice dice(17);
  const auto legal = [&](std::size_t /*run*/) {
    return std::clamp(dice.between(least - 1, most + 1), least, most);
  };
  std::vector<Runs> drawn;
  if (legality == Legality::kLegal) {
    for (const std::string_view text : kRare[number(part) - 1]) drawn.push_back(to_runs(text));
    for (const std::string_view shape : kShapes) add_corridors(shape, 24, legal, drawn);
    return arranged(drawn, part, sizes);
  }
  for (const std::string_view text : kTurningBack[number(part) - 1]) drawn.push_back(to_runs(text));
  for (const int length : {least - 3, least - 2, least - 1, most + 1, most + 2, kLongestTriedRun}) {
    if (length < 1) continue;
    for (const std::string_view shape : {"RDR", "RDRD", "RDRDR", "RDRDLDRD", "RDRDRDRDRDRD"}) {
      for (std::size_t odd = 0; odd < shape.size(); ++odd) {
        add_corridors(
            shape, 2, [&](std::size_t run) { return run == odd ? length : legal(run); }, drawn);
      }
    }
  }
  return arranged(drawn, part, sizes);
}

std::vector<Runs> tours(Part part, SizeLimits sizes) {
  const std::vector<Runs> pieces = corridors(part, Legality::kLegal, {});
  Dice dice(17);
  std::vector<Runs> drawn(300);
  for (Runs& tour : drawn) {
    for (int tries = 0; tries < 5; ++tries) {
      const Runs& piece = pieces[dice.between(0, static_cast<int>(pieces.size()) - 1)];
      const bool turns = tour.empty() || tour.back().direction != piece.front().direction;
      if (turns && end_of(tour).row + end_of(piece).row < 40) {
        tour.insert(tour.end(), piece.begin(), piece.end());
      }
    }
  }
  std::erase_if(drawn, has_short_cut);
  return arranged(drawn, part, sizes);
}

}  // namespace clumsy_crucible
