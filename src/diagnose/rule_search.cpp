// Dijkstra over whole runs, with rules that can be changed. It shares no rule with search.cpp, so
// that the search which gives the real answers has no switches.

#include "diagnose/rule_search.hpp"

#include <algorithm>
#include <bit>
#include <limits>
#include <vector>

#include "clumsy_crucible/solve.hpp"

namespace clumsy_crucible {
namespace {

class RuleSearch {
 public:
  RuleSearch(const Rules& rules, const Grid& grid)
      : rules_(rules),
        grid_(grid),
        has_no_maximum_(rules.max_run == Crucible::kNoLimit),
        keys_(has_no_maximum_ || rules.reverses_after != DirectionSet{} ? 4 : 2),
        best_(grid.digits().size() * keys_, kUnreached) {
    const int longest = std::min(rules.max_run, std::max(grid.rows(), grid.cols()));
    buckets_.resize(std::bit_ceil(std::size_t{9U + rules.extra_heat_per_cell} * longest + 1));
  }

  SolverAnswer run() {
    if (grid_.digits().size() == 1) return 0;
    leave({0, 0}, std::nullopt, 0);
    for (int loss = 0; waiting_ > 0 && loss < at_goal_; ++loss) {
      for (std::vector<Arrival>& ties = bucket(loss); !ties.empty(); --waiting_) {
        const Arrival arrival = ties.back();
        ties.pop_back();
        if (best(grid_.index(arrival.cell), arrival.direction) < loss) continue;
        leave(arrival.cell, arrival.direction, loss);
      }
    }
    return at_goal_ == kUnreached ? std::nullopt : SolverAnswer(at_goal_);
  }

 private:
  static constexpr int kUnreached = std::numeric_limits<int>::max();

  struct Arrival {
    Cell cell;
    Direction direction;
  };

  std::vector<Arrival>& bucket(int loss) { return buckets_[loss & (buckets_.size() - 1)]; }

  int& best(std::size_t index, Direction direction) {
    return best_[index * keys_ + (ordinal(direction) & (keys_ - 1))];
  }

  void leave(Cell cell, std::optional<Direction> arrived_by, int loss) {
    for (const Direction direction : kDirections) {
      const RunLimits limits = rules_.limits(arrived_by, direction);
      if (limits.longest > 0) run_from(cell, direction, limits, loss);
    }
  }

  void run_from(Cell cell, Direction direction, RunLimits limits, int loss) {
    const int longest = std::min(limits.longest, room_ahead(grid_, cell, direction));
    const Cell step = moved({0, 0}, direction);
    const int stride = step.row * grid_.cols() + step.col;
    const std::span digits = grid_.digits();
    std::size_t index = grid_.index(cell);
    const int loss_before = loss;
    for (int length = 1; length <= longest; ++length) {
      index += stride;
      if (!rules_.keeps_heat_before(length)) loss = loss_before;
      loss += digits[index] + rules_.extra_heat_per_cell;
      const bool may_turn = length >= limits.shortest;
      if (index + 1 == digits.size() && (may_turn || !rules_.last_run_has_minimum)) {
        at_goal_ = std::min(at_goal_, loss);
      }
      if (!may_turn) continue;
      if (int& known = best(index, direction); loss < known) {
        known = loss;
        bucket(loss).push_back({moved(cell, direction, length), direction});
        ++waiting_;
      } else if (has_no_maximum_ && rules_.paid == Paid::kEvery) {
        return;  // A run that is no more expensive has gone on from here.
      }
    }
  }

  const Rules& rules_;
  const Grid& grid_;
  bool has_no_maximum_;
  /// Costs are kept for each direction, or for each axis when that is all that matters.
  int keys_;
  std::vector<int> best_;
  std::vector<std::vector<Arrival>> buckets_;
  std::size_t waiting_ = 0;
  int at_goal_ = kUnreached;
};

}  // namespace

SolverAnswer least_under(const Rules& rules, const Grid& grid) {
  SolverAnswer least =
      rules.changes_only_limits()
          ? least_heat_loss(grid, {rules.min_run, rules.max_run}, corner_to_corner(grid))
          : RuleSearch(rules, grid).run();
  if (least) *least += rules.error_at_ends(grid);
  return least;
}

SolverAnswer right_answer(const Grid& grid, Part part) { return least_under(Rules(part), grid); }

}  // namespace clumsy_crucible
