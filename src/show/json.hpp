#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "check/check.hpp"
#include "diagnose/explanation.hpp"
#include "show/answer.hpp"

namespace clumsy_crucible {

std::string to_json(const Report& report);
std::string to_json(const CheckedRoute& checked, const Problem& problem);
std::string to_json(const Explanation& explanation);

/// What `stress` found.
struct StressSummary {
  std::string_view verdict;
  std::optional<Grid> grid = std::nullopt;
  SolverAnswer answer = std::nullopt;
  SolverAnswer right = std::nullopt;
  std::span<const Diagnosis> mistakes = {};
  std::span<const Diagnosis> suspected = {};
  bool is_slow = false;
};

std::string to_json(const StressSummary& summary);

}  // namespace clumsy_crucible
