#pragma once

#include <cstdint>

#include "clumsy_crucible/crucible.hpp"

namespace clumsy_crucible {

enum class Part : std::uint8_t { kOne, kTwo };

constexpr int number(Part part) { return part == Part::kOne ? 1 : 2; }
constexpr Part other(Part part) { return part == Part::kOne ? Part::kTwo : Part::kOne; }
constexpr Crucible crucible_of(Part part) { return part == Part::kOne ? kPart1 : kPart2; }

}  // namespace clumsy_crucible
