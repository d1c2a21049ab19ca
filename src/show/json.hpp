#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "check/check.hpp"
#include "diagnose/conclusion.hpp"
#include "show/answer.hpp"

namespace clumsy_crucible {

std::string to_json(const Report& report);
std::string to_json(const CheckedRoute& checked, const Problem& problem);
std::string to_json(const Explanation& explanation);

/// What `stress` found for one part.
struct StressSummary {
  struct Unfinished {
    GridSize size;
    std::string_view reason;
  };

  Part part;
  std::string_view verdict = "right";
  std::optional<Grid> grid = std::nullopt;
  SolverAnswer answer = std::nullopt;
  SolverAnswer right = std::nullopt;
  Conclusion conclusion = {};
  bool is_slow = false;
  std::vector<Unfinished> unfinished = {};
  bool could_be_smaller = false;
};

/// There must be at least one.
std::string to_json(std::span<const StressSummary> parts);

}  // namespace clumsy_crucible
