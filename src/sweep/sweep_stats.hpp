#pragma once

#include <cstdint>
#include <string_view>

namespace clumsy_crucible {

struct SweepStats {
  /// Why there is no result, or empty.
  std::string_view gave_up;
  std::string_view instruction_set = {};
  int threads = 1;
  std::int64_t tile_visits = 0;
};

}  // namespace clumsy_crucible
