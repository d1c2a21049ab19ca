// The grids that a solver is tried on. Like real inputs, all have digits from 1 to 9 and a route
// for both parts, so a solver is never blamed for a case that the puzzle does not have.
#pragma once

#include <cstdint>
#include <random>

#include "clumsy_crucible/grid.hpp"
#include "solver/puzzle/part.hpp"

namespace clumsy_crucible {

/// Below this an ultra crucible cannot turn.
inline constexpr int kSmallestSide = 5;

struct GridSize {
  int rows;
  int cols;

  friend bool operator==(GridSize, GridSize) = default;
};

inline GridSize size_of(const Grid& grid) { return {grid.rows(), grid.cols()}; }

/// The grids that a solver can read.
struct SizeLimits {
  GridSize smallest{kSmallestSide, kSmallestSide};
  /// Whether it can read no other size.
  bool is_fixed = false;

  bool allow(GridSize size) const {
    return is_fixed ? size == smallest : size.rows >= smallest.rows && size.cols >= smallest.cols;
  }
};

/// The standard distributions differ between platforms. The generator does not.
class Dice {
 public:
  explicit Dice(int seed) : bits_(seed) {}

  int between(int low, int high) { return low + static_cast<int>(bits_() % (high - low + 1)); }

 private:
  std::mt19937 bits_;
};

enum class Corner : std::uint8_t { kStart, kGoal };

/// `grid` itself if `limits` allow it. Otherwise it goes in a corner of the smallest grid that they
/// allow, and a band of 1s leads through 9s to the opposite corner.
Grid fitted(const Grid& grid, SizeLimits limits, Corner corner);

/// An endless sequence of random grids of several kinds. It is the same in every run.
Grid random_grid(Part part, GridSize size, int index);

}  // namespace clumsy_crucible
