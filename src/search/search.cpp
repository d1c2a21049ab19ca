// The search that gives every answer: Dijkstra over (position, direction, run).
//
// Three ideas keep it small, whatever the run limits are:
//
// 1. A turn takes `min_run` steps at once, so every state is free to turn or to stop.
// 2. States come off the queue cheapest first, so one is useless when its cell and direction have
//    been settled with a run as short. One number for each of those replaces the visited set.
// 3. The queue decides how much it visits. In order of heat loss, that is most of the grid. With
//    the sweep's exact heat still to lose as a guide, it is only the turns of a best route.

#include "search/search.hpp"

#include <algorithm>
#include <type_traits>
#include <utility>

#include "search/bucket_queue.hpp"
#include "search/guided_queue.hpp"
#include "search/run_heat.hpp"
#include "search/trail.hpp"
#include "search/visited.hpp"

namespace clumsy_crucible {
namespace {

template <class Queue>
class Search {
 public:
  Search(const Problem& problem, const SearchOptions& options, Queue queue)
      : problem_(problem),
        options_(options),
        queue_(std::move(queue)),
        visited_(problem, /*only_zeros=*/kIsGuided),
        run_heat_(problem.grid, kIsGuided ? 0 : problem.crucible.min_run()) {
    if (options.keep_moves) trail_.emplace(problem);
  }

  SearchResult run() {
    set_off();
    while (const std::optional<State> next = queue_.pop()) {
      const State& state = *next;
      if (visited_.covers(state)) continue;
      // The run so far does not matter to a turn, so only the first arrival on an axis tries one.
      const bool may_turn = !visited_.has_arrived(state.cell, axis_of(state.run.direction));
      settle(state, may_turn);
      if (state.cell == problem_.trip.to) return {route_to(state), states_settled_};

      // The last push is tried first.
      const bool straight_first = is_rolling_to_goal(state);
      if (!straight_first) go_straight(state);
      if (may_turn) turn(state);
      if (straight_first) go_straight(state);
    }
    return {std::nullopt, states_settled_};
  }

 private:
  static constexpr bool kIsGuided = std::is_same_v<Queue, GuidedQueue>;
  static constexpr int kStatesPerReport = 1 << 16;

  void set_off() {
    const Cell start = problem_.trip.from;
    if (options_.arrived_by) return complete_run({start, *options_.arrived_by});
    for (const Direction direction : kDirections) complete_run({start, {direction, 0}});
  }

  void go_straight(const State& state) {
    if (state.run.length < longest_run(state, problem_)) push(one_cell_on(state, problem_.grid));
  }

  void turn(const State& state) {
    const Direction closer = towards({state.cell, problem_.trip.to}, crossing(state.run.direction));
    complete_run({state.cell, {opposite(closer), 0}, state.heat_loss});
    complete_run({state.cell, {closer, 0}, state.heat_loss});
  }

  /// Takes the steps that the run still owes to the minimum.
  void complete_run(const State& state) {
    // Most guided states are never tried, so that queue takes the steps when it pops one.
    if (kIsGuided) return queue_.push(state);
    const int length = std::max(state.run.length, problem_.crucible.min_run());
    if (length > longest_run(state, problem_)) return;
    const Run owed{state.run.direction, length - state.run.length};
    push({moved(state.cell, owed.direction, owed.length),
          {owed.direction, length},
          state.heat_loss + run_heat_(state.cell, owed)});
  }

  void push(const State& state) {
    if (!visited_.covers(state)) queue_.push(state);
  }

  /// Keeping straight on for the goal crosses a field of zeros in a line.
  bool is_rolling_to_goal(const State& state) const {
    const Direction direction = state.run.direction;
    return problem_.grid[state.cell] == 0 &&
           direction ==
               towards({moved(state.cell, direction), problem_.trip.to}, axis_of(direction));
  }

  void settle(const State& state, bool may_turn) {
    visited_.add(state);
    if (trail_ && may_turn) trail_->add(state);
    if (options_.on_settled) {
      options_.on_settled({state.cell, state.run.direction, state.heat_loss});
    }
    if (++states_settled_ % kStatesPerReport == 0) report_progress();
  }

  void report_progress() const {
    // A whole search settles about six states a cell.
    const double expected = 6.0 * static_cast<double>(problem_.grid.digits().size());
    options_.on_progress("searching",
                         std::min(static_cast<double>(states_settled_) / expected, 0.99));
  }

  Route route_to(const State& state) const {
    return {state.heat_loss, trail_ ? trail_->moves_to(state) : std::vector<Direction>()};
  }

  const Problem problem_;
  const SearchOptions& options_;
  Queue queue_;
  Visited visited_;
  RunHeat run_heat_;
  std::optional<Trail> trail_;
  std::int64_t states_settled_ = 0;
};

/// With no room to turn there is nothing to search, and the minimum, which sizes the queue, may
/// be as long as the grid.
std::optional<Route> straight_route(const Problem& problem, bool keep_moves) {
  const auto& [grid, crucible, trip] = problem;
  if (!is_straight(trip)) return std::nullopt;
  const Run run = run_of(trip);
  if (run.length < crucible.min_run() || run.length > crucible.max_run()) return std::nullopt;
  return Route{add_up_heat(grid, trip.from, run),
               std::vector(keep_moves ? run.length : 0, run.direction)};
}

}  // namespace

SearchResult search(const Problem& problem, const SearchOptions& options) {
  if (problem.trip.from == problem.trip.to && !options.arrived_by) return {Route{}};
  if (!has_room_to_turn(problem)) return {straight_route(problem, options.keep_moves)};
  if (options.guide) {
    if (!options.guide->has_route()) return {};
    SearchResult result =
        Search(problem, options, GuidedQueue(problem, *options.guide, options.most_ties)).run();
    // There is a route, so this fails only if the queue forgot a state that it needed.
    if (result.route) return result;
  }
  return Search(problem, options, BucketQueue(problem, options.most_ties)).run();
}

}  // namespace clumsy_crucible
