// Settles one tile by Bellman-Ford on whole rows. With no queue, it vectorises.
//
// A run from a to b has the length sum[b] - sum[a]. So the best run between b and the cells before
// it is sum[b] plus the minimum of distance[a] - sum[a], over the few a that are a legal run away.
// For vertical runs that is a minimum over nearby rows. For horizontal runs it is a minimum over
// nearby vectors of the same row, which is still in registers from its vertical runs.
//
// Highway includes this file once for each instruction set. Only its headers are used: linking its
// library adds milliseconds to start-up.

#include "sweep/kernel.hpp"

#include <algorithm>
#include <array>
#include <type_traits>
#include <utility>
#include <vector>

#include "sweep/stale_rows.hpp"

#ifndef HWY_DISABLED_TARGETS
// The layout needs a vector size that the compiler knows, which rules out SVE and RVV. On x86, keep
// only the targets that find_targets() can choose, with no CPU feature that they do not need.
#define HWY_DISABLED_TARGETS \
  (HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128 | HWY_RVV | HWY_SSSE3 | (HWY_AVX3 - 1))
#define HWY_DISABLE_PCLMUL_AES
#define HWY_DISABLE_BMI2_FMA
#define HWY_DISABLE_F16C
#endif
#if !defined(__x86_64__) && !defined(HWY_COMPILE_ONLY_STATIC)
#define HWY_COMPILE_ONLY_STATIC
#endif

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "sweep/kernel.cpp"
#include <hwy/foreach_target.h>
// The order matters.
#include "sweep/lines-inl.hpp"
#include "sweep/prefix_sums-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace clumsy_crucible::HWY_NAMESPACE {
namespace {

/// Where a row's new distances come from.
enum class Source : std::uint8_t { kAbove, kBelow };

/// The lines of one row of a tile.
struct Row {
  Lane* horizontal() const { return lanes; }
  Lane* vertical() const { return lanes + stride; }
  const Lane* across() const { return sums; }
  const Lane* down() const { return sums + stride; }
  Row moved_down(int rows) const {
    return {lanes + 2 * rows * stride, sums + 2 * rows * stride, stride};
  }

  Lane* lanes;
  const Lane* sums;
  std::ptrdiff_t stride;
};

/// The distance of turning in a row, as the rows past it see it, before their own sums down.
template <Source kSource>
HWY_INLINE Vec turning_in(Row row, int i) {
  const Vec distance = load(row.horizontal(), i);
  const Vec down = load(row.down(), i);
  return kSource == Source::kAbove ? hn::Sub(distance, down) : hn::Add(distance, down);
}

/// The distance from a row of a turn that turning_in() gave.
template <Source kSource>
HWY_INLINE Vec seen_from(Row row, int i, Vec turn) {
  const Vec down = load(row.down(), i);
  return kSource == Source::kAbove ? hn::Add(turn, down) : hn::Sub(turn, down);
}

/// A parameter that is not 0 is known to the compiler, which then unrolls the loops over it.
template <int kMinRun, int kMaxRun, int kVectors>
class Kernel {
 public:
  explicit Kernel(const Visit& visit) : visit_(visit), rows_(visit.rows) {
    for (int row = 0; row < rows_; ++row) {
      if (visit.changed[row]) note_lowered(row);
    }
    for (int i = 0; i < vectors(); ++i) {
      const Vec col = hn::Add(hn::Mul(hn::Iota(kTag, 0), all(vectors())), all(i));
      const auto is_padding = hn::Gt(col, all(visit.cols - 1));
      floor_[i] = hn::IfThenElse(is_padding, all(kUnreached), all(-kUnreached));
    }
  }

  HWY_INLINE Settled settle() {
    sum_prefixes<kVectors>(visit_);
    // This is not a member, because the compiler would then store it to memory.
    Line line(vectors(), max_run_across());
    do {
      // Settle a band of rows before widening it: work done far ahead of the front gets redone.
      // The rows left over go in the first band, because a thin last band costs as much as a full
      // one.
      const int span = std::max(visit_.first_row, rows_ - 1 - visit_.first_row);
      for (int reach = span % kBand; reach <= span; reach += kBand) {
        settle_band(std::max(visit_.first_row - reach, 0),
                    std::min(visit_.first_row + reach, rows_ - 1), line);
      }
    } while (has_time() && longest_in_pass() < std::min(max_run(), rows_ - 1) &&
             relax_long_vertical_runs());
    // The rest of a visit costs as much as four passes.
    return {has_time(), highest(), rows_relaxed_ / rows_ + 4};
  }

