// Puts the program's large allocations, such as a grid's digits, in huge pages. Faulting in small
// ones takes longer than reading the file. The library leaves `new` to the program that links it.

#include "platform/memory.hpp"

// The build turns this off where a sanitizer has its own `new`.
#if defined(MADV_HUGEPAGE) && defined(CLUMSY_CRUCIBLE_REPLACES_NEW)

[[gnu::noinline]] void* operator new(std::size_t bytes) {
  using clumsy_crucible::kHugePage;
  const bool is_large = bytes >= kHugePage * 3 / 4;
  const std::size_t whole_pages = (bytes + kHugePage - 1) / kHugePage * kHugePage;
  void* memory = nullptr;
  if (!is_large) {
    memory = std::malloc(bytes == 0 ? 1 : bytes);
  } else if (whole_pages >= bytes) {
    memory = std::aligned_alloc(kHugePage, whole_pages);
  }
  if (memory == nullptr) throw std::bad_alloc();
  if (is_large) madvise(memory, whole_pages, MADV_HUGEPAGE);
  return memory;
}

[[gnu::noinline]] void operator delete(void* memory) noexcept { std::free(memory); }
[[gnu::noinline]] void operator delete(void* memory, std::size_t /*bytes*/) noexcept {
  std::free(memory);
}

#endif
