// Dijkstra over whole runs, with rules that can be changed. It is apart from the real
// search, so that the search which gives the right answers has no switches for mistakes.

#include <algorithm>
#include <bit>
#include <limits>
#include <vector>

#include "debugger/diagnose/mistakes.hpp"
#include "solver/puzzle/problem.hpp"

namespace clumsy_crucible {
namespace {

/// No run is allowed when `longest` is less than `shortest`.
struct RunLimits {
  int shortest;
  int longest;
};

/// A run, and the heat loss at its end.
struct Arrival {
  int loss = std::numeric_limits<int>::max();
  int length = 0;
  Direction direction = Direction::kRight;
  /// The direction of the run before it, unless it is the first.
  Direction previous = Direction::kRight;
  bool is_first = true;
};

RunLimits limits_under(const Rules& rules, const Arrival& run) {
  const Direction direction = run.direction;
  constexpr RunLimits kForbidden{1, 0};
  if (rules.never_goes.has(direction)) return kForbidden;
  if (!run.is_first) {
    const bool is_turn = axis_of(direction) != axis_of(run.previous) ||
                         (direction != run.previous && rules.reverses_after.has(run.previous));
    return is_turn ? RunLimits{rules.min_run, rules.max_run} : kForbidden;
  }
  if (rules.never_starts.has(direction)) return kForbidden;
  const Crucible truth = crucible_of(rules.part);
  const RunLimits first = rules.starts_with_true_limits.has(direction)
                              ? RunLimits{truth.min_run(), truth.max_run()}
                              : RunLimits{rules.min_run, rules.max_run};
  const int counted = rules.start_is_a_step.has(direction) ? 1 : 0;
  return {rules.first_run_has_minimum ? std::max(first.shortest - counted, 1) : 1,
          first.longest - counted};
}

class RuleSearch {
 public:
  RuleSearch(const Rules& rules, const Grid& grid, Cell goal)
      : rules_(rules),
        grid_(grid),
        goal_(goal),
        has_no_maximum_(rules.max_run == Crucible::kNoLimit),
        states_per_cell_(has_no_maximum_ || !rules.reverses_after.is_empty() ? 4 : 2),
        best_(grid.digits().size() * states_per_cell_) {
    const int longest = std::min(rules.max_run, std::max(grid.rows(), grid.cols()));
    buckets_.resize(std::bit_ceil(std::size_t{9U + rules.extra_heat_per_cell} * longest + 1));
  }

  std::optional<Route> run() {
    if (goal_ == Cell{}) return Route{};
    for (const Direction first : kDirections) run_from({0, 0}, {0, 0, first});
    for (int loss = 0; waiting_ > 0 && loss < at_goal_.loss; ++loss) {
      for (std::vector<State>& ties = bucket(loss); !ties.empty(); --waiting_) {
        const auto [cell, direction] = ties.back();
        ties.pop_back();
        if (best(grid_.index(cell), direction).loss < loss) continue;
        for (const Direction next : kDirections) run_from(cell, {loss, 0, next, direction, false});
      }
    }
    return at_goal_.length == 0 ? std::nullopt : std::optional(route_to_goal());
  }

 private:
  struct State {
    Cell cell;
    Direction direction;
  };

  std::vector<State>& bucket(int loss) { return buckets_[loss & (buckets_.size() - 1)]; }

  Arrival& best(std::size_t index, Direction direction) {
    return best_[index * states_per_cell_ + (ordinal(direction) & (states_per_cell_ - 1))];
  }

  void run_from(Cell cell, Arrival run) {
    const RunLimits limits = limits_under(rules_, run);
    if (limits.longest == 0) return;
    const int longest = std::min(limits.longest, room_ahead(grid_, cell, run.direction));
    const Cell step = moved({0, 0}, run.direction);
    const int stride = step.row * grid_.cols() + step.col;
    // Up to this length, a run pays only for its last cell.
    const int skips_until = rules_.paid == Paid::kEvery  ? 1
                            : rules_.paid == Paid::kLast ? longest
                                                         : rules_.min_run;
    std::size_t index = grid_.index(cell);
    for (int length = 1, heat = 0; length <= longest; ++length) {
      index += stride;
      if (length <= skips_until) heat = 0;
      heat += grid_.digits()[index] + rules_.extra_heat_per_cell;
      const Arrival arrival{run.loss + heat, length, run.direction, run.previous, run.is_first};
      const bool may_turn = length >= limits.shortest;
      const bool may_stop = index == goal_index_ && (may_turn || !rules_.last_run_has_minimum);
      if (may_stop && arrival.loss < at_goal_.loss) at_goal_ = arrival;
      if (!may_turn) continue;
      if (Arrival& known = best(index, run.direction); arrival.loss < known.loss) {
        known = arrival;
        bucket(arrival.loss).push_back({moved(cell, run.direction, length), run.direction});
        ++waiting_;
      } else if (has_no_maximum_ && rules_.paid == Paid::kEvery) {
        return;  // An earlier run got here at no more cost, and it went on from here.
      }
    }
  }

  Route route_to_goal() {
    Route route{at_goal_.loss, {}};
    Cell cell = goal_;
    for (Arrival run = at_goal_;; run = best(grid_.index(cell), run.previous)) {
      route.moves.insert(route.moves.end(), run.length, run.direction);
      cell = moved(cell, opposite(run.direction), run.length);
      if (run.is_first) break;
    }
    std::reverse(route.moves.begin(), route.moves.end());
    return route;
  }

  const Rules& rules_;
  const Grid& grid_;
  Cell goal_;
  std::size_t goal_index_ = grid_.index(goal_);
  bool has_no_maximum_;
  /// Costs are kept for each direction, or for each axis when that is all that matters.
  int states_per_cell_;
  std::vector<Arrival> best_;
  std::vector<std::vector<State>> buckets_;
  std::size_t waiting_ = 0;
  Arrival at_goal_;
};

}  // namespace

std::optional<Route> route_under(const Rules& rules, const Grid& grid, Cell goal) {
  std::optional<Route> route = RuleSearch(rules, grid, goal).run();
  const auto heat = [&](Cell cell) { return grid[cell] + rules.extra_heat_per_cell; };
  // Every route has the same two ends, so mistakes there do not change which route is the best.
  if (route) {
    route->heat_loss += rules.times_start_is_paid * heat({0, 0}) +
                        (rules.times_goal_is_paid - 1) * heat(goal) + rules.extra_heat;
  }
  return route;
}

SolverAnswer answer_under(const Rules& rules, const Grid& grid) {
  return heat_loss_of(route_under(rules, grid, corner_to_corner(grid).to));
}

}  // namespace clumsy_crucible
