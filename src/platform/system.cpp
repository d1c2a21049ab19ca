#include "platform/system.hpp"

#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#elif defined(__linux__)
#include <malloc.h>
#include <sched.h>
#endif

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <thread>

#include "platform/terminal.hpp"

namespace clumsy_crucible {

void prepare_program() {
#ifdef M_TRIM_THRESHOLD
  // Keep freed memory: faulting it in again for part 2 would cost more than solving part 2.
  mallopt(M_TRIM_THRESHOLD, 1 << 20);
  mallopt(M_MMAP_THRESHOLD, 1 << 19);
#endif
#ifdef _WIN32
  // Files and pipes get the same bytes as on any other system, with no CR added or removed.
  for (std::FILE* stream : {stdin, stdout, stderr}) {
    if (!is_terminal(stream)) _setmode(_fileno(stream), _O_BINARY);
  }
#endif
}

int core_count() {
#ifdef CPU_COUNT
  if (cpu_set_t cores; sched_getaffinity(0, sizeof cores, &cores) == 0) return CPU_COUNT(&cores);
#endif
  return std::max(static_cast<int>(std::thread::hardware_concurrency()), 1);
}

std::string_view environment_variable(const char* name) {
  const char* const value = std::getenv(name);
  return value == nullptr ? "" : value;
}

}  // namespace clumsy_crucible
