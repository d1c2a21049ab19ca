// The answer moves only for cells that the solver pays for. So changing one digit at a time draws
// its route, which can then be judged like any other.

#include <fmt/format.h>

#include <algorithm>
#include <numeric>

#include "diagnose/rungs.hpp"
#include "diagnose/trait_words.hpp"

namespace clumsy_crucible {
namespace {

/// Finds a walk from the start that enters each cell as often as it is listed, with as few offences
/// as can be. A step off one edge may come back at the other, as a negative index does.
class WalkFinder {
 public:
  WalkFinder(const Grid& grid, const std::vector<Cell>& cells, const Behaviour& belief)
      : grid_(grid), belief_(belief), left_(grid.digits().size()) {
    for (const Cell cell : cells) ++left_[grid.index(cell)];
    extend({}, cells.size());
  }

  const std::optional<Runs>& walk() const { return best_; }

 private:
  void extend(Cell at, std::size_t steps) {
    if (--patience_ < 0) return;
    if (steps == 0) return consider();
    for (const Direction way : kDirections) {
      const Cell next = moved(at, way);
      int& times = left_[grid_.index({(next.row % grid_.rows() + grid_.rows()) % grid_.rows(),
                                      (next.col % grid_.cols() + grid_.cols()) % grid_.cols()})];
      if (times == 0) continue;
      if (runs_.empty() || runs_.back().direction != way) runs_.push_back({way, 0});
      --times, ++runs_.back().length;
      extend(next, steps - 1);
      ++times, --runs_.back().length;
      if (runs_.back().length == 0) runs_.pop_back();
    }
  }

  void consider() {
    const std::vector<Leg> legs = legs_of(runs_);
    if (legs.empty()) return;
    // A stop elsewhere, or a step off the grid, is a worse fit than any broken limit.
    int offences = legs.back().end == corner_to_corner(grid_).to ? 0 : 10'000;
    for (const Leg& leg : legs)
      offences += grid_.contains(leg.end) ? int{!belief_.makes(leg)} : 100;
    if (offences >= fewest_) return;
    fewest_ = offences;
    best_ = runs_;
  }

  const Grid& grid_;
  const Behaviour& belief_;
  std::vector<int> left_;
  Runs runs_;
  std::optional<Runs> best_;
  int fewest_ = std::numeric_limits<int>::max();
  int patience_ = 200'000;
};

class RouteReader {
 public:
  RouteReader(Notebook& notes, Grid grid) : notes_(notes), grid_(std::move(grid)) {
    for (int index = 0; index < std::ssize(grid_.digits()); ++index) {
      cells_.push_back({index / grid_.cols(), index % grid_.cols()});
    }
  }

  bool run() {
    // Paid cells become 1 and the others 9, so that ties fall away and the route stays the same.
    for (const Cell cell : cells_) {
      const std::optional<HeatLoss> change = change_by(cell, grid_[cell] == 9 ? 8 : 9);
      if (!change) return has_reported_;
      grid_ = with_digit(grid_, cell, *change == 0 ? 9 : 1);
    }
    for (const Cell cell : cells_) {
      const std::optional<HeatLoss> times = grid_[cell] == 1 ? change_by(cell, 2) : 0;
      if (!times || *times < 0 || *times > 9) return has_reported_;
      paid_.insert(paid_.end(), static_cast<std::size_t>(*times), cell);
    }
    return holds_on_fresh_grids() && judge();
  }

 private:
  SolverAnswer number_on(const Grid& grid) { return notes_.answer(grid).value_or(std::nullopt); }

  /// Nothing if there is no answer, or if it moves the wrong way: then the search loses routes.
  std::optional<HeatLoss> change_by(Cell cell, int digit) {
    const Grid changed = with_digit(grid_, cell, digit);
    const SolverAnswer before = number_on(grid_);
    const SolverAnswer after = number_on(changed);
    if (!before || !after) return std::nullopt;
    const bool is_dearer = digit > grid_[cell];
    if (is_dearer ? *after >= *before : *after <= *before) return *after - *before;
    const Loss loss = is_dearer ? Loss{changed, grid_} : Loss{grid_, changed};
    has_reported_ = notes_.surprise(loss.before) != Surprise::kLower && report_loss(notes_, loss);
    return std::nullopt;
  }

