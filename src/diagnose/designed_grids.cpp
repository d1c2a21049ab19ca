#include "diagnose/designed_grids.hpp"

#include "diagnose/rungs.hpp"

namespace clumsy_crucible {
namespace {

struct Design {
  const char* name;
  /// The corridor for each part, if the bug can affect that part.
  std::array<std::string_view, 2> runs;
  const char* meaning;
};

// clang-format off
constexpr std::array<Design, 17> kCorridors{{
    {"start-down", {"D2 R2 D2 R2", "D6 R6"}, "It cannot start by going down."},
    {"shortest-runs", {"R1 D1 R1 D1 R1 D1 R1 D1", "R4 D4 R4 D4"}, "It does not turn or stop after the shortest legal run."},
    {"longest-runs", {"R1 D3 R3 D1", "R6 D10 R10 D6"}, "It never makes the longest legal run, across or down."},
    {"longest-first-run-right", {"R3 D2 R1 D2", "R10 D6 R4 D8"}, "It counts the start as a step of a first run to the right."},
    {"longest-first-run-down", {"D3 R2 D1 R2", "D10 R6 D4 R8"}, "It counts the start as a step of a first run down."},
    {"left", {"R2 D2 L2 D2 R3 D1 R2", "R8 D4 L8 D4 R8"}, "It never goes left, lacks a turn to or from left, or never comes back to column 0."},
    {"up", {"D2 R2 U2 R2 D3 R1 D2", "D8 R4 U8 R4 D8"}, "It never goes up, lacks a turn to or from up, or never comes back to row 0."},
    {"spiral", {"R3 D1 R2 D2 R1 D3 L2 U1 L2 D3 R1 D2 R3 D1 R3 D1 R3", "R9 D4 R8 D10 L4 U4 L4 D9 R10"}, "It never turns from left to up, or from up to left."},
    {"too-long-across", {"R1 D2 R4 D2 R1 D2", "R4 D6 R11 D9"}, "If too low: it goes one cell too far to the right."},
    {"too-long-down", {"R2 D1 R2 D4 R2 D1", "R6 D11 R9 D4"}, "If too low: it goes one cell too far down."},
    {"too-long-first", {"R4 D2 R1 D3", "R11 D6 R4 D9"}, "If too low: its first run may be one cell too long."},
    {"too-long-last", {"R2 D1 R3 D4", "R6 D4 R9 D11"}, "If too low: its last run may be one cell too long."},
    {"too-short-middle", {"", "R5 D3 R4 D6"}, "If too low: it turns after only 3 cells."},
    {"too-short-first", {"", "R3 D7 R4"}, "If too low: its first run may be too short."},
    {"too-short-last", {"", "R4 D7 R3"}, "If too low: it stops at the goal after a run that is too short."},
    {"turn-back-across", {"D3 R3 D1 U1 R3 D3", "D9 R9 D4 U4 R9 D9"}, "If too low: it turns back, and so gets round the limit on a run across."},
    {"turn-back-down", {"R3 D3 R1 L1 D3 R3", "R9 D9 R4 L4 D9 R9"}, "If too low: it turns back, and so gets round the limit on a run down."},
}};

constexpr std::array<std::array<const char*, 2>, 6> kDecoyMeanings{{
    {"estimate-too-high", "If too high: its estimate is too high, or its queue does not give the cheapest state first."},
    {"visited-by-position", "If too high: it keeps one cost for each cell, and needs one for each cell, direction and run."},
    {"visited-ignores-run", "If too high: the key of its visited set lacks the run length."},
    {"visited-ignores-direction", "If too high: the key of its visited set lacks the direction."},
    {"visited-when-queued", "If too high: it marks a state when it is queued, and drops a cheaper way to it."},
    {"goal-when-queued", "If too high: it stops when the goal is queued, and not when it is taken."},
}};
// clang-format on

}  // namespace

std::vector<DesignedGrid> designed_grids(Part part) {
  std::vector<DesignedGrid> grids{
      {"sum", sum_grid(part), "It adds up the wrong cells, or it cannot start by going right."}};
  for (const auto& [name, runs, meaning] : kCorridors) {
    const std::string_view text = runs[number(part) - 1];
    if (!text.empty()) grids.push_back({name, corridor_grid(to_runs(text)), meaning});
  }
  for (const auto& [name, meaning] : kDecoyMeanings)
    grids.push_back({name, decoy_grid(name, part), meaning});
  grids.push_back({"large-total", level_grid({60, 60}, 1050),
                   "A cost does not fit its type, or its value for infinity is too low."});
  return grids;
}

}  // namespace clumsy_crucible
