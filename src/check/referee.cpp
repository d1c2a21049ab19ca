#include "check/referee.hpp"

#include <span>
#include <stdexcept>
#include <utility>

namespace clumsy_crucible {
namespace {

class Referee {
 public:
  explicit Referee(const Problem& problem)
      : problem_(problem), last_step_{0, problem.trip.from, problem.trip.from} {}

  void follow(const std::vector<Run>& runs) {
    for (const Run run : runs) make(run);
  }

  void follow(const std::vector<Cell>& cells) {
    const bool may_skip_cells = are_corners(problem_.trip.from, cells);
    for (const Cell& cell : cells) {
      const Trip leg{last_step_.to, cell};
      if (is_straight(leg) && (may_skip_cells || run_of(leg).length <= 1)) {
        make(run_of(leg));
      } else if (&cell == cells.data()) {
        stop(Offence::kStartsElsewhere, {0, leg.from, cell});
      } else {
        stop(Offence::kJumps, step_to(cell));
      }
    }
  }

  FollowedRoute finish() {
    if (last_step_.to != problem_.trip.to) stop(Offence::kEndsElsewhere, last_step_);
    if (is_mid_run()) blame(Offence::kStopsTooSoon, last_step_);
    route_.reaches_goal = !has_stopped_;
    return std::move(route_);
  }

 private:
  /// Whether the route turns at every cell listed. Otherwise a gap is a jump, not shorthand.
  static bool are_corners(Cell from, std::span<const Cell> cells) {
    std::optional<Axis> axis;
    for (const Cell to : cells) {
      const Trip leg{std::exchange(from, to), to};
      if (leg.from == leg.to) continue;
      const Axis next = axis_of(run_of(leg).direction);
      if (!is_straight(leg) || std::exchange(axis, next) == next) return false;
    }
    return true;
  }

  Step step_to(Cell cell) const { return {last_step_.number + 1, last_step_.to, cell}; }

  void make(Run run) {
    for (int i = 0; i < run.length && !has_stopped_; ++i) move(run.direction);
  }

  void move(Direction direction) {
    const Step step = step_to(moved(last_step_.to, direction));
    if (!problem_.grid.contains(step.to)) return stop(Offence::kLeavesGrid, step);
    const bool goes_straight = direction == run_.direction;
    if (run_.length > 0 && direction == opposite(run_.direction)) blame(Offence::kReverses, step);
    if (goes_straight && run_.length == problem_.crucible.max_run()) {
      blame(Offence::kRunsTooFar, step);
    }
    if (!goes_straight && is_mid_run()) blame(Offence::kTurnsTooSoon, step);
    if (route_.moves.size() == kMaxCheckedSteps) {
      throw std::length_error("the route is over the limit of 100 million steps");
    }
    last_step_ = step;
    run_ = {direction, goes_straight ? run_.length + 1 : 1};
    route_.moves.push_back(direction);
    route_.heat_loss += problem_.grid[step.to];
  }

  bool is_mid_run() const { return run_.length > 0 && run_.length < problem_.crucible.min_run(); }

  void blame(Offence offence, Step step) {
    if (!route_.illegal) route_.illegal = IllegalRoute{offence, step, run_.length};
  }

  void stop(Offence offence, Step step) {
    blame(offence, step);
    has_stopped_ = true;
  }

  const Problem& problem_;
  Step last_step_;
  Run run_;
  bool has_stopped_ = false;
  FollowedRoute route_;
};

}  // namespace

FollowedRoute follow(const Problem& problem, const WrittenRoute& route) {
  Referee referee(problem);
  std::visit([&](const auto& written) { referee.follow(written); }, route);
  return referee.finish();
}

}  // namespace clumsy_crucible
