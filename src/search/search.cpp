// The search that gives every answer: Dijkstra over (position, direction, run).
//
// Three ideas keep it small, whatever the run limits are:
//
// 1. A turn takes `min_run` steps at once, so every state is free to turn or to stop. All that
//    matters of its run is the slack: how many more cells it may go straight.
// 2. States come off the queue cheapest first, so one is useless when its cell and direction have
//    been settled with as much slack. One number for each of those replaces the visited set.
// 3. A potential, the heat still to lose, steers it. With none it visits most of the grid. With the
//    exact one, from the sweep, only states on a best route are settled, and it walks down one.

#include "search/search.hpp"

#include <algorithm>
#include <limits>

#include "search/bucket_queue.hpp"
#include "search/run_heat.hpp"
#include "search/slack_table.hpp"
#include "search/trail.hpp"
#include "sweep/cost_to_go.hpp"

namespace clumsy_crucible {
namespace {

struct State {
  HeatLoss heat_loss;
  Cell cell;
  Direction direction;
  int slack;
  Trail::Mark last_turn;
};

template <class Table>
class Search {
 public:
  Search(const Problem& problem, const SearchOptions& options)
      : grid_(problem.grid),
        crucible_(problem.crucible),
        trip_(problem.trip),
        options_(options),
        guide_(options.guide),
        run_heat_(grid_, crucible_.min_run()),
        settled_(grid_),
        trail_(options.keep_moves),
        queue_(guide_ ? 0 : 9 * crucible_.min_run()) {}

  SearchResult run() {
    set_off();
    std::int64_t states = 0;
    const int report_mask = options_.on_settled ? 0 : kStatesPerReport - 1;
    while (!queue_.empty()) {
      const State state = queue_.pop();
      const int slack_before = settled_.most(state.cell, state.direction);
      if (state.slack <= slack_before || is_off_course(state)) continue;
      // Slack does not matter to a turn, so only the first arrival along an axis need try one.
      const bool may_turn =
          slack_before == Table::kNeverSettled &&
          settled_.most(state.cell, opposite(state.direction)) == Table::kNeverSettled;
      settled_.settle(state.cell, state.direction, state.slack);
      if ((++states & report_mask) == 0) report(state, states);

      if (state.cell == trip_.to) {
        return {Route{state.heat_loss, trail_.moves(state.last_turn, state.cell)}, states};
      }
      // The last push is tried first. Heading for the goal crosses a field of zeros in a line.
      const bool straight_first = is_closing_in(state);
      if (!straight_first) go_straight(state);
      if (may_turn) turn(state);
      if (straight_first) go_straight(state);
    }
    return {std::nullopt, states};
  }

 private:
  static constexpr int kStatesPerReport = 1 << 16;

  void set_off() {
    const Trail::Mark start = trail_.mark(trip_.from, Trail::kNone);
    if (options_.arrived_by) {
      complete_run(trip_.from, *options_.arrived_by, 0, start);
    } else {
      for (const Direction direction : kDirections)
        complete_run(trip_.from, {direction, 0}, 0, start);
    }
  }

  void go_straight(const State& state) {
    if (state.slack == 0) return;
    const Cell next = moved(state.cell, state.direction);
    push({state.heat_loss + grid_[next], next, state.direction, state.slack - 1, state.last_turn});
  }

  void turn(const State& state) {
    const Trail::Mark here = trail_.mark(state.cell, state.last_turn);
    const Direction closer = towards({state.cell, trip_.to}, crossing(state.direction));
    complete_run(state.cell, {opposite(closer), 0}, state.heat_loss, here);
    complete_run(state.cell, {closer, 0}, state.heat_loss, here);
  }

  /// Takes the steps that the run so far still owes to the minimum.
  void complete_run(Cell cell, Run so_far, HeatLoss heat_loss, Trail::Mark last_turn) {
    const Run owed{so_far.direction, std::max(crucible_.min_run() - so_far.length, 0)};
    // Slack ends at the edge too. A maximum that is out of reach then tells no states apart.
    const int reach =
        std::min(crucible_.max_run() - so_far.length, room_ahead(grid_, cell, owed.direction));
    if (reach < owed.length) return;
    push({heat_loss + run_heat_(cell, owed), moved(cell, owed.direction, owed.length),
          owed.direction, reach - owed.length, last_turn});
  }

  void push(const State& state) {
    if (state.slack <= settled_.most(state.cell, state.direction)) return;
    // Guided, the priority is heat loss plus potential, which is the same all along a best route.
    queue_.push(guide_ ? 0 : state.heat_loss, state);
  }

  /// Asked at the pop rather than the push, since most pushes are never popped.
  bool is_off_course(const State& state) const {
    if (!guide_) return false;
    const HeatLoss potential = guide_->from_mid_run(state.cell, {state.direction, state.slack});
    return state.heat_loss + potential > guide_->from_start();
  }

  bool is_closing_in(const State& state) const {
    return state.direction ==
           towards({moved(state.cell, state.direction), trip_.to}, axis_of(state.direction));
  }

  void report(const State& state, std::int64_t states) const {
    if (options_.on_settled) options_.on_settled({state.cell, state.direction, state.heat_loss});
    if (states % kStatesPerReport != 0) return;
    // A whole search settles about six states a cell.
    const double expected = 6.0 * static_cast<double>(grid_.digits().size());
    options_.on_progress("searching", std::min(static_cast<double>(states) / expected, 0.99));
  }

  const Grid& grid_;
  Crucible crucible_;
  Trip trip_;
  const SearchOptions& options_;
  const CostToGo* guide_;
  RunHeat run_heat_;
  Table settled_;
  Trail trail_;
  BucketQueue<State> queue_;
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
  if (options.guide && options.guide->from_start() == CostToGo::kNoRoute) return {};
  // Slack is less than the longest swept run, and in any case less than the longer side.
  if (options.guide) return Search<SlackTable<std::uint8_t>>(problem, options).run();
  const int longer_side = std::max(problem.grid.rows(), problem.grid.cols());
  return longer_side <= std::numeric_limits<std::uint16_t>::max()
             ? Search<SlackTable<std::uint16_t>>(problem, options).run()
             : Search<SlackTable<std::uint32_t>>(problem, options).run();
}

}  // namespace clumsy_crucible
