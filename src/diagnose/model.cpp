// The solver that most people write: Dijkstra, with a visited set. It shares no rule with
// search.cpp, so every one of them can be bent here and none there.

#include "diagnose/model.hpp"

#include <algorithm>
#include <limits>
#include <vector>

#include "puzzle/geometry.hpp"
#include "search/bucket_queue.hpp"

namespace clumsy_crucible {
namespace {

constexpr Cell kStart{0, 0};
constexpr HeatLoss kNoCeiling = std::numeric_limits<HeatLoss>::max();

struct State {
  int heat_loss;
  Cell cell;
  Direction direction;
  std::uint8_t run;
  bool is_first_run;
};

/// For each cell and direction, one bit for each length of run.
class VisitedSet {
 public:
  VisitedSet(const Grid& grid, const Rules& rules)
      : grid_(grid), rules_(rules), runs_(grid.digits().size() * kDirections.size()) {}

  bool contains(const State& state) const { return (runs_[index(state)] >> state.run & 1) != 0; }

  /// Returns whether it is the first arrival at its cell in its direction.
  bool insert(const State& state) {
    // Once it may turn, a run stands for every longer one. That changes no answer, and saves work.
    const int run_and_longer = -(1 << state.run);
    const int runs = state.run < rules_.min_run ? 1 << state.run : run_and_longer;
    Runs& entry = runs_[index(state)];
    const bool is_first = entry == 0;
    entry |= static_cast<Runs>(rules_.visited == Visited::kWholeState ? runs : -1);
    return is_first;
  }

 private:
  using Runs = std::uint16_t;

  std::size_t index(const State& state) const {
    return grid_.index(state.cell) * kDirections.size() +
           (rules_.visited == Visited::kCell ? 0 : ordinal(state.direction));
  }

  const Grid& grid_;
  const Rules& rules_;
  std::vector<Runs> runs_;
};

class Model {
 public:
  Model(const Grid& grid, const Rules& rules)
      : grid_(grid),
        rules_(rules),
        goal_(corner_to_corner(grid).to),
        visited_(grid, rules),
        queue_(std::size_t{9U + rules.extra_heat_per_cell} * (rules.min_run + 1)) {}

  /// Any heat loss above `ceiling` stands for all of them, and for no route.
  Claim run(HeatLoss ceiling) {
    const int start_heat = rules_.start_cell_is_free ? 0 : heat(kStart);
    if (kStart == goal_) return start_heat;
    if (rules_.may_start_east) set_off(Direction::kRight, start_heat);
    if (rules_.may_start_south) set_off(Direction::kDown, start_heat);

    for (std::vector<State> ties; !queue_.empty();) {
      queue_.pop_ties(ties);
      if (rules_.visited != Visited::kWholeState) put_in_order(ties);
      for (const State& state : ties) {
        if (visited_.contains(state)) continue;
        const bool is_first_arrival = visited_.insert(state);
        const bool may_stop = !rules_.last_run_has_minimum || may_turn(state);
        if ((state.cell == goal_ && may_stop) || state.heat_loss > ceiling) return state.heat_loss;
        go_straight(state);
        if (is_first_arrival) turn(state);
      }
    }
    return std::nullopt;
  }

 private:
  int heat(Cell cell) const { return grid_[cell] + rules_.extra_heat_per_cell; }

  bool may_turn(const State& state) const {
    return state.run >= (state.is_first_run && !rules_.first_run_has_minimum ? 1 : rules_.min_run);
  }

  void set_off(Direction direction, int heat_loss) {
    const State first{heat_loss, kStart, direction, static_cast<std::uint8_t>(rules_.run_at_start),
                      true};
    go_straight(first);
    turn(first);
  }

  void go_straight(const State& state) {
    if (state.run < rules_.max_run) step(state, state.direction);
  }

  void turn(const State& state) {
    if (!may_turn(state)) return;
    const Direction sideways = turned_right(state.direction);
    step(state, sideways);
    step(state, opposite(sideways));
    if (rules_.may_reverse) step(state, opposite(state.direction));
  }

  void step(State state, Direction direction) {
    const bool is_up_or_left = direction == Direction::kUp || direction == Direction::kLeft;
    if (is_up_or_left && !rules_.may_go_up_or_left) return;
    if (direction != state.direction) state = {state.heat_loss, state.cell, direction, 0, false};
    // Steps that offer no choice need not be queued, unless a coarse visited set must see them.
    do {
      state.cell = moved(state.cell, direction);
      if (!grid_.contains(state.cell)) return;
      state.heat_loss += heat(state.cell);
      ++state.run;
    } while (!may_turn(state) && state.cell != goal_ && rules_.visited == Visited::kWholeState);
    if (!visited_.contains(state)) queue_.push(state.heat_loss, state);
  }

  void put_in_order(std::vector<State>& ties) const {
    const TieOrder& order = rules_.tie_order;
    std::ranges::stable_sort(ties, {}, [&](const State& state) {
      return order.rank_of_direction[ordinal(state.direction)] +
             order.rank_per_cell_of_run * state.run;
    });
  }

  const Grid& grid_;
  const Rules& rules_;
  Cell goal_;
  VisitedSet visited_;
  BucketQueue<State> queue_;
};

}  // namespace

Claim model_answer(const Grid& grid, const Rules& rules) {
  return Model(grid, rules).run(kNoCeiling);
}

bool model_gives(const Grid& grid, const Rules& rules, Claim claim) {
  return Model(grid, rules).run(claim.value_or(kNoCeiling)) == claim;
}

}  // namespace clumsy_crucible
