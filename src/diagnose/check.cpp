#include "diagnose/check.hpp"

#include <span>
#include <stdexcept>
#include <utility>

#include "search/engine.hpp"
#include "search/search.hpp"

namespace clumsy_crucible {
namespace {

/// Where some legal moves have brought the crucible.
struct Position {
  Step last_step;
  Run run = {};
  HeatLoss heat_loss = 0;

  Cell cell() const { return last_step.to; }
};

Position start_of(const Problem& problem) { return {{0, problem.trip.from, problem.trip.from}}; }

Step step_from(const Position& position, Cell to) {
  return {position.last_step.number + 1, position.cell(), to};
}

Position after(const Position& position, Direction direction, const Grid& grid) {
  const Step step = step_from(position, moved(position.cell(), direction));
  const int run_before = direction == position.run.direction ? position.run.length : 0;
  return {step, {direction, run_before + 1}, position.heat_loss + grid[step.to]};
}

/// Follows a route until it breaks a rule, and then ignores the rest.
class Referee {
 public:
  explicit Referee(const Problem& problem) : problem_(problem), position_(start_of(problem)) {}

  void follow(const std::vector<Run>& runs) {
    for (const Run run : runs) make(run);
  }

  void follow(std::span<const Cell> cells) {
    const auto [start, goal] = problem_.trip;
    if (cells.front() == start) {
      cells = cells.subspan(1);
    } else if (cells.front() == goal && (cells.back() == start || is_step({start, cells.back()})) &&
               cells.size() > 1) {
      blame(Offence::kListedBackwards, {0, start, goal});
    } else if (!is_step({start, cells.front()})) {
      blame(Offence::kStartsElsewhere, {0, start, cells.front()});
    }
    const bool may_skip_cells = are_corners(start, cells);
    for (const Cell cell : cells) {
      const Trip leg{position_.cell(), cell};
      if (!may_skip_cells && !is_step(leg)) blame(Offence::kJumps, step_from(position_, cell));
      make(run_of(leg));
    }
  }

  std::optional<IllegalRoute> finish() {
    if (position_.cell() != problem_.trip.to) blame(Offence::kEndsElsewhere, position_.last_step);
    if (is_mid_run()) blame(Offence::kStopsTooSoon, position_.last_step);
    return illegal_;
  }

  const std::vector<Direction>& moves() const { return moves_; }
  HeatLoss heat_loss() const { return position_.heat_loss; }

 private:
  static bool is_step(Trip leg) { return is_straight(leg) && run_of(leg).length == 1; }

  /// Whether the route turns at every cell listed. Otherwise a gap is a jump, not shorthand.
  static bool are_corners(Cell from, std::span<const Cell> cells) {
    std::optional<Axis> axis;
    for (const Cell to : cells) {
      const Trip leg{std::exchange(from, to), to};
      if (leg.from == leg.to || !is_straight(leg)) return false;
      const Axis next = axis_of(run_of(leg).direction);
      if (std::exchange(axis, next) == next) return false;
    }
    return true;
  }

  void make(Run run) {
    for (int i = 0; i < run.length && !illegal_; ++i) step(run.direction);
  }

  void step(Direction direction) {
    const Step step = step_from(position_, moved(position_.cell(), direction));
    const Run run = position_.run;
    const bool goes_straight = direction == run.direction;
    if (!problem_.grid.contains(step.to)) blame(Offence::kLeavesGrid, step);
    if (run.length > 0 && direction == opposite(run.direction)) blame(Offence::kReverses, step);
    if (goes_straight && run.length == problem_.crucible.max_run())
      blame(Offence::kRunsTooFar, step);
    if (!goes_straight && is_mid_run()) blame(Offence::kTurnsTooSoon, step);
    if (illegal_) return;
    if (step.number > kMaxCheckedSteps) {
      throw std::length_error("the route is over the limit of 100 million steps");
    }
    position_ = after(position_, direction, problem_.grid);
    moves_.push_back(direction);
  }

  bool is_mid_run() const {
    return position_.run.length > 0 && position_.run.length < problem_.crucible.min_run();
  }

  void blame(Offence offence, Step step) {
    if (!illegal_) illegal_ = IllegalRoute{offence, step, position_.run.length};
  }

  const Problem& problem_;
  Position position_;
  std::vector<Direction> moves_;
  std::optional<IllegalRoute> illegal_;
};

/// Once a route has lost it stays lost, so bisect. The whole of `moves` must cost more than
/// `least`.
Step find_losing_step(const Problem& problem, std::span<const Direction> moves, HeatLoss least,
                      const OnProgress& on_progress) {
  const auto advanced = [&](Position position, std::span<const Direction> some) {
    for (const Direction direction : some) position = after(position, direction, problem.grid);
    return position;
  };
  Position sound = start_of(problem);
  while (moves.size() > 1) {
    const std::span half = moves.first(moves.size() / 2);
    const Position middle = advanced(sound, half);
    const Problem rest{problem.grid, problem.crucible, {middle.cell(), problem.trip.to}};
    const auto best = search(rest, {.arrived_by = middle.run, .on_progress = on_progress}).route;
    const bool is_sound = best && middle.heat_loss + best->heat_loss == least;
    if (is_sound) sound = middle;
    moves = is_sound ? moves.subspan(half.size()) : half;
  }
  return advanced(sound, moves).last_step;
}

}  // namespace

Judgement check_route(const Problem& problem, const WrittenRoute& route,
                      const OnProgress& on_progress) {
  Referee referee(problem);
  std::visit([&](const auto& written) { referee.follow(written); }, route);
  if (const std::optional<IllegalRoute> illegal = referee.finish()) return *illegal;

  const HeatLoss least = solve(problem, {.on_progress = on_progress}).route.value().heat_loss;
  if (referee.heat_loss() == least) return LegalRoute{least, std::nullopt};
  return LegalRoute{referee.heat_loss(),
                    find_losing_step(problem, referee.moves(), least, on_progress)};
}

}  // namespace clumsy_crucible
