#pragma once

#include <chrono>
#include <string_view>

#include "search/engine.hpp"

namespace clumsy_crucible::cli {

/// Says the lines of --stats as the work goes on, if they are wanted.
class Stats {
 public:
  explicit Stats(bool wanted) : wanted_(wanted) {}

  void phase_ended(std::string_view phase);
  void solved(std::string_view title, const Solution& solution);

 private:
  using Clock = std::chrono::steady_clock;

  bool wanted_;
  Clock::time_point phase_began_ = wanted_ ? Clock::now() : Clock::time_point();
};

}  // namespace clumsy_crucible::cli
