// The puzzle as some solver understands it, rightly or not.
#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "clumsy_crucible/route.hpp"
#include "puzzle/part.hpp"

namespace clumsy_crucible {

/// What a solver answers: a heat loss, or nothing for "no route".
using Claim = std::optional<HeatLoss>;

/// What the visited set tells apart.
enum class Visited : std::uint8_t { kWholeState, kCellAndDirection, kCell };

/// How a queue orders states of equal cost: lowest rank first, then oldest first. This matters only
/// when the visited set is too coarse.
struct TieOrder {
  std::array<int, 4> rank_of_direction{};
  int rank_per_cell_of_run = 0;
};

/// The defaults are the true rules.
struct Rules {
  Part part;
  int min_run = crucible_of(part).min_run();
  int max_run = crucible_of(part).max_run();
  bool may_start_east = true;
  bool may_start_south = true;
  int run_at_start = 0;
  bool first_run_has_minimum = true;
  bool last_run_has_minimum = true;
  bool may_reverse = false;
  bool may_go_up_or_left = true;
  bool start_cell_is_free = true;
  int extra_heat_per_cell = 0;
  Visited visited = Visited::kWholeState;
  TieOrder tie_order = {};
};

}  // namespace clumsy_crucible