 private:
  static constexpr bool kIsPart = kMaxRun != 0;
  static constexpr int kBand = 32;
  static constexpr int kMostPasses = 64;
  /// A pass makes sure of only this many lengths of vertical run. Longer ones are seldom the best.
  static constexpr int kLengthsInPass = 16;
  /// How many vectors are worked on together, in registers.
  static constexpr int kGroup = kVectors != 0 ? kVectors : std::min(kChunk / kLanes, 4);

  using Vectors = Vec[kVectors != 0 ? kVectors : kMostVectors];
  using Line = std::conditional_t<kIsPart, ShortReachLine<kMaxRun, kVectors>, LongReachLine>;

  int vectors() const { return kVectors != 0 ? kVectors : padded(visit_.cols) / kLanes; }
  std::ptrdiff_t stride() const { return vectors() * kLanes; }
  int min_run() const { return kIsPart ? kMinRun : visit_.crucible.min_run(); }
  int max_run() const { return kIsPart ? kMaxRun : visit_.crucible.max_run(); }
  int max_run_across() const { return kIsPart ? kMaxRun : std::min(max_run(), visit_.cols - 1); }
  int longest_in_pass() const {
    return kIsPart ? kMaxRun : std::min(max_run(), min_run() + kLengthsInPass - 1);
  }

  Row row_at(int row) const {
    return {visit_.lanes + 2 * row * stride(), visit_.prefix_sums + 2 * row * stride(), stride()};
  }

  /// Counts a row from the side that runs come from. Doing so twice gives the row back.
  int counted_from(Source source, int row) const {
    return source == Source::kBelow ? rows_ - 1 - row : row;
  }
  /// The rows that a source may lower, counted from that source.
  StaleRows& stale(Source source) { return stale_[static_cast<int>(source)]; }

  /// A row that was not lowered by a pass joins the next one that leads away from the first row.
  void note_lowered(int row) {
    const Source source = row <= visit_.first_row ? Source::kBelow : Source::kAbove;
    stale(source).add(counted_from(source, row), 1);
    was_lowered_[row] = true;
  }

  bool has_time() const { return rows_relaxed_ < kMostPasses * rows_; }

  /// Passes go down and up until no row of the band is stale.
  CLUMSY_CRUCIBLE_INLINE void settle_band(int top, int bottom, Line& line) {
    Source source = Source::kAbove;
    for (int idle_passes = 0; idle_passes < 2 && has_time(); ++idle_passes) {
      const int first = std::min(counted_from(source, top), counted_from(source, bottom));
      const int last = first + bottom - top;
      StaleRows& rows = stale(source);
      running_end_ = -1;
      for (int next = std::max(first, rows.first()); rows.take(next, last); ++next) {
        relax(counted_from(source, next), source, line);
        idle_passes = 0;
        ++rows_relaxed_;
      }
      rows.passed(first, last);
      source = source == Source::kAbove ? Source::kBelow : Source::kAbove;
    }
  }

  CLUMSY_CRUCIBLE_INLINE void relax(int index, Source source, Line& line) {
    Row row = row_at(index);
    // Hiding where the pointers came from keeps each load to one register and a constant.
    asm("" : "+r"(row.lanes), "+r"(row.sums));
    Vectors vertical;
    const bool fell = source == Source::kAbove
                          ? relax_vertical_runs<Source::kAbove>(row, index, vertical)
                          : relax_vertical_runs<Source::kBelow>(row, index, vertical);
    if (!std::exchange(was_lowered_[index], false) && !fell) return;
    // Nine times in ten a horizontal distance falls too, so it is faster not to look.
    relax_horizontal_runs(row, vertical, line);
    visit_.changed[index] = true;
    const int lengths = longest_in_pass() - min_run() + 1;
    stale(Source::kAbove).add(index + min_run(), lengths);
    stale(Source::kBelow).add(counted_from(Source::kBelow, index) + min_run(), lengths);
  }

