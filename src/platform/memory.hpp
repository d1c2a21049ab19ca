#pragma once

#ifdef __linux__
#include <sys/mman.h>
#endif

#include <atomic>
#include <cstddef>
#include <cstdlib>
#include <memory>
#include <new>

namespace clumsy_crucible {

inline constexpr std::size_t kPage = 4 << 10;
inline constexpr std::size_t kHugePage = 2 << 20;

/// Asks for the pages of some new memory all at once, which costs far less than a fault for each.
inline void will_fill([[maybe_unused]] void* memory, [[maybe_unused]] std::size_t bytes) {
#ifdef MADV_POPULATE_WRITE
  if (bytes > 8 * kPage && std::align(kPage, 1, memory, bytes)) {
    madvise(memory, bytes - bytes % kPage, MADV_POPULATE_WRITE);
  }
#endif
}

/// Storage for numbers, aligned for any vector. Unlike a std::vector it writes nothing of its own,
/// so a large buffer costs only the pages that are used.
template <class Number>
class Buffer {
 public:
  /// For an owner that may touch a few entries only.
  static Buffer zeroed(std::size_t size) {
    return Buffer(std::calloc(size * sizeof(Number) + kAlignment, 1), size, kAlignment);
  }

  /// For an owner that will fill it. Page faults are a large part of that, so ask for huge pages,
  /// or for all the small ones at once.
  static Buffer uninitialised(std::size_t size) {
    const std::size_t bytes = size * sizeof(Number);
    const std::size_t alignment = bytes < kHugePage ? kPage : kHugePage;
    Buffer buffer(std::malloc(bytes + alignment), size, alignment);
#ifdef MADV_HUGEPAGE
    if (alignment == kHugePage) madvise(buffer.data_, bytes, MADV_HUGEPAGE);
#endif
    // Later buffers mostly get the first one's pages back, and then the call would be wasted.
    static std::atomic<bool> is_first = true;
    if (alignment == kHugePage || is_first.exchange(false)) {
      const std::size_t in_small_pages = bytes % kHugePage;
      will_fill(buffer.data_ + size - in_small_pages / sizeof(Number), in_small_pages);
    }
    return buffer;
  }

  Number* data() const { return data_; }
  Number& operator[](std::size_t index) const { return data_[index]; }

 private:
  static constexpr std::size_t kAlignment = 64;

  Buffer(void* memory, std::size_t size, std::size_t alignment) : memory_(memory, &std::free) {
    if (memory == nullptr) throw std::bad_alloc();
    std::size_t space = size * sizeof(Number) + alignment;
    data_ = static_cast<Number*>(std::align(alignment, size * sizeof(Number), memory, space));
  }

  std::unique_ptr<void, void (*)(void*)> memory_;
  Number* data_;
};

}  // namespace clumsy_crucible
