#pragma once

#include <string_view>

namespace clumsy_crucible {

#ifdef _WIN32
inline constexpr bool kIsWindows = true;
#else
inline constexpr bool kIsWindows = false;
#endif

/// Sets up the allocator and the standard streams. main() calls it first.
void prepare_program();

/// The cores that this process may run on.
int core_count();

/// Empty if it is not set.
std::string_view environment_variable(const char* name);

}  // namespace clumsy_crucible
