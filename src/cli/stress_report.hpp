#pragma once

#include <span>
#include <string>

#include "cli/arguments.hpp"
#include "show/json.hpp"
#include "stress/first_run.hpp"
#include "stress/stress.hpp"

namespace clumsy_crucible::cli {

/// What `stress` has to say. It may hold the solver's own text.
class StressReport {
 public:
  StressReport(const Arguments& arguments, const Solver& solver, const StressOptions& options)
      : arguments_(arguments), solver_(solver), options_(options) {}

  // The message of a Failure.
  std::string on(const IgnoresGrid& refusal) const;
  std::string on(const NoAnswer& refusal) const;
  static std::string on(const TwoAnswers& refusal);

  /// Whole lines.
  std::string on(const Habits& habits, std::span<const PartResult> results) const;

  StressSummary summary_of(const PartResult& result) const;

 private:
  std::string on_habits(const Habits& habits) const;
  std::string on_pick(const AnswerReader& reader, const Habits& habits) const;
  std::string on_success(const PartResult& result) const;
  std::string on_failure(const Failed& failed, Part part, const Habits& habits) const;
  std::string advice_on(const Failed& failed, Part part) const;
  std::string on_unfinished(const PartResult& result) const;
  std::string name_of(const Grid& grid, std::string_view article = "a") const;
  std::string command_with_input(const std::string& input) const;
  std::string what_was_left_out() const;
  std::string right_route_on(const Grid& grid, Part part) const;

  const Arguments& arguments_;
  const Solver& solver_;
  const StressOptions& options_;
};

}  // namespace clumsy_crucible::cli