  /// Leaves the row's distances in `vertical`, and returns whether one fell.
  template <Source kSource>
  CLUMSY_CRUCIBLE_INLINE bool relax_vertical_runs(Row row, int index, Vectors& vertical) {
    const int place = counted_from(kSource, index);
    if (kIsPart && place >= kMaxRun) {
      for (int group = 0; group < vectors(); group += kGroup) {
        CLUMSY_CRUCIBLE_UNROLL
        for (int i = 0; i < kGroup; ++i) vertical[group + i] = best_turn<kSource>(row, group + i);
      }
    } else {
      update_running_minimum<kSource>(place);
      for (int i = 0; i < vectors(); ++i) vertical[i] = running_[i];
    }
    Vec fell = hn::Zero(kTag);
    for (int i = 0; i < vectors(); ++i) {
      const Vec offer = seen_from<kSource>(row, i, vertical[i]);
      vertical[i] = lower(row.vertical(), i, offer, fell);
    }
    return any(fell);
  }

  /// The least turning_in() over the rows that are a legal run from `row`, all inside the tile.
  template <Source kSource>
  HWY_INLINE Vec best_turn(Row row, int i) const {
    constexpr int kStep = kSource == Source::kAbove ? -1 : 1;
    Vec least = turning_in<kSource>(row.moved_down(kMaxRun * kStep), i);
    CLUMSY_CRUCIBLE_UNROLL
    for (int run = kMaxRun - 1; run >= kMinRun; --run) {
      least = hn::Min(least, turning_in<kSource>(row.moved_down(run * kStep), i));
    }
    return least;
  }

  /// Takes the place of best_turn() near an edge, and for runs that may be long. Each row of a pass
  /// adds one more to the minimum, which starts again when its first row is out of reach.
  template <Source kSource>
  CLUMSY_CRUCIBLE_INLINE void update_running_minimum(int place) {
    const int needed = std::max(place - longest_in_pass(), 0);
    if (running_end_ < needed || place - running_first_ > max_run()) {
      running_first_ = running_end_ = needed;
      for (int i = 0; i < vectors(); ++i) running_[i] = all(kOutside);
    }
    for (; running_end_ <= place - min_run(); ++running_end_) {
      const Row other = row_at(counted_from(kSource, running_end_));
      for (int i = 0; i < vectors(); ++i)
        running_[i] = hn::Min(running_[i], turning_in<kSource>(other, i));
    }
  }

  CLUMSY_CRUCIBLE_INLINE void relax_horizontal_runs(Row row, const Vectors& vertical, Line& line) {
    Vectors left;
    for (int i = 0; i < vectors(); ++i) line.set(i, hn::Sub(vertical[i], load(row.across(), i)));
    line.extend_left();
    minima_across(line, -max_run_across(), left);

    Vectors right;
    for (int i = 0; i < vectors(); ++i) line.set(i, hn::Add(vertical[i], load(row.across(), i)));
    line.extend_right();
    minima_across(line, min_run(), right);

    for (int i = 0; i < vectors(); ++i) {
      const Vec across = load(row.across(), i);
      const Vec best = hn::Min(hn::Add(left[i], across), hn::Sub(right[i], across));
      store(hn::Min(load(row.horizontal(), i), hn::Max(best, floor_[i])), row.horizontal(), i);
    }
  }

  HWY_INLINE void minima_across(const Line& line, int first, Vectors& least) const {
    if constexpr (kIsPart) {
      for (int group = 0; group < vectors(); group += kGroup) {
        window_minima<kMaxRun - kMinRun + 1, kGroup>(line, first + group, &least[group]);
      }
    } else {
      window_minima(line, first, max_run_across() - min_run() + 1, vectors(), least);
    }
  }

  /// One vector from each row, as a line for window_minima().
  template <Source kSource>
  struct Column {
    HWY_INLINE Vec operator[](int row) const {
      const bool is_inside = row >= 0 && row < kernel.rows_;
      return is_inside ? turning_in<kSource>(kernel.row_at(row), i) : all(kOutside);
    }
    HWY_INLINE Vec least(int first, int count) const {
      return least_of(*this, first, first + count);
    }

    const Kernel& kernel;
    int i;
  };

