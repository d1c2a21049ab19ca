// The solver that most people write, with a heap and a visited set. A mistake in the order of the
// search has no formula: the only way to know its answer is to make the same mistake.

#include "diagnose/heap_solver.hpp"

#include <algorithm>
#include <array>
#include <functional>
#include <limits>
#include <queue>
#include <string>
#include <vector>

namespace clumsy_crucible {
namespace {

struct State {
  int heat_loss;
  Cell cell;
  Direction direction;
  /// The length of the run so far, and how many more cells it must have and may have.
  std::uint8_t run;
  std::uint8_t owed;
  std::uint8_t slack;
  int parent;

  bool may_turn() const { return owed == 0; }
};

constexpr int kStart = -1;
/// Longer runs are all alike.
constexpr int kLongestRun = 12;

/// What follows the cost in the tuple that a solver queues. The lowest rank is taken first.
struct Ranking {
  int per_heat_loss;  ///< This matters with A* only.
  int per_row;
  int per_col;
  std::array<int, 4> of_direction;  ///< Right, down, left, up.
  int per_cell_of_run;
};

constexpr int kFirst = 1 << 12;

// clang-format off
constexpr std::array<Ranking, kUsualTieOrders> kRankings{{
    {1, kFirst, 1, {32, 48, 16, 0}, 1},     // (loss, row, column, row step, column step, run)
    {0, 0, 0, {0, 0, 0, 0}, 0},             // First in, first out.
    {0, kFirst, 1, {0, 16, 32, 48}, 1},     // Directions numbered from the right.
    {0, -kFirst, -1, {16, 0, 32, 48}, -1},  // A max-heap that reverses only the cost.
    {1, 1, kFirst, {48, 32, 0, 16}, 1},     // (loss, x, y, x step, y step, run)
    {1, kFirst, 1, {16, 32, 48, 0}, 1},     // Directions numbered from the north.
    {0, kFirst, 1, {2, 3, 1, 0}, 4},        // The run before the direction.
    {0, -kFirst, -1, {1, 0, 2, 3}, -4},     // The same, in a max-heap.
}};
// clang-format on

/// Orders numbers as their text is ordered, so that 10 comes before 9.
int as_text(int number) {
  std::string digits = std::to_string(number);
  digits.resize(8, '0' - 1);
  int rank = 0;
  for (const char digit : digits) rank = 11 * rank + (digit - '0' + 1);
  return rank;
}

class HeapSolver {
 public:
  HeapSolver(const Model& model, TieOrder ties, const Grid& grid)
      : rules_(model.rules),
        method_(model.method),
        ties_(static_cast<int>(ties)),
        grid_(grid),
        goal_(corner_to_corner(grid).to),
        directions_in_key_(method_.key == VisitedKey::kAxis        ? 2
                           : method_.key <= VisitedKey::kDirection ? 4
                                                                   : 1),
        runs_in_key_(method_.key == VisitedKey::kDirectionAndRun || method_.key == VisitedKey::kRun
                         ? std::min(rules_.max_run, kLongestRun) + 1
                         : 1),
        marks_(grid.digits().size() * directions_in_key_ * runs_in_key_, kUnmarked) {}

