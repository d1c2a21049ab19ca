#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <vector>

#include "platform/memory.hpp"
#include "solver/search/visited.hpp"

namespace clumsy_crucible {

/// For each cell and axis, the run that got there first. Only that run turns there, so the runs
/// lead back from any turn to the start.
class Trail {
 public:
  explicit Trail(const Problem& problem)
      : problem_(problem),
        bytes_per_run_(bytes_per_run(problem)),
        bytes_(Buffer<std::uint8_t>::zeroed(problem.grid.digits().size() * 2 * bytes_per_run_)) {}

  void add(const State& state) {
    const int past_minimum = state.run.length - problem_.crucible.min_run();
    const int code = 2 * past_minimum + ordinal(state.run.direction) / 2;
    std::uint8_t* const bytes = bytes_at(state.cell, axis_of(state.run.direction));
    for (int i = 0; i < bytes_per_run_; ++i) bytes[i] = static_cast<std::uint8_t>(code >> 8 * i);
  }

  /// The moves from the start to a state that was added.
  std::vector<Direction> moves_to(const State& state) const {
    std::vector<Direction> moves;
    Axis axis = axis_of(state.run.direction);
    for (Cell cell = state.cell; cell != problem_.trip.from; axis = other(axis)) {
      const Run run = run_to(cell, axis);
      moves.insert(moves.end(), run.length, run.direction);
      cell = moved(cell, opposite(run.direction), run.length);
    }
    std::reverse(moves.begin(), moves.end());
    return moves;
  }

 private:
  /// One for any usual crucible.
  static int bytes_per_run(const Problem& problem) {
    const auto& [grid, crucible, trip] = problem;
    const int longest = std::min(crucible.max_run(), std::max(grid.rows(), grid.cols()));
    const unsigned highest_code = 2 * (longest - crucible.min_run()) + 1;
    return (static_cast<int>(std::bit_width(highest_code)) + 7) / 8;
  }

  Run run_to(Cell cell, Axis axis) const {
    int code = 0;
    for (int i = 0; i < bytes_per_run_; ++i) code |= bytes_at(cell, axis)[i] << 8 * i;
    return {kDirections[code % 2 * 2 + static_cast<int>(axis)],
            problem_.crucible.min_run() + code / 2};
  }

  std::uint8_t* bytes_at(Cell cell, Axis axis) const {
    return &bytes_[(2 * banded_index(problem_.grid, cell) + static_cast<int>(axis)) *
                   bytes_per_run_];
  }

  const Problem problem_;
  int bytes_per_run_;
  Buffer<std::uint8_t> bytes_;
};

}  // namespace clumsy_crucible
