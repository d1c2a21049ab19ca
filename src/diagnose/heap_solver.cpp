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
  bool may_turn;
  /// The length of the run so far, and how many more cells it may have.
  std::uint8_t run;
  std::uint8_t slack;
  int parent;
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

  HeapResult run() {
    if (grid_.digits().size() == 1) return {Route{rules_.error_at_ends(grid_), {}}, 0};
    for (int taken = kStart;; taken = take()) {
      if (taken == kNone) return {std::nullopt, states_.size()};
      if (taken != kStart && is_goal(states_[taken])) return result(states_[taken]);
      list_moves(taken);
      for (const State& next : moves_) {
        if (method_.stops_when_goal_is_queued && is_goal(next)) return result(next);
        queue(next);
      }
    }
  }

 private:
  static constexpr int kNone = -2;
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
    return state.cell == goal_ && (state.may_turn || !rules_.last_run_has_minimum);
  }

  int& mark_of(const State& state) {
    const std::size_t place = grid_.index(state.cell) * directions_in_key_ +
                              (ordinal(state.direction) & (directions_in_key_ - 1));
    return marks_[place * runs_in_key_ + (runs_in_key_ == 1 ? 0 : state.run)];
  }

  int take() {
    while (!heap_.empty()) {
      const int taken = heap_.top().state;
      heap_.pop();
      if (method_.marking != Marking::kWhenTaken) return taken;
      if (int& mark = mark_of(states_[taken]); mark >= states_[taken].heat_loss) {
        mark = -1;
        return taken;
      }
    }
    return kNone;
  }

  void queue(const State& state) {
    int& mark = mark_of(state);
    if (method_.marking == Marking::kWhenTaken) {
      // A mark that is not -1 only saves time: a more expensive entry would be taken too late.
      if (state.heat_loss > mark) return;
      if (method_.queue == QueueOrder::kCheapest) mark = state.heat_loss;
    } else {
      if (state.heat_loss >= mark) return;
      mark = method_.marking == Marking::kBestCost ? state.heat_loss : -1;
    }
    const bool has_ties = method_.queue != QueueOrder::kOldest;
    const std::int64_t rank = has_ties ? rank_of_place(state) * 128 + rank_of_move(state) : 0;
    heap_.push({rank, static_cast<int>(priority(state)), static_cast<int>(states_.size())});
    states_.push_back(state);
  }

  void list_moves(int parent) {
    moves_.clear();
    const bool is_start = parent == kStart;
    const State from = is_start ? State{} : states_[parent];
    for (const Direction direction : kDirections) {
      if (!is_start && direction == from.direction) {
        const bool owes_cells = !from.may_turn && from.run + 1 < rules_.min_run;
        add_run(from, parent, from.run, direction, {owes_cells ? 2 : 1, from.slack});
      } else if (is_start || from.may_turn) {
        const auto previous = is_start ? std::nullopt : std::optional(from.direction);
        const bool start_counts = is_start && rules_.start_is_a_step.has(direction);
        add_run(from, parent, start_counts ? 1 : 0, direction, rules_.limits(previous, direction));
      }
    }
    // Without a heap, the order in which the moves are queued is what breaks ties.
    if (method_.queue == QueueOrder::kOldest || method_.queue == QueueOrder::kNewest) {
      std::stable_sort(moves_.begin(), moves_.end(), [&](const State& a, const State& b) {
        return rank_of_move(a) < rank_of_move(b);
      });
    }
  }

  void add_run(State state, int parent, int run_before, Direction direction, RunLimits limits) {
    const bool has_maximum = rules_.max_run != Crucible::kNoLimit;
    const int longest = std::min(limits.longest, room_ahead(grid_, state.cell, direction));
    state.direction = direction;
    state.parent = parent;
    for (int length = 1; length <= longest; ++length) {
      state.cell = moved(state.cell, direction);
      state.heat_loss += grid_[state.cell] + rules_.extra_heat_per_cell;
      state.may_turn = length >= limits.shortest;
      state.run = static_cast<std::uint8_t>(std::min(run_before + length, kLongestRun));
      state.slack = static_cast<std::uint8_t>(method_.move == Move::kWholeRun ? 0
                                              : has_maximum ? limits.longest - length
                                                            : 1);
      if (method_.move != Move::kOneCell && !state.may_turn && !is_goal(state)) continue;
      moves_.push_back(state);
      if (method_.move != Move::kWholeRun) return;
    }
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
    if (ties_ >= kUsualTieOrders) return shuffled(grid_.index(state.cell));
    const Ranking& ranking = kRankings[ties_];
    return (std::int64_t{ranking.per_heat_loss} * state.heat_loss * kFirst * kFirst) +
           std::int64_t{ranking.per_row} * state.cell.row + ranking.per_col * state.cell.col;
  }

  std::int64_t rank_of_move(const State& state) const {
    const int direction = ordinal(state.direction);
    if (ties_ >= kUsualTieOrders) {
      return shuffled((grid_.index(state.cell) * 4 + direction) * 16 + state.run) % 128;
    }
    return kRankings[ties_].of_direction[direction] + kRankings[ties_].per_cell_of_run * state.run;
  }

  std::int64_t shuffled(std::uint64_t value) const {
    constexpr std::uint64_t kOdd = 0x9E3779B97F4A7C15;
    value = (value * 1000 + ties_) * kOdd;
    return static_cast<std::int64_t>((value ^ value >> 29) * kOdd >> 40);
  }

  HeapResult result(State state) const {
    Route route{state.heat_loss + rules_.error_at_ends(grid_), {}};
    for (bool is_done = false; !is_done;) {
      is_done = state.parent == kStart;
      const State before = is_done ? State{} : states_[state.parent];
      route.moves.insert(route.moves.end(), run_of({before.cell, state.cell}).length,
                         state.direction);
      state = before;
    }
    std::reverse(route.moves.begin(), route.moves.end());
    return {route, states_.size()};
  }

  const Rules& rules_;
  const Method& method_;
  int ties_;
  const Grid& grid_;
  Cell goal_;
  int directions_in_key_;
  int runs_in_key_;
  /// For each key: the best heat loss queued, or -1 once it is closed.
  std::vector<int> marks_;
  std::vector<State> states_;
  std::vector<State> moves_;
  std::priority_queue<Entry, std::vector<Entry>, std::greater<>> heap_;
};

}  // namespace

HeapResult run_heap_solver(const Model& model, TieOrder ties, const Grid& grid) {
  return HeapSolver(model, ties, grid).run();
}

}  // namespace clumsy_crucible