  HeatLoss paid_on(const Grid& grid) const {
    return std::accumulate(paid_.begin(), paid_.end(), HeatLoss{0},
                           [&](HeatLoss sum, Cell cell) { return sum + grid[cell]; });
  }

  bool holds_on_fresh_grids() {
    const SolverAnswer answer = number_on(grid_);
    if (!answer) return false;
    extra_ = *answer - paid_on(grid_);
    // Where it can go back and forth in several places, no one cell shows the cost of that.
    if (notes_.adds_up && extra_ != notes_.belief.sum.extra) return false;
    Dice dice(17);
    for (int fresh = 0; fresh < 3; ++fresh) {
      fresh_ = with_digits(grid_, cells_, [&](Cell cell) {
        return std::count(paid_.begin(), paid_.end(), cell) > 0 ? dice.between(1, 2)
                                                                : dice.between(7, 9);
      });
      if (number_on(fresh_) != paid_on(fresh_) + extra_) return false;
    }
    return true;
  }

  /// The cells that it enters, going by what is known of how it pays for the two ends.
  std::vector<Cell> entered() const {
    std::vector<Cell> cells = paid_;
    const Behaviour& belief = notes_.belief;
    const Cell goal = corner_to_corner(grid_).to;
    if (belief.rules.pays_for_start && !cells.empty() && cells.front() == Cell{})
      cells.erase(cells.begin());
    if (belief.sum.times_goal == 2 && !cells.empty() && cells.back() == goal) cells.pop_back();
    if (!belief.rules.pays_for_goal) cells.push_back(goal);
    return cells;
  }

  bool judge() {
    const std::optional<Runs> walk = WalkFinder(grid_, entered(), notes_.belief).walk();
    const std::vector<Leg> legs = legs_of(walk.value_or(Runs{}));
    const bool leaves_grid = std::any_of(legs.begin(), legs.end(),
                                         [&](const Leg& leg) { return !grid_.contains(leg.end); });
    if (!walk || (leaves_grid && !notes_.adds_up) || extra_ != notes_.belief.sum.extra ||
        std::count(paid_.begin(), paid_.end(), Cell{}) > int{notes_.belief.rules.pays_for_start}) {
      return report(
          FindingKind::kWrongSum,
          extra_ == 0 ? "They are not the cells that a route enters."
                      : fmt::format("Its answer is their sum {:+}.", extra_),
          "Look at which cell you add in a step, in each of the four directions. It must be "
          "the cell that you enter, with its row and column in the right order. If you add "
          "up the route after the search, check that it is the route that was found.");
    }
    if (leaves_grid) {
      return report(FindingKind::kIllegalRoute,
                    "They are a route that leaves the grid at one edge, and goes on at the other.",
                    "Look at your bounds check. In some languages a negative index counts from the "
                    "end, and in a flat array one row follows another.");
    }
    if (const Cell end = legs.back().end; end != corner_to_corner(grid_).to) {
      return report(FindingKind::kIllegalRoute,
                    fmt::format("They are a route that stops at {},{}, which is not the goal.",
                                end.row, end.col),
                    "Look at your test for the goal, and at the size that you read for the grid. "
                    "The goal is in the last row and the last column.");
    }
    const auto offence = std::find_if(legs.begin(), legs.end(), [&](const Leg& leg) {
      return !leg.is_legal(notes_.part) && !notes_.belief.makes(leg);
    });
    notes_.adds_up = true;
    return offence != legs.end() &&
           notes_.report(illegal_route(grid_, *walk, *offence, notes_.part));
  }

  bool report(FindingKind kind, const std::string& fault, const char* advice) {
    const Grid& grid = notes_.surprise(grid_) == Surprise::kNone ? fresh_ : grid_;
    return notes_.report({kind,
                          "Your solver pays for the marked cells, and for no others. " + fault,
                          advice,
                          grid,
                          {{"The cells that it pays for", grid, {}, paid_},
                           right_route_on(grid, notes_.part, "A best route")}});
  }

  Notebook& notes_;
  Grid grid_;
  Grid fresh_ = grid_;
  std::vector<Cell> cells_;
  /// Row by row, and each as often as it is paid for.
  std::vector<Cell> paid_;
  HeatLoss extra_ = 0;
  bool has_reported_ = false;
};

}  // namespace

bool read_route(Notebook& notes, Grid grid) { return RouteReader(notes, std::move(grid)).run(); }

}  // namespace clumsy_crucible
