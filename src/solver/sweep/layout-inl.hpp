// Puts numbers where a pass needs them: digits into prefix sums, and rows into columns.
//
// There is no include guard, because kernel.cpp includes this once for each instruction set.

HWY_BEFORE_NAMESPACE();
namespace clumsy_crucible::HWY_NAMESPACE {

/// The lanes in 128 bits. A shuffle within such a block is cheap on every target.
inline constexpr int kBlock = std::min(kLanes, 8);
/// Which of two digits in a lane is its low byte.
inline constexpr int kLowByte = std::endian::native == std::endian::little ? 0 : 1;

/// A vector whose blocks are loaded from address_of(lane), address_of(lane + kBlock), and so on.
template <class D, class AddressOf>
HWY_INLINE hn::Vec<D> load_blocks(D tag, const AddressOf& address_of, int lane) {
  if constexpr (hn::MaxLanes(D()) == kBlock) {
    Lane block[kBlock];
    std::memcpy(block, address_of(lane), sizeof block);
    return hn::LoadU(tag, block);
  } else {
    const hn::Half<D> half;
    return Combine(tag, load_blocks(half, address_of, lane + hn::MaxLanes(half)),
                   load_blocks(half, address_of, lane));
  }
}

/// Each lane has kBlock numbers at address_of(lane). Puts number i of each lane in vectors[i].
template <class AddressOf>
HWY_INLINE void load_transposed(const AddressOf& address_of, Vec* vectors) {
  CLUMSY_CRUCIBLE_UNROLL
  for (int i = 0; i < kBlock; ++i) vectors[i] = load_blocks(kTag, address_of, i);
#if HWY_TARGET != HWY_SCALAR
  // Three perfect shuffles transpose 8 by 8 lanes.
  CLUMSY_CRUCIBLE_UNROLL
  for (int shuffle = 0; shuffle < 3; ++shuffle) {
    Vec shuffled[kBlock];
    for (int i = 0; i < kBlock / 2; ++i) {
      shuffled[2 * i] = hn::InterleaveLower(kTag, vectors[i], vectors[i + kBlock / 2]);
      shuffled[2 * i + 1] = hn::InterleaveUpper(kTag, vectors[i], vectors[i + kBlock / 2]);
    }
    for (int i = 0; i < kBlock; ++i) vectors[i] = shuffled[i];
  }
#endif
}

/// Lays the sums out like the lanes: for each row the sums across, then the sums down. A cell
/// counts once on the way in, and once on the way out. The padding gets whatever digits come next.
template <int kVectors>
HWY_NOINLINE void sum_prefixes(const Visit& visit) {
  const int vectors = kVectors != 0 ? kVectors : vectors_for(visit.cols);
  Vec above[kVectors != 0 ? kVectors : kMostVectors];
  Vec within_lane[kVectors != 0 ? kVectors : kMostVectors];
  for (int i = 0; i < vectors; ++i) above[i] = hn::Zero(kTag);
  std::array<std::uint8_t, kLargestTileSide + 2 * kBlock> last_digits{};
  for (int row = 0; row < visit.rows; ++row) {
    Lane* const sums = visit.sums + 2 * row * vectors * kLanes;
    std::span<const std::uint8_t> digits = visit.digits.subspan(row * visit.pitch);
    if (digits.size() < last_digits.size()) {
      std::copy_n(digits.begin(), visit.cols, last_digits.begin());
      digits = last_digits;
    }
    // The rows of a large grid are too far apart for the processor to fetch them ahead by itself.
    for (std::size_t at = 0; at <= 256; at += 64) {
      __builtin_prefetch(&digits[std::min<std::size_t>(12 * visit.pitch + at, digits.size() - 1)]);
    }
    Vec whole_lane = hn::Zero(kTag);
    for (int first = 0; first < vectors; first += 2 * kBlock) {
      Vec pairs[kBlock];
      load_transposed([&](int lane) { return &digits[lane * vectors + first]; }, pairs);
      CLUMSY_CRUCIBLE_UNROLL
      for (int i = 0; i < 2 * kBlock; ++i) {
        if (first + i == vectors) break;
        const Vec heat =
            i % 2 == kLowByte ? hn::And(pairs[i / 2], all(0xFF)) : hn::ShiftRight<8>(pairs[i / 2]);
        const Vec down = hn::Add(above[first + i], heat);
        store(down, sums, vectors + first + i);
        above[first + i] = hn::Add(down, heat);
        within_lane[first + i] = hn::Add(whole_lane, heat);
        whole_lane = hn::Add(within_lane[first + i], heat);
      }
    }
    const Vec before_lane = hn::Sub(running_sums(whole_lane), whole_lane);
    for (int i = 0; i < vectors; ++i) store(hn::Add(before_lane, within_lane[i]), sums, i);
  }
}

/// Transposes one of the two lines of each row, where `from` and `to` are those of the first row.
/// The line `padding` stands for each row past the last.
template <bool kOnlyLowers>
HWY_NOINLINE void transpose(const Rows& rows, const Lane* from, Lane* to, const Lane* padding) {
  const int from_vectors = vectors_for(rows.cols);
  const int to_vectors = vectors_for(rows.count);
  const std::ptrdiff_t from_pitch = 2 * from_vectors * kLanes;
  const std::ptrdiff_t to_pitch = 2 * to_vectors * kLanes;
  for (int i = 0; i < to_vectors; ++i) {
    const Lane* lines[kLanes];
    for (int lane = 0, row = i; lane < kLanes; ++lane, row += to_vectors) {
      lines[lane] = row < rows.count ? from + row * from_pitch : padding;
    }
    for (int first = 0; first < from_vectors * kLanes; first += kBlock) {
      Vec columns[kBlock];
      load_transposed([&](int lane) { return lines[lane] + first; }, columns);
      // The column that a striped line holds at `first`.
      std::ptrdiff_t col = first % kLanes * from_vectors + first / kLanes;
      CLUMSY_CRUCIBLE_UNROLL
      for (int j = 0; j < kBlock; ++j, col += from_vectors) {
        if (col >= rows.cols) break;
        Lane* const line = to + col * to_pitch;
        store(kOnlyLowers ? hn::Min(load(line, i), columns[j]) : columns[j], line, i);
      }
    }
  }
}

}  // namespace clumsy_crucible::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
