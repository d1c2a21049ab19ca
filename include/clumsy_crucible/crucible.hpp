#pragma once

#include <limits>
#include <stdexcept>

namespace clumsy_crucible {

/// How many cells a straight run may have. The limits hold for the first and the last run too.
class Crucible {
 public:
  static constexpr int kNoLimit = std::numeric_limits<int>::max();

  /// Throws std::invalid_argument unless 1 <= min_run <= max_run.
  constexpr Crucible(int min_run, int max_run) : min_run_(min_run), max_run_(max_run) {
    if (min_run < 1 || max_run < min_run) {
      throw std::invalid_argument("a crucible needs 1 <= min_run <= max_run");
    }
  }

  constexpr int min_run() const { return min_run_; }
  constexpr int max_run() const { return max_run_; }

  friend bool operator==(Crucible, Crucible) = default;

 private:
  int min_run_;
  int max_run_;
};

inline constexpr Crucible kPart1{1, 3};
inline constexpr Crucible kPart2{4, 10};

}  // namespace clumsy_crucible
