// What a browser can be asked to hold, on a phone too.
#pragma once

#include <fmt/format.h>

#include <cstddef>
#include <stdexcept>
#include <string_view>

namespace clumsy_crucible::web {

inline constexpr int kMostCells = 4'000'000;
inline constexpr std::size_t kMostBytes = 32 << 20;
inline constexpr std::size_t kMostWatchedStates = 4'000'000;

inline std::length_error too_large(std::string_view what, std::string_view limit) {
  return std::length_error(fmt::format(
      "{} is too large for a browser, where the limit is {}; use the command-line program", what,
      limit));
}

inline std::length_error too_many_bytes() {
  return too_large("this input", fmt::format("{} MiB", kMostBytes >> 20));
}

}  // namespace clumsy_crucible::web
