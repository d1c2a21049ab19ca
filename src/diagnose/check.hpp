#pragma once

#include <cstdint>
#include <optional>
#include <variant>

#include "parse/parse_route.hpp"
#include "puzzle/problem.hpp"

namespace clumsy_crucible {

inline constexpr std::int64_t kMaxCheckedSteps = 100'000'000;

/// One move of a route, counted from 1.
struct Step {
  std::int64_t number = 0;
  Cell from;
  Cell to;
};

enum class Offence : std::uint8_t {
  kListedBackwards,
  kStartsElsewhere,
  kJumps,
  kLeavesGrid,
  kReverses,
  kRunsTooFar,
  kTurnsTooSoon,
  kEndsElsewhere,
  kStopsTooSoon,
};

/// The first rule that a route breaks.
struct IllegalRoute {
  Offence offence;
  /// For an offence at the start, `to` is where the route begins. At the end, it is the last step.
  Step step;
  /// The length of the run that led up to the offence.
  int run_length;
};

struct LegalRoute {
  HeatLoss heat_loss;
  /// The first step after which no best route is left. Nothing if this is one of them.
  std::optional<Step> losing_step;
};

using Judgement = std::variant<IllegalRoute, LegalRoute>;

/// A list of cells may leave out the start, and may give nothing but the corners. Throws
/// std::length_error past kMaxCheckedSteps.
Judgement check_route(const Problem& problem, const WrittenRoute& route,
                      const OnProgress& on_progress = ignore_progress);

}  // namespace clumsy_crucible
