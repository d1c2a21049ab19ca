// A solver as a user might write it, with mistakes to order. It shares no code with the product's
// table of mistakes or its model.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>

namespace clumsy_crucible::test {

struct Fault {
  const char* id;
  bool affects_part_1;
};

inline constexpr std::array<Fault, 16> kFaults{{
    {"starts-east-only", true},
    {"first-run-ignores-min", false},
    {"start-counts-as-step", false},
    {"last-run-ignores-min", false},
    {"starts-south-only", true},
    {"can-reverse", true},
    {"max-run-too-long", true},
    {"max-run-too-short", true},
    {"min-run-too-long", false},
    {"min-run-too-short", false},
    {"right-and-down-only", true},
    {"counts-start-cell", true},
    {"visited-by-position", true},
    {"visited-ignores-run", true},
    {"other-part", true},
    {"character-codes", true},
}};

/// Makes every mistake whose id is in `faults`.
std::optional<long> solve_with_faults(const std::string& text, int part, std::string_view faults);

}  // namespace clumsy_crucible::test
