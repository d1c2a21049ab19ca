// What the kernel does to one striped line of vectors: see tiling.hpp for the order of its cells.
//
// There is no include guard, because kernel.cpp includes this once for each instruction set.

#include <hwy/highway.h>

// Unrolling and inlining keep a row in registers, but with sanitizers they take minutes to compile.
// They change only the speed: every build has the same kernels.
#ifdef NDEBUG
#define CLUMSY_CRUCIBLE_UNROLL _Pragma("GCC unroll 32")
#define CLUMSY_CRUCIBLE_INLINE HWY_INLINE
#else
#define CLUMSY_CRUCIBLE_UNROLL
#define CLUMSY_CRUCIBLE_INLINE HWY_NOINLINE
#endif

HWY_BEFORE_NAMESPACE();
namespace clumsy_crucible::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

static_assert(!HWY_HAVE_SCALABLE, "the layout needs a vector size that the compiler knows");
using Tag = hn::ScalableTag<Lane>;
/// Keep these in C arrays: on Arm, std::array cannot construct them.
using Vec = hn::Vec<Tag>;
inline constexpr Tag kTag{};
inline constexpr int kLanes = hn::MaxLanes(kTag);
inline constexpr int kMostVectors = kLargestTileSide / kLanes;

constexpr int vectors_for(int cols) { return stride_for(cols, kLanes) / kLanes; }

/// Stands for a cell off the tile. It is at least kUnreached when a prefix sum is taken from it.
inline constexpr Lane kOutside = kUnreached + kLargestSum;

HWY_INLINE Vec load(const Lane* line, int vector) { return hn::Load(kTag, line + vector * kLanes); }
HWY_INLINE void store(Vec lanes, Lane* line, int vector) {
  hn::Store(lanes, kTag, line + vector * kLanes);
}

HWY_INLINE Vec all(int lane) { return hn::Set(kTag, static_cast<Lane>(lane)); }
HWY_INLINE bool any(Vec lanes) { return !hn::AllTrue(kTag, hn::Eq(lanes, hn::Zero(kTag))); }

/// The minimum of `count` vectors from line[first] on. There must be at least one.
template <class Line>
HWY_INLINE Vec least_of(const Line& line, int first, int count) {
  Vec least = line[first];
  for (int i = 1; i < count; ++i) least = hn::Min(least, line[first + i]);
  return least;
}

/// One vector of the lanes of `low` and then `high`, from lane kFrom on.
template <int kFrom, class V>
HWY_INLINE V lanes_from(V low, V high) {
  constexpr int kInBlock = kFrom % 8;  // Most shuffles stay within 128 bits.
  if constexpr (kFrom == 0 || kFrom == kLanes) {
    return kFrom == 0 ? low : high;
  } else if constexpr (kInBlock != 0) {
    return CombineShiftRightBytes<2 * kInBlock>(kTag, lanes_from<kFrom - kInBlock + 8>(low, high),
                                                lanes_from<kFrom - kInBlock>(low, high));
  } else {
#if HWY_ARCH_X86 && HWY_TARGET <= HWY_AVX3
    return V{_mm512_alignr_epi32(high.raw, low.raw, kFrom / 2)};
#else
    return ConcatLowerUpper(kTag, high, low);
#endif
  }
}

/// Each lane plus all those before it.
template <int kSummed = 1>
HWY_INLINE Vec running_sums(Vec sums) {
  if constexpr (kSummed == kLanes) {
    return sums;
  } else {
    return running_sums<2 * kSummed>(
        hn::Add(sums, lanes_from<kLanes - kSummed>(hn::Zero(kTag), sums)));
  }
}

// Two classes hold a line and let the kernel look past its ends. In both, line[i] has the cells
// that are i columns right of those in the first vector, for i from -reach to vectors + reach - 1.

/// For short runs. With kVectors known, the compiler keeps all of it in registers.
template <int kReach, int kVectors>
class ShortReachLine {
 public:
  ShortReachLine(int vectors, int /*reach*/) : vectors_(vectors) {}

  HWY_INLINE void set(int i, Vec lanes) { at(i) = lanes; }

  /// Call one of these after the last set().
  HWY_INLINE void extend_left() {
    for (int i = -1; i >= -kReach; --i) {
      at(i) = lanes_from<kLanes - 1>(all(kOutside), at(i + vectors()));
    }
  }
  HWY_INLINE void extend_right() {
    for (int i = 0; i < kReach; ++i) {
      at(vectors() + i) = lanes_from<1>(at(i), all(kOutside));
    }
  }

  HWY_INLINE Vec operator[](int i) const { return line_[kReach + i]; }

