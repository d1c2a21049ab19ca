// A description of somebody's solver: the rules that it follows, and the way that it searches.
#pragma once

#include <compare>
#include <cstdint>
#include <optional>

#include "diagnose/answer.hpp"
#include "puzzle/geometry.hpp"
#include "puzzle/part.hpp"

namespace clumsy_crucible {

/// What a solver answered on a grid.
struct Observation {
  Grid grid;
  SolverAnswer answer;
};

struct DirectionSet {
  int bits = 0;

  constexpr void add(Direction direction) { bits |= 1 << ordinal(direction); }
  constexpr bool has(Direction direction) const { return (bits >> ordinal(direction) & 1) != 0; }

  // NOLINTNEXTLINE(modernize-use-nullptr)
  friend auto operator<=>(DirectionSet, DirectionSet) = default;
};

/// No run is allowed when `longest` is less than `shortest`.
struct RunLimits {
  int shortest;
  int longest;
};

/// Which cells of a run are paid for.
enum class Paid : std::uint8_t { kEvery, kLast, kFromMinimum };

/// The puzzle as a solver understands it. The defaults are the true rules.
struct Rules {
  explicit Rules(Part of) : part(of) {}

  Part part;
  int min_run = crucible_of(part).min_run();
  int max_run = crucible_of(part).max_run();
  /// The directions in which the first run has the true limits, whatever the later ones have.
  DirectionSet starts_with_true_limits;
  DirectionSet never_starts;
  DirectionSet never_goes;
  DirectionSet reverses_after;
  /// The directions in which the first run has one cell before it moves.
  DirectionSet start_is_a_step;
  bool first_run_has_minimum = true;
  bool last_run_has_minimum = true;
  int extra_heat_per_cell = 0;
  Paid paid = Paid::kEvery;
  bool pays_for_start = false;
  bool pays_for_goal = true;

  /// How many moves a run may have. `previous` is the direction of the run before it, if any.
  RunLimits limits(std::optional<Direction> previous, Direction direction) const;

  /// Whether a run that has just reached `length` cells has paid for the cell before.
  bool keeps_heat_before(int length) const {
    return paid == Paid::kEvery || (paid == Paid::kFromMinimum && length > min_run);
  }

  /// Whether they are the true rules for some crucible, which the real engine can solve.
  bool changes_only_limits() const;

  bool allow_every_route_of(const Rules& other) const;

  /// What paying for the wrong end cells adds to the heat loss. It is the same for every route.
  int error_at_ends(const Grid& grid) const;

  // NOLINTNEXTLINE(modernize-use-nullptr)
  friend auto operator<=>(const Rules&, const Rules&) = default;
};

/// What one entry in the queue adds to the entry before it.
enum class Move : std::uint8_t { kOneCell, kWholeRun };

/// What the visited set stores, besides the position.
enum class VisitedKey : std::uint8_t { kDirectionAndRun, kDirection, kAxis, kRun, kNothing };

/// When a state counts as visited. kBestCost is a table of costs, which lets a cheaper way in.
enum class Marking : std::uint8_t { kWhenTaken, kBestCost, kWhenQueued };

enum class QueueOrder : std::uint8_t { kCheapest, kOldest, kAsText, kNewest, kMostExpensive };

/// How a solver searches. The defaults are a right Dijkstra.
struct Method {
  /// A value of `estimate` that stands for the square of the straight-line distance.
  static constexpr int kSquaredDistance = -1;

  Move move = Move::kOneCell;
  VisitedKey key = VisitedKey::kDirectionAndRun;
  Marking marking = Marking::kWhenTaken;
  QueueOrder queue = QueueOrder::kCheapest;
  bool stops_when_goal_is_queued = false;
  /// The A* estimate for each step that is left to the goal.
  int estimate = 0;

  /// Whether it can miss the best route. Its answer then depends on how it breaks ties.
  bool is_unsound() const;

  // NOLINTNEXTLINE(modernize-use-nullptr)
  friend auto operator<=>(const Method&, const Method&) = default;
};

struct Model {
  Rules rules;
  Method method = {};

  // NOLINTNEXTLINE(modernize-use-nullptr)
  friend auto operator<=>(const Model&, const Model&) = default;
};

}  // namespace clumsy_crucible
