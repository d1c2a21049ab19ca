// What a solver has been seen to do, in terms of moves and sums. It says nothing of how it
// searches.
#pragma once

#include <optional>
#include <vector>

#include "diagnose/corridor.hpp"

namespace clumsy_crucible {

/// One run of a route, with what a solver might know about it.
struct Leg {
  /// Nothing for the first run.
  std::optional<Direction> after;
  Run run;
  Cell end;
  bool is_last;

  bool turns_back() const { return after == opposite(run.direction); }
  bool is_legal(Part part) const;
};

std::vector<Cell> cells_of(const Leg& leg);
std::vector<Leg> legs_of(const Runs& runs);

enum class Place : std::uint8_t { kAny, kFirst, kLater, kLast, kBeforeLast };

/// A kind of leg, such as "a last run of under 4 cells". The defaults match every leg.
struct Trait {
  DirectionSet ways{0b1111};
  Place place = Place::kAny;
  RunLimits lengths{1, Crucible::kNoLimit};
  std::optional<Direction> after = std::nullopt;
  /// It ends on the edge that this way leads to: up or left.
  std::optional<Direction> edge = std::nullopt;
  bool turns_back = false;

  bool is_in_place(const Leg& leg) const;
  bool matches(const Leg& leg) const;
};

/// Every kind of legal leg, or of offence. Each comes before the narrower ones that it includes.
std::vector<Trait> traits_of(Part part, Legality legality);

/// How a solver adds up a route, beyond what Rules can say.
struct Sum {
  int times_goal = 1;
  int times_corner = 1;
  int extra = 0;

  friend bool operator==(Sum, Sum) = default;
};

struct Behaviour {
  /// For the part, and the mistakes in the sum.
  Rules rules;
  Sum sum = {};
  std::vector<Trait> never = {};
  std::vector<Trait> offences = {};

  bool avoids(const Leg& leg) const;
  bool makes(const Leg& leg) const;

  /// What it would answer if it took this route.
  HeatLoss heat_of(const Grid& grid, const Runs& runs) const;

  /// The route that it would take if it searched well.
  std::optional<Runs> route_on(const Grid& grid) const;
  SolverAnswer answer_on(const Grid& grid) const;
};

}  // namespace clumsy_crucible
