#pragma once

#include <string>

#include "cli/arguments.hpp"
#include "show/json.hpp"
#include "stress/stress.hpp"

namespace clumsy_crucible::cli {

/// What `stress` has to say. It may hold the solver's own text.
class StressReport {
 public:
  StressReport(const Arguments& arguments, const Solver& solver, const StressOptions& options)
      : arguments_(arguments), solver_(solver), options_(options) {}

  // The message of a Failure.
  std::string on(const IgnoresGrid& refusal) const;
  std::string on(const PrintsNoAnswer& refusal) const;

  // Whole lines.
  std::string on(const Habits& habits) const;
  std::string on(const Passed& passed) const;
  std::string on(const Failed& failed) const;

  static StressSummary summary_of(const Passed& passed);
  StressSummary summary_of(const Failed& failed) const;

 private:
  bool is_own(const Grid& grid) const { return grid == solver_.own_grid(); }
  std::string name_of(const Grid& grid) const;
  std::string command_with_input(const std::string& input) const;
  std::string what_was_left_out() const;
  std::string right_route_on(const Grid& grid) const;

  const Arguments& arguments_;
  const Solver& solver_;
  const StressOptions& options_;
};

}  // namespace clumsy_crucible::cli
