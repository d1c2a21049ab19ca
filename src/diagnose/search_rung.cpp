// A decoy is a second corridor beside the best route. If the solver finds the route alone, and not
// with the decoy, its search loses routes. Which decoy does that says how.

#include <fmt/format.h>

#include <algorithm>

#include "diagnose/naming.hpp"
#include "diagnose/rungs.hpp"
#include "puzzle/make_grid.hpp"

namespace clumsy_crucible {
namespace {

/// A corridor of ones, but for a higher `digit` at one `step`.
struct Lane {
  std::string_view runs;
  int step = 1;
  int digit = 1;
};

struct Decoy {
  std::string_view mistake;
  Part part;
  Lane route;
  Lane decoy;
};

constexpr std::string_view kEstimate = "estimate-too-high";
constexpr std::string_view kPosition = "visited-by-position";
constexpr std::string_view kRun = "visited-ignores-run";
constexpr std::string_view kDirection = "visited-ignores-direction";
constexpr std::string_view kQueued = "visited-when-queued";
constexpr std::string_view kGoal = "goal-when-queued";
/// The key has the axis, but not which way along it. This has no id.
constexpr std::string_view kSign = "sign";

// A random search found these. Each is lost by solvers of many shapes that make its mistake,
// however they break ties, and by none that makes only a mistake further down. A mistake has
// several, so that a wrong run limit does not spoil them all. A decoy for a key ends on the cell
// where the two states are taken for one.
// clang-format off
constexpr std::array<Decoy, 29> kDecoys{{
    {kEstimate, Part::kOne, {"R1 D1 R2 D3 R1", 3, 6}, {"R1 D3 R3 D1", 5, 7}},
    {kEstimate, Part::kOne, {"R2 D1 R2 D2 R1 D2", 1, 4}, {"D2 R1 D2 R2 D1 R2", 7, 5}},
    {kEstimate, Part::kTwo, {"R4 D9 R5", 5, 7}, {"R5 D9 R4", 9, 8}},
    {kEstimate, Part::kTwo, {"R6 D5 R6 D7", 12, 4}, {"R6 D7 R6 D5", 17, 5}},
    {kPosition, Part::kOne, {"R1 D3 R1 D1 R2", 2, 2}, {"R2 D3"}},
    {kPosition, Part::kOne, {"R1 D1 R1 D2 R1 D1 R1", 3, 2}, {"R3 D3"}},
    {kPosition, Part::kOne, {"R1 D2 R1 D2 R2 D2 R2", 5, 2}, {"R1 D1 R3 D3"}},
    {kPosition, Part::kTwo, {"R5 D9 R4", 6, 2}, {"R4 D5 R1"}},
    {kPosition, Part::kTwo, {"R6 D6 R5 D5", 8, 4}, {"R5 D5 R1"}},
    {kPosition, Part::kTwo, {"R4 D10 R4 D4 R6", 17, 2}, {"R8 D10"}},
    {kPosition, Part::kTwo, {"R5 D10 R5 D6 R6", 10, 3}, {"R10 D10"}},
    {kRun, Part::kOne, {"R1 D2 R1 D2 R2", 2, 3}, {"R2 D3"}},
    {kRun, Part::kOne, {"R2 D3 R1 D3 R3", 4, 3}, {"D1 R3 D3"}},
    {kRun, Part::kTwo, {"R4 D5 R4 D7 R4", 8, 4}, {"R7 D5 R1"}},
    {kRun, Part::kTwo, {"R6 D6 R5 D5", 1, 4}, {"D5 R6 D1"}},
    {kQueued, Part::kOne, {"R1 D2 R1 D1 R2 D1", 3, 4}, {"R2 D2", 3, 5}},
    {kQueued, Part::kOne, {"R2 D1 R1 D2 R1 D1 R1 D1", 2, 2}, {"D1 R1 D2 R2", 2, 3}},
    {kQueued, Part::kTwo, {"R6 D4 R4 D6", 11, 8}, {"R4 D4 R2", 9, 8}},
    {kQueued, Part::kTwo, {"R7 D6 R5 D6", 7, 4}, {"R5 D6 R2", 12, 5}},
    {kGoal, Part::kOne, {"R1 D2 R2 D2 R1", 7, 4}, {"D1 R3 D1 R1 D2", 7, 7}},
    {kGoal, Part::kTwo, {"R4 D8 R4", 10, 2}, {"R8 D8", 14, 4}},
    {kGoal, Part::kTwo, {"R5 D5", 1, 2}, {"D5 R5", 9, 4}},
    {kDirection, Part::kOne, {"R1 D1 R2 D2 R2 D3 R2 D1", 9, 3}, {"D3 R2 D3 R3"}},
    {kDirection, Part::kOne, {"R1 D2 R1 D2 R1 D2 R3 D1 R1", 4, 2}, {"R3 D3 R3 D3"}},
    {kDirection, Part::kTwo, {"R6 D6 R6 D6", 11, 4}, {"R4 D4 R4 D2"}},
    {kDirection, Part::kTwo, {"R10 D10 R5 D5", 1, 2}, {"D10 R10"}},
    {kSign, Part::kOne, {"R2 D2 L2 D2 R3 D1 R2", 12, 4}, {"D3"}},
    {kSign, Part::kOne, {"R1 D1 R3 D3 L2 D2 R3 D1 R2", 6, 2}, {"R3 D1 L1 D3 R1"}},
    {kSign, Part::kTwo, {"R6 D4 L4 D4 R6", 19, 2}, {"R4 D4"}},
}};
// clang-format on

/// `grid` with a lane in it. Cells that are not nines stay as they are.
Grid with_lane(const Grid& grid, const Runs& runs, const Lane& lane) {
  const std::vector<Cell> cells = cells_of(runs);
  return with_digits(grid, cells, [&](Cell cell) {
    if (grid[cell] != 9) return grid[cell];
    return cell == cells[lane.step - 1] ? lane.digit : 1;
  });
}

/// One decoy, one way round, at a size that the solver takes.
struct Fork {
  Loss grids;
  Runs decoy;
};

std::vector<Fork> forks_of(std::string_view mistake, Part part, SizeLimits sizes) {
  std::vector<Fork> forks;
  for (const Decoy& one : kDecoys) {
    if (one.mistake != mistake || one.part != part) continue;
    Runs route = to_runs(one.route.runs);
    Runs decoy = to_runs(one.decoy.runs);
    for (int turn = 0; turn < 2; ++turn, route = transposed(route), decoy = transposed(decoy)) {
      const std::optional<Runs> whole = stretched(route, route.size(), part, sizes);
      if (!whole) continue;
      const Grid alone =
          with_digit(corridor_grid(*whole), cells_of(*whole)[one.route.step - 1], one.route.digit);
      forks.push_back({{alone, with_lane(alone, decoy, one.decoy), *whole}, decoy});
    }
  }
  return forks;
}

/// One decoy for each mistake, one after another. A person need run only this to rule them all out.
std::optional<Loss> all_decoys(Part part, SizeLimits sizes) {
  Runs route;
  std::vector<std::pair<Cell, Loss>> pieces;
  for (const std::string_view mistake : {kEstimate, kPosition, kRun, kDirection, kQueued, kGoal}) {
    const std::vector<Fork> forks = forks_of(mistake, part, {});
    const Loss& piece = forks[!route.empty() && route.back().direction == Direction::kRight].grids;
    pieces.emplace_back(route.empty() ? Cell{} : cells_of(route).back(), piece);
    route.insert(route.end(), piece.route.begin(), piece.route.end());
  }
  const std::optional<Runs> whole = stretched(route, route.size(), part, sizes);
  if (!whole) return std::nullopt;
  const auto joined = [&](Grid Loss::*which) {
    const Grid rest = corridor_grid(*whole);
    return make_grid(rest.rows(), rest.cols(), [&](Cell cell) {
      for (const auto& [corner, piece] : pieces) {
        const Cell inside{cell.row - corner.row, cell.col - corner.col};
        if (piece.before.contains(inside)) return (piece.*which)[inside];
      }
      return rest[cell];
    });
  };
  return Loss{joined(&Loss::before), joined(&Loss::cheaper), *whole};
}

/// How the two corridors meet.
std::string meeting_of(const Fork& fork) {
  const Leg decoy = legs_of(fork.decoy).back();
  for (const Leg& leg : legs_of(fork.grids.route)) {
    const std::vector<Cell> cells = cells_of(leg);
    const auto run = cells.end() - std::find(cells.begin(), cells.end(), decoy.end);
    if (run == 0) continue;
    return fmt::format(
        " Those cells are a cheaper way to {},{} that leads nowhere. It arrives after a run of {} "
        "going {}, and the route after a run of {} going {}. The solver lets one block the other.",
        decoy.end.row, decoy.end.col, decoy.run.length, name_of(decoy.run.direction), run,
        name_of(leg.run.direction));
  }
  return "";
}

std::string detail_of(std::string_view mistake, const Fork& fork) {
  if (mistake == kEstimate)
    return " Those cells are a route that starts cheaply and costs more in the end.";
  if (mistake == kGoal)
    return " Those cells are a route that is cheaper until its last run, and dearer after it.";
  if (mistake == kQueued)
    return " From those cells, a costly run joins the route before the route's own run is queued.";
  return meeting_of(fork);
}

/// Whether the solver makes the moves of both lanes, and has no better route by its own rules.
bool can_try(const Notebook& notes, const Fork& fork) {
  const auto& [alone, with_decoy, route] = fork.grids;
  const std::vector<Leg> legs = legs_of(fork.decoy);
  const auto is_avoided = [&](Leg leg) {
    leg.is_last = leg.end == corner_to_corner(fork.grids.before).to;
    return notes.belief.avoids(leg);
  };
  return notes.belief.answer_on(with_decoy) == notes.belief.heat_of(alone, route) &&
         std::none_of(legs.begin(), legs.end(), is_avoided);
}

/// The decoys for a mistake that make the solver lose a route which it finds alone. It asks for no
/// more once `is_enough` says so.
std::vector<Fork> lost_forks(Notebook& notes, std::string_view mistake,
                             const std::function<bool(const Fork&)>& is_enough) {
  std::vector<Fork> lost;
  for (const Fork& fork : forks_of(mistake, notes.part, notes.sizes)) {
    const auto& [alone, with_decoy, route] = fork.grids;
    if (!can_try(notes, fork)) continue;
    const Surprise surprise = notes.compare(with_decoy, notes.belief.heat_of(alone, route));
    if (surprise == Surprise::kHigher && notes.takes(route, alone) &&
        is_enough(lost.emplace_back(fork)))
      break;
    // An estimate that is too high loses every one, so more could only mislead.
    if (notes.pace == Pace::kBrief ? surprise != Surprise::kNoReply
                                   : surprise == Surprise::kNone && mistake == kEstimate)
      break;
  }
  return lost;
}

/// Some other bug may happen to lose one decoy. The mistake itself loses another design too, unless
/// the solver's rules leave none that can be tried.
bool loses_only_one_design(Notebook& notes, std::string_view mistake, const Fork& lost) {
  const auto is_another = [&](const Fork& fork) {
    return fork.decoy != lost.decoy && fork.decoy != transposed(lost.decoy);
  };
  const std::vector<Fork> all = lost_forks(notes, mistake, is_another);
  const std::vector<Fork> forks = forks_of(mistake, notes.part, notes.sizes);
  const auto is_fair = [&](const Fork& fork) { return is_another(fork) && can_try(notes, fork); };
  return !is_another(all.back()) && std::any_of(forks.begin(), forks.end(), is_fair);
}

/// If each digit d becomes 10 - d, the two answers of a fixed route add up to 10 for each step.
bool takes_a_fixed_route(Notebook& notes) {
  const auto [rows, cols] = notes.size_near(16);
  const auto sum_of_pair = [&, rows = rows, cols = cols](int seed, Grid& grid) -> SolverAnswer {
    Dice dice(seed);
    grid = make_grid(rows, cols,
                     [&](Cell) { return dice.between(0, 2) == 0 ? dice.between(7, 9) : 1; });
    const SolverAnswer first = notes.answer(grid).value_or(std::nullopt);
    if (!first || 8 * *first < 9 * notes.belief.answer_on(grid).value_or(0)) return std::nullopt;
    const SolverAnswer second =
        notes.answer(make_grid(rows, cols, [&](Cell cell) { return 10 - grid[cell]; }))
            .value_or(std::nullopt);
    return second && (*first + *second) % 10 == 0 ? SolverAnswer(*first + *second) : std::nullopt;
  };
  Grid grid = corridor_grid({});
  const SolverAnswer sum = sum_of_pair(1, grid);
  if (sum < 10 * (rows + cols - 3) || sum_of_pair(2, grid) != sum || sum_of_pair(3, grid) != sum)
    return false;
  const Mistake* const mistake = mistake_named("queue-not-ordered");
  notes.name(mistake->id);
  return notes.report(
      {FindingKind::kRouteLost,
       fmt::format(
           "Your solver takes the same route, of {} cells, whatever the digits are. When we "
           "swap the cheap cells and the costly ones, its answer changes just as the sum of a "
           "fixed route does.",
           *sum / 10),
       std::string(mistake->advice),
       grid,
       {right_route_on(grid, notes.part, "It misses this route")}});
}

}  // namespace

bool report_loss(Notebook& notes, const Loss& loss, const std::string& detail,
                 std::string_view advice) {
  const auto& [before, cheaper, route] = loss;
  const auto rises = [&](const Grid& from, const Grid& to) {
    const Reply first = notes.answer(from);
    const Reply second = notes.answer(to);
    return first && second && is_higher(*second, *first);
  };
  // The goal is on every route, so another digit there makes a fresh grid of the same design.
  const Cell goal = corner_to_corner(before).to;
  const int digit = before[goal] == 9 ? 8 : before[goal] + 1;
  if (!rises(before, cheaper)) return false;
  if (!notes.has_lost_a_route &&
      !rises(with_digit(before, goal, digit), with_digit(cheaper, goal, digit))) {
    return false;
  }
  std::vector<Cell> changed;
  for (Cell cell; cell.row < before.rows(); ++cell.row) {
    for (cell.col = 0; cell.col < before.cols(); ++cell.col) {
      if (before[cell] != cheaper[cell]) changed.push_back(cell);
    }
  }
  const HeatLoss heat = notes.answer(before)->value();
  return notes.report(
      {FindingKind::kRouteLost,
       fmt::format(
           "Your solver finds a route that loses {}. When we make {} cheaper, that route is "
           "still there, but the solver no longer finds it.{}",
           heat,
           changed.size() == 1 ? fmt::format("cell {},{}", changed[0].row, changed[0].col)
                               : "the marked cells",
           detail),
       std::string(
           advice.empty()
               ? "Look at each place where your search skips a state or stops. The key of your "
                 "visited set or cost table must differ for every row, column, direction and "
                 "run length. A state that is reached more cheaply must be searched again, and "
                 "the queue must give the cheapest state first."
               : advice),
       cheaper,
       {{route.empty() ? "It loses a route on this grid" : "It loses this route", cheaper,
         moves_of(route), changed},
        {fmt::format("It answers {} on this grid", heat), before, moves_of(route)}}});
}

void test_order(Notebook& notes) {
  const auto& seen = notes.observations();
  const auto is_too_high = [&](const Observation& one) {
    return notes.surprise(one.grid) == Surprise::kHigher;
  };
  // These are reported later, when the rules that it follows are known.
  for (const std::string_view mistake : {kEstimate, kQueued, kGoal}) {
    notes.misses_detours = notes.misses_detours ||
                           (notes.pace == Pace::kThorough &&
                            !lost_forks(notes, mistake, [](const Fork&) { return true; }).empty());
  }
  if (std::any_of(seen.begin(), seen.end(), is_too_high)) takes_a_fixed_route(notes);
}

void test_decoys(Notebook& notes) {
  // One bug in the search can lose the decoys of another, so only one is reported.
  std::optional<Loss> unnamed;
  for (const std::string_view mistake :
       {kEstimate, kPosition, kRun, kQueued, kGoal, kDirection, kSign}) {
    bool is_certain = false;
    const std::vector<Fork> lost = lost_forks(notes, mistake, [&](const Fork& fork) {
      return is_certain = !another_mistake_would_lose(notes, fork.grids.cheaper, mistake);
    });
    if (!lost.empty() && !unnamed) unnamed = lost.front().grids;
    if (!is_certain) continue;
    if (notes.pace == Pace::kThorough && loses_only_one_design(notes, mistake, lost.back())) break;
    const Mistake* const known = mistake_named(mistake);
    if (!report_loss(notes, lost.back().grids, detail_of(mistake, lost.back()),
                     known ? known->advice : ""))
      continue;
    if (known) notes.name(known->id);
    return;
  }
  if (unnamed) {
    report_loss(notes, *unnamed);
  } else {
    notes.gets_right.emplace_back("lost no route to any of our decoys");
  }
}

bool may_lose_routes(Notebook& notes) {
  const std::optional<Loss> all = all_decoys(notes.part, notes.sizes);
  if (!all) return true;
  if (notes.compare(all->cheaper, notes.belief.heat_of(all->before, all->route)) ==
      Surprise::kHigher) {
    notes.has_lost_a_route = notes.takes(all->route, all->before);
    return notes.has_lost_a_route || takes_a_fixed_route(notes);
  }
  if (notes.takes(all->route, all->cheaper))
    notes.gets_right.emplace_back("keeps its route beside six decoys");
  return false;
}

Grid decoy_grid(std::string_view mistake, Part part) {
  return forks_of(mistake, part, {}).front().grids.cheaper;
}

}  // namespace clumsy_crucible
