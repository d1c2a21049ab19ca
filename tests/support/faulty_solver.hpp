// A solver as a user might write it, with the mistakes that you ask for. It shares no code with the
// product's table of mistakes or its models.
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

inline constexpr std::array<Fault, 24> kFaults{{
    {"starts-east-only", true},     {"first-run-ignores-min", false},
    {"start-counts-as-step", true}, {"last-run-ignores-min", false},
    {"starts-south-only", true},    {"can-reverse", true},
    {"max-run-too-long", true},     {"max-run-too-short", true},
    {"no-max-run", true},           {"min-run-too-long", false},
    {"min-run-too-short", false},   {"right-and-down-only", true},
    {"counts-start-cell", true},    {"pays-for-cell-left", true},
    {"skipped-cells-free", true},   {"visited-by-position", true},
    {"visited-ignores-run", true},  {"visited-ignores-direction", true},
    {"visited-when-queued", true},  {"goal-when-queued", true},
    {"estimate-too-high", true},    {"queue-not-ordered", true},
    {"other-part", true},           {"character-codes", true},
}};

/// Makes every mistake whose id is in `faults`. Other words give the search another shape, or a bug
/// that is on none of the product's lists. They are at the top of faulty_solver.cpp.
std::optional<long> solve_with_faults(const std::string& text, int part, std::string_view faults);

}  // namespace clumsy_crucible::test