  HWY_INLINE Vec least(int first, int count) const { return least_of(*this, first, count); }

 private:
  int vectors() const { return kVectors != 0 ? kVectors : vectors_; }
  HWY_INLINE Vec& at(int i) { return line_[kReach + i]; }

  Vec line_[(kVectors != 0 ? kVectors : kMostVectors) + 2 * kReach];
  int vectors_;
};

/// For runs of any length. Each vector is stored between two of kOutside, so a load from a nearby
/// address shifts it by any number of lanes.
class LongReachLine {
 public:
  LongReachLine(int vectors, int reach) : vectors_(vectors) {
    for (int slot = 0; slot <= vectors + 1; ++slot) {
      store(all(kOutside), lanes_.data(), 2 * slot);
    }
    const int most_shift = divided_rounding_up(reach, vectors) + 1;
    for (int shift = -most_shift; shift <= most_shift; ++shift) {
      for (int vector = 0; vector < vectors; ++vector) {
        places_[kMiddle + shift * vectors + vector] = {
            static_cast<std::int16_t>(start_of(vector) + shift), static_cast<std::int16_t>(shift)};
      }
    }
  }

  HWY_INLINE void set(int i, Vec lanes) { hn::Store(lanes, kTag, &lanes_[start_of(i)]); }

  /// Call one of these after the last set(). They add a vector with the least of each lane.
  HWY_INLINE void extend_left() { set(vectors_, least_of(*this, 0, vectors_)); }
  HWY_INLINE void extend_right() { extend_left(); }

  HWY_INLINE Vec operator[](int i) const { return hn::LoadU(kTag, &lanes_[place(i).address]); }

  /// A lane holds consecutive cells, so a long range is mostly whole lanes.
  HWY_INLINE Vec least(int first, int count) const {
    const int end = first + count;
    if (count < 2 * vectors_) return least_of(*this, first, count);
    const int first_shift = place(first).shift + 1;
    const int end_shift = place(end - 1).shift;
    Vec least = hn::Min(least_of(*this, first, first_shift * vectors_ - first),
                        least_of(*this, end_shift * vectors_, end - end_shift * vectors_));
    for (int shift = first_shift; shift < end_shift; ++shift) {
      least = hn::Min(least, hn::LoadU(kTag, &lanes_[start_of(vectors_) + shift]));
    }
    return least;
  }

 private:
  struct Place {
    std::int16_t address;
    std::int16_t shift;
  };

  static constexpr int kMiddle = kLargestTileSide + 2 * kMostVectors;

  static constexpr int start_of(int vector) { return (2 * vector + 1) * kLanes; }
  Place place(int i) const { return places_[kMiddle + i]; }

  alignas(64) std::array<Lane, (2 * kMostVectors + 3) * kLanes> lanes_;
  std::array<Place, 2 * kMiddle> places_;
  int vectors_;
};

/// Sets least[i] to the minimum of the `width` vectors from line[first + i] on, for each i below
/// `count`, which is at most `width`. All of these windows overlap, so each needs only a head
/// before the common part and a tail after it. This is van Herk's algorithm.
template <class Line>
CLUMSY_CRUCIBLE_INLINE void overlapping_minima(const Line& line, int first, int width, int count,
                                               Vec* least) {
  Vec head = least[count - 1] = line.least(first + count - 1, width - count + 1);
  if (count == 1) return;
  for (int i = count - 2; i >= 0; --i) least[i] = head = hn::Min(head, line[first + i]);
  Vec tail = line[first + width];
  least[1] = hn::Min(least[1], tail);
  for (int i = 2; i < count; ++i) {
    tail = hn::Min(tail, line[first + width + i - 1]);
    least[i] = hn::Min(least[i], tail);
  }
}

/// The same for any `count`, in under three minima for each window, whatever the width.
template <class Line>
CLUMSY_CRUCIBLE_INLINE void window_minima(const Line& line, int first, int width, int count,
                                          Vec* least) {
  for (int done = 0; done < count; done += width) {
    overlapping_minima(line, first + done, width, std::min(width, count - done), least + done);
  }
}

/// The same with no loop left for the compiler to unroll.
template <int kWidth, int kCount, class Line>
CLUMSY_CRUCIBLE_INLINE void window_minima(const Line& line, int first, Vec* least) {
  overlapping_minima(line, first, kWidth, std::min(kWidth, kCount), least);
  if constexpr (kCount > kWidth) {
    window_minima<kWidth, kCount - kWidth>(line, first + kWidth, least + kWidth);
  }
}

}  // namespace clumsy_crucible::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
