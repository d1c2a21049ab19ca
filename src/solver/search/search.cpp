// The search that gives every answer: Dijkstra over (position, direction, run).
//
// Three ideas keep it small, whatever the run limits are:
//
// 1. A turn takes `min_run` steps at once, so every state is free to turn or to stop.
// 2. States come off the queue cheapest first, so one is useless when its cell and direction have
//    been settled with a run as short. One number for each of those replaces the visited set.
// 3. The queue decides how much it visits. In order of heat loss, that is most of the grid. With
//    the sweep's exact heat still to lose as a guide, it is only the turns of a best route.

#include "solver/search/search.hpp"

#include <algorithm>

#include "solver/search/bucket_queue.hpp"
#include "solver/search/guided_queue.hpp"
#include "solver/search/run_heat.hpp"
#include "solver/search/trail.hpp"
#include "solver/search/visited.hpp"

namespace clumsy_crucible {
namespace {

template <class Queue>
class Search {
 public:
  Search(const Problem& problem, const SearchOptions& options)
      : problem_(problem),
        options_(options),
        queue_(problem, options),
        visited_(problem),
        run_heat_(problem.grid) {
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

      for (const Direction direction : ways_on(state, problem_)) {
        if (direction == state.run.direction) {
          go_straight(state);
        } else if (may_turn) {
          turn(state, direction);
        }
      }
    }
    return {std::nullopt, states_settled_};
  }

 private:
  static constexpr int kStatesPerReport = 1 << 16;

  void set_off() {
    const State start{problem_.trip.from, {}};
    if (const std::optional<Run> run = options_.arrived_by) {
      return move({start.cell, *run}, std::max(problem_.crucible.min_run() - run->length, 0));
    }
    for (const Direction direction : kDirections) turn(start, direction);
  }

  void go_straight(const State& state) { move(state, 1); }

  void turn(const State& state, Direction direction) {
    move({state.cell, {direction, 0}, state.heat_loss}, problem_.crucible.min_run());
  }

  /// Takes some more steps of the state's run, if the crucible and the grid allow them.
  [[gnu::always_inline]] void move(const State& state, int steps) {
    const auto [direction, length] = state.run;
    const Cell end = moved(state.cell, direction, steps);
    if (length + steps > problem_.crucible.max_run() || !problem_.grid.contains(end)) return;
    const State next{end,
                     {direction, length + steps},
                     state.heat_loss + run_heat_(state.cell, {direction, steps})};
    if (!visited_.covers(next)) queue_.push(next);
  }

  void settle(const State& state, bool may_turn) {
    if (queue_.may_come_back_to(state.cell)) visited_.add(state);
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
    SearchResult result = Search<GuidedQueue>(problem, options).run();
    // There is a route, so this fails only if the queue forgot a state that it needed.
    if (result.route) return result;
  }
  return Search<BucketQueue>(problem, options).run();
}

}  // namespace clumsy_crucible
