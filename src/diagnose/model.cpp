#include "diagnose/model.hpp"

#include <algorithm>

namespace clumsy_crucible {

RunLimits Rules::limits(std::optional<Direction> previous, Direction direction) const {
  constexpr RunLimits kForbidden{1, 0};
  if (never_goes.has(direction)) return kForbidden;
  if (previous) {
    const bool is_turn = axis_of(direction) != axis_of(*previous) ||
                         (direction != *previous && reverses_after.has(*previous));
    return is_turn ? RunLimits{min_run, max_run} : kForbidden;
  }
  if (never_starts.has(direction)) return kForbidden;
  const Crucible first =
      starts_with_true_limits.has(direction) ? crucible_of(part) : Crucible(min_run, max_run);
  const int counted = start_is_a_step.has(direction) ? 1 : 0;
  return {first_run_has_minimum ? std::max(first.min_run() - counted, 1) : 1,
          first.max_run() - counted};
}

bool Rules::changes_only_limits() const {
  Rules plain(part);
  plain.min_run = min_run;
  plain.max_run = max_run;
  return *this == plain;
}

bool Rules::allow_every_route_of(const Rules& other) const {
  const auto allow_runs_after = [&](std::optional<Direction> previous) {
    return std::all_of(kDirections.begin(), kDirections.end(), [&](Direction direction) {
      const RunLimits ours = limits(previous, direction);
      const RunLimits theirs = other.limits(previous, direction);
      return theirs.longest < theirs.shortest ||
             (ours.shortest <= theirs.shortest && ours.longest >= theirs.longest);
    });
  };
  return (other.last_run_has_minimum || !last_run_has_minimum) && allow_runs_after(std::nullopt) &&
         std::all_of(kDirections.begin(), kDirections.end(), allow_runs_after);
}

int Rules::error_at_ends(const Grid& grid) const {
  const auto [start, goal] = corner_to_corner(grid);
  return (pays_for_start ? grid[start] + extra_heat_per_cell : 0) -
         (pays_for_goal ? 0 : grid[goal] + extra_heat_per_cell);
}

bool Method::is_unsound() const {
  // A whole run is always followed by a turn, so its length need not be in the key.
  const bool has_direction = key != VisitedKey::kRun && key != VisitedKey::kNothing;
  const bool key_is_enough =
      key == VisitedKey::kDirectionAndRun || (move == Move::kWholeRun && has_direction);
  // Every one-cell move into a state costs the same, so the first to be queued is the cheapest.
  const bool decides_too_soon = (stops_when_goal_is_queued && move != Move::kOneCell) ||
                                (marking == Marking::kWhenQueued && move == Move::kWholeRun);
  return !key_is_enough || decides_too_soon || queue != QueueOrder::kCheapest || estimate > 1 ||
         estimate == kSquaredDistance;
}

}  // namespace clumsy_crucible
