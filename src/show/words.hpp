// Small values as they are written in messages.
#pragma once

#include <fmt/format.h>

#include <cstdint>
#include <string>
#include <string_view>

#include "clumsy_crucible/grid.hpp"

namespace clumsy_crucible {

/// "1 cell", "4 cells".
inline std::string counted(std::int64_t count, std::string_view noun) {
  return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

inline std::string to_string(Cell cell) { return fmt::format("{},{}", cell.row, cell.col); }

}  // namespace clumsy_crucible