  HeapResult run(std::size_t most_states) {
    if (grid_.digits().size() == 1) return {Route{rules_.error_at_ends(grid_), {}}, 0};
    states_.reserve(marks_.size());
    expand(kStart);
    // With an estimate that is too high, a table of costs can open each state again and again.
    if (method_.marking == Marking::kBestCost) {
      most_states =
          std::min(most_states, std::max<std::size_t>(36 * grid_.digits().size(), 500'000));
    }
    while (!heap_.empty() && !at_goal_) {
      if (states_.size() > most_states) return {std::nullopt, states_.size(), true};
      take();
    }
    return {at_goal_ ? std::optional(route_to(*at_goal_)) : std::nullopt, states_.size()};
  }

 private:
  static constexpr int kClosed = -1;
  static constexpr int kUnmarked = std::numeric_limits<int>::max();

  struct Entry {
    std::int64_t rank;
    int priority;
    int state;

    bool operator>(const Entry& other) const {
      if (priority != other.priority) return priority > other.priority;
      return rank != other.rank ? rank > other.rank : state > other.state;
    }
  };

  bool is_goal(const State& state) const {
    return state.cell == goal_ && (state.may_turn() || !rules_.last_run_has_minimum);
  }

  int& mark_of(const State& state) {
    const std::size_t place = grid_.index(state.cell) * directions_in_key_ +
                              (ordinal(state.direction) & (directions_in_key_ - 1));
    return marks_[place * runs_in_key_ + (runs_in_key_ == 1 ? 0 : state.run)];
  }

  void take() {
    const int taken = heap_.top().state;
    heap_.pop();
    const State& state = states_[taken];
    if (method_.marking == Marking::kWhenTaken) {
      int& mark = mark_of(state);
      if (state.heat_loss > mark) return;
      mark = kClosed;
    }
    if (is_goal(state)) {
      at_goal_ = state;
    } else {
      expand(taken);
    }
  }

  void expand(int parent) {
    const bool is_start = parent == kStart;
    const State from = is_start ? State{} : states_[parent];
    const auto previous = is_start ? std::nullopt : std::optional(from.direction);
    for (const Direction direction : directions_in_order(from)) {
      if (direction == previous) {
        queue_run(parent, from, {direction, from.run}, {from.owed, from.slack});
      } else if (is_start || from.may_turn()) {
        const int counted = is_start && rules_.start_is_a_step.has(direction) ? 1 : 0;
        queue_run(parent, from, {direction, counted}, rules_.limits(previous, direction));
      }
    }
  }

  /// In a list or a stack, the order in which moves are queued is what breaks ties.
  std::array<Direction, 4> directions_in_order(const State& from) const {
    std::array directions = kDirections;
    if (method_.queue != QueueOrder::kOldest && method_.queue != QueueOrder::kNewest) {
      return directions;
    }
    const auto rank = [&](Direction direction) {
      const int run = direction == from.direction ? from.run + 1 : 1;
      return std::pair(rank_of_move({direction, run}), direction);
    };
    std::sort(directions.begin(), directions.end(),
              [&](Direction a, Direction b) { return rank(a) < rank(b); });
    return directions;
  }

  /// `limits` are for the cells that may be added to the run so far.
  void queue_run(int parent, const State& from, Run so_far, RunLimits limits) {
    const Direction direction = so_far.direction;
    const int longest = std::min(limits.longest, room_ahead(grid_, from.cell, direction));
    const Cell step = moved({0, 0}, direction);
    int heat_loss = from.heat_loss;
    for (int length = 1; length <= longest; ++length) {
      const Cell cell{from.cell.row + length * step.row, from.cell.col + length * step.col};
      if (!rules_.keeps_heat_before(length)) heat_loss = from.heat_loss;
      heat_loss += grid_[cell] + rules_.extra_heat_per_cell;
      const int run = std::min(so_far.length + length, kLongestRun);
      const int slack = rules_.max_run == Crucible::kNoLimit ? 1 : limits.longest - length;
      const State state{heat_loss,
                        cell,
                        direction,
                        static_cast<std::uint8_t>(run),
                        static_cast<std::uint8_t>(std::max(limits.shortest - length, 0)),
                        static_cast<std::uint8_t>(method_.move == Move::kWholeRun ? 0 : slack),
                        parent};
      if (method_.move != Move::kOneCell && !state.may_turn() && !is_goal(state)) continue;
      if (method_.stops_when_goal_is_queued && is_goal(state)) at_goal_ = state;
      if (lets_in(mark_of(state), heat_loss)) queue(state);
      if (method_.move != Move::kWholeRun) return;
    }
  }

  bool lets_in(int& mark, int heat_loss) const {
    if (method_.marking == Marking::kWhenTaken) {
      // Until it is closed a mark only saves time: a more expensive entry would be taken too late.
      if (heat_loss > mark) return false;
      if (method_.queue == QueueOrder::kCheapest) mark = heat_loss;
      return true;
    }
    if (heat_loss >= mark) return false;
    mark = method_.marking == Marking::kBestCost ? heat_loss : kClosed;
    return true;
  }

  void queue(State state) {
    const std::int64_t rank =
        method_.queue == QueueOrder::kOldest
            ? 0
            : rank_of_place(state) * 128 + rank_of_move({state.direction, state.run});
    heap_.push({rank, static_cast<int>(priority(state)), static_cast<int>(states_.size())});
    states_.push_back(state);
  }

  std::int64_t priority(const State& state) const {
    const std::int64_t rows = goal_.row - state.cell.row;
    const std::int64_t cols = goal_.col - state.cell.col;
    switch (method_.queue) {
      case QueueOrder::kOldest:
        return 0;
      case QueueOrder::kNewest:
        return -std::ssize(states_);
      case QueueOrder::kAsText:
        return as_text(state.heat_loss);
      case QueueOrder::kMostExpensive:
        return -state.heat_loss;
      case QueueOrder::kCheapest:
        break;
    }
    return state.heat_loss + (method_.estimate == Method::kSquaredDistance
                                  ? std::min<std::int64_t>(rows * rows + cols * cols, 1 << 30)
                                  : method_.estimate * (rows + cols));
  }

  std::int64_t rank_of_place(const State& state) const {
    const Ranking& ranking = kRankings[ties_];
    return (std::int64_t{ranking.per_heat_loss} * state.heat_loss * kFirst * kFirst) +
           std::int64_t{ranking.per_row} * state.cell.row + ranking.per_col * state.cell.col;
  }

  int rank_of_move(Run run) const {
    return kRankings[ties_].of_direction[ordinal(run.direction)] +
           kRankings[ties_].per_cell_of_run * run.length;
  }

  Route route_to(State state) const {
    Route route{state.heat_loss + rules_.error_at_ends(grid_), {}};
    for (bool is_done = false; !is_done;) {
      is_done = state.parent == kStart;
      const State before = is_done ? State{} : states_[state.parent];
      route.moves.insert(route.moves.end(), run_of({before.cell, state.cell}).length,
                         state.direction);
      state = before;
    }
    std::reverse(route.moves.begin(), route.moves.end());
    return route;
  }

  const Rules& rules_;
  const Method& method_;
  int ties_;
  const Grid& grid_;
  Cell goal_;
  int directions_in_key_;
  int runs_in_key_;
  /// For each key: the best heat loss queued, or kClosed.
  std::vector<int> marks_;
  std::vector<State> states_;
  std::optional<State> at_goal_;
  std::priority_queue<Entry, std::vector<Entry>, std::greater<>> heap_;
};

}  // namespace

HeapResult run_heap_solver(const Model& model, TieOrder ties, const Grid& grid,
                           std::size_t most_states) {
  return HeapSolver(model, ties, grid).run(most_states);
}

}  // namespace clumsy_crucible
