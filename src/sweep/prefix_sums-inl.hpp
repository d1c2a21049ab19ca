// Turns a tile's digits into striped prefix sums, at the start of each visit.
//
// There is no include guard, because kernel.cpp includes this once for each instruction set, after
// lines-inl.hpp.

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>

#include "sweep/kernel.hpp"

HWY_BEFORE_NAMESPACE();
namespace clumsy_crucible::HWY_NAMESPACE {

/// A row's digits on their way into stripes. The padding gets whatever digits come next in memory.
class StripedDigits {
 public:
  /// Copies eight digits for each lane at a time, into four vectors.
  HWY_INLINE void gather(const Visit& visit, int row, int vectors) {
    const std::span<const std::uint8_t> digits = visit.digits.subspan(row * visit.pitch);
    const std::uint8_t* from = digits.data();
    std::array<std::uint8_t, kLargestTileSide + 8> last_digits;
    if (std::ssize(digits) < vectors * kLanes + 8) {
      std::memset(last_digits.data(), 0, vectors * kLanes + 8);
      from = static_cast<std::uint8_t*>(std::memcpy(last_digits.data(), from, visit.cols));
    }
    for (int i = 0; i < vectors; i += 8) {
      CLUMSY_CRUCIBLE_UNROLL
      for (int lane = 0; lane < kLanes; ++lane) {
        const int to = (i / 2 + lane % 8 / 2) * kLanes + lane / 8 * 8 + lane % 2 * 4;
        std::memcpy(&pairs_[to], from + lane * vectors + i, 8);
      }
    }
  }

  /// The vectors from `first` to `first + 7`.
  HWY_INLINE void unpack(int first, Vec* heats) const {
    Vec pairs[4];
    for (int i = 0; i < 4; ++i) pairs[i] = load(pairs_.data(), first / 2 + i);
#if HWY_TARGET != HWY_SCALAR
    // Three perfect shuffles transpose eight lanes of four pairs.
    for (int shuffle = 0; shuffle < 3; ++shuffle) {
      const Vec a = pairs[0], b = pairs[1], c = pairs[2], d = pairs[3];
      pairs[0] = hn::InterleaveLower(kTag, a, c);
      pairs[1] = hn::InterleaveUpper(kTag, a, c);
      pairs[2] = hn::InterleaveLower(kTag, b, d);
      pairs[3] = hn::InterleaveUpper(kTag, b, d);
    }
#endif
    constexpr int kFirstByte = std::endian::native == std::endian::little ? 0 : 1;
    for (int i = 0; i < 4; ++i) {
      heats[2 * i + kFirstByte] = hn::And(pairs[i], hn::Set(kTag, 0xFF));
      heats[2 * i + 1 - kFirstByte] = hn::ShiftRight<8>(pairs[i]);
    }
  }

 private:
  alignas(64) std::array<Lane, divided_rounding_up(kMostVectors, 8) * 4 * kLanes> pairs_;
};

/// Lays the sums out like the lanes: for each row the sums across, then the sums down. A cell
/// counts once on the way in, and once on the way out.
template <int kVectors>
HWY_NOINLINE void sum_prefixes(const Visit& visit) {
  const int vectors = kVectors != 0 ? kVectors : padded(visit.cols) / kLanes;
  Vec above[kVectors != 0 ? kVectors : kMostVectors];
  Vec within_lane[kVectors != 0 ? kVectors : kMostVectors];
  for (int i = 0; i < vectors; ++i) above[i] = hn::Zero(kTag);
  // Gather a row ahead, since a vector cannot be loaded straight after its pieces were stored.
  std::array<StripedDigits, 2> digits;
  for (int row = -1; row < visit.rows; ++row) {
    if (row + 1 < visit.rows) digits[(row + 1) & 1].gather(visit, row + 1, vectors);
    if (row < 0) continue;
    Lane* const across = visit.prefix_sums + 2 * row * vectors * kLanes;
    Vec whole_lane = hn::Zero(kTag);
    for (int first = 0; first < vectors; first += 8) {
      Vec heats[8];
      digits[row & 1].unpack(first, heats);
      for (int i = 0; i < 8 && first + i < vectors; ++i) {
        const Vec down = hn::Add(above[first + i], heats[i]);
        store(down, across, vectors + first + i);
        above[first + i] = hn::Add(down, heats[i]);
        within_lane[first + i] = hn::Add(whole_lane, heats[i]);
        whole_lane = hn::Add(within_lane[first + i], heats[i]);
      }
    }
    const Vec before_lane = hn::Sub(running_sums(whole_lane), whole_lane);
    for (int i = 0; i < vectors; ++i) store(hn::Add(before_lane, within_lane[i]), across, i);
  }
}

}  // namespace clumsy_crucible::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