  /// Tries every vertical run in the tile once, and returns whether a distance fell.
  CLUMSY_CRUCIBLE_INLINE bool relax_long_vertical_runs() {
    const int longest = std::min(max_run(), rows_ - 1);
    const int lengths = longest - min_run() + 1;
    Vec above[kLargestTileSide];
    Vec below[kLargestTileSide];
    bool some_fell = false;
    for (int i = 0; i < vectors(); ++i) {
      window_minima(Column<Source::kAbove>{*this, i}, -longest, lengths, rows_, above);
      window_minima(Column<Source::kBelow>{*this, i}, min_run(), lengths, rows_, below);
      for (int row = 0; row < rows_; ++row) {
        const Vec best = hn::Min(seen_from<Source::kAbove>(row_at(row), i, above[row]),
                                 seen_from<Source::kBelow>(row_at(row), i, below[row]));
        Vec fell = hn::Zero(kTag);
        lower(row_at(row).vertical(), i, best, fell);
        if (!any(fell)) continue;
        note_lowered(row);
        some_fell = true;
      }
    }
    return some_fell;
  }

  HWY_INLINE Lane highest() const {
    // Adding this wraps kUnreached round to the lowest lane, and nothing else.
    constexpr int kWrap = 0x8000 - kUnreached;
    Vec most = all(kWrap - kUnreached);
    for (int row = 0; row < rows_; ++row) {
      if (!visit_.changed[row]) continue;
      for (int i = 0; i < 2 * vectors(); ++i) {
        most = hn::Max(most, hn::Add(load(row_at(row).lanes, i), all(kWrap)));
      }
    }
    return static_cast<Lane>(hn::GetLane(hn::MaxOfLanes(kTag, most)) - kWrap);
  }

  const Visit visit_;
  const int rows_;
  std::array<StaleRows, 2> stale_;
  std::array<bool, kLargestTileSide> was_lowered_{};
  /// kUnreached in the padding, so that no run turns there.
  Vectors floor_;
  /// The running minimum, and the rows that it covers, counted from the pass's source.
  Vectors running_;
  int running_first_ = 0;
  int running_end_ = -1;
  int rows_relaxed_ = 0;
};

template <int kMinRun, int kMaxRun, int kVectors>
HWY_NOINLINE Settled settle_with(const Visit& visit) {
  return Kernel<kMinRun, kMaxRun, kVectors>(visit).settle();
}

/// The puzzle's crucibles get their own kernels. Where vectors are wide enough for a row to fit in
/// registers, there is one for a whole tile, and one for a real input.
template <const Crucible& kCrucible>
Settled settle_part(const Visit& visit) {
  constexpr int kMinRun = kCrucible.min_run();
  constexpr int kMaxRun = kCrucible.max_run();
  if constexpr (kLanes >= 16) {
    constexpr int kReal = padded(141);
    const int stride = padded(visit.cols);
    if (stride == kReal) return settle_with<kMinRun, kMaxRun, kReal / kLanes>(visit);
    if (stride == kLargestTileSide) return settle_with<kMinRun, kMaxRun, kMostVectors>(visit);
  }
  return settle_with<kMinRun, kMaxRun, 0>(visit);
}

Settled settle(const Visit& visit) {
  if constexpr (kLanes > 1) {
    if (visit.crucible == kPart1) return settle_part<kPart1>(visit);
    if (visit.crucible == kPart2) return settle_part<kPart2>(visit);
  }
  return settle_with<0, 0, 0>(visit);
}

constexpr Target target(std::string_view name) { return {name, kLanes, settle}; }

}  // namespace
}  // namespace clumsy_crucible::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
#if HWY_ARCH_X86
#include "platform/cpu.hpp"
#endif

namespace clumsy_crucible {
namespace {

std::vector<Target> find_targets() {
  std::vector<Target> targets;
#if HWY_TARGETS & HWY_AVX3 & ~HWY_STATIC_TARGET
  if (cpu_has_avx512()) targets.push_back(N_AVX3::target("AVX-512"));
#endif
#if HWY_TARGETS & HWY_AVX2 & ~HWY_STATIC_TARGET
  if (cpu_has_avx2()) targets.push_back(N_AVX2::target("AVX2"));
#endif
#if HWY_TARGETS & HWY_SSE4 & ~HWY_STATIC_TARGET
  if (cpu_has_sse4()) targets.push_back(N_SSE4::target("SSE4"));
#endif
  // What the compiler may assume of every CPU: NEON on 64-bit Arm.
  targets.push_back(HWY_STATIC_DISPATCH(target)(hwy::TargetName(HWY_STATIC_TARGET)));
  return targets;
}

}  // namespace

std::span<const Target> supported_targets() {
  static const std::vector<Target> targets = find_targets();
  return targets;
}

}  // namespace clumsy_crucible
#endif
