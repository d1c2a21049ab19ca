// Settles one tile by Bellman-Ford on whole rows. With no queue, it vectorises.
//
// A run from a to b costs prefix[b] - prefix[a], so the best run that reaches b is prefix[b] plus
// the minimum of cost[a] - prefix[a] over the few a at the right distance. For vertical runs that
// is a minimum over nearby rows, and for horizontal runs over shifted copies of one row.
//
// Highway includes this file once for each instruction set. Only its headers are used: linking its
// library adds milliseconds to start-up.

#include "sweep/kernel.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "sweep/kernel.cpp"
#include <hwy/foreach_target.h>
// The order matters.
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace clumsy_crucible::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

/// The bounds of the inner loops.
struct Bounds {
  int min_run;
  int max_run;
  int stride;
};

/// The same for a part on a full-width tile, where the compiler knows them and unrolls.
template <const Crucible& kCrucible>
struct FixedBounds {
  static constexpr int min_run = kCrucible.min_run();
  static constexpr int max_run = kCrucible.max_run();
  static constexpr int stride = kTileSide;
};

template <class Lane, class AnyBounds>
class Kernel {
 public:
  Kernel(const Visit<Lane>& visit, AnyBounds bounds)
      : visit_(visit), bounds_(bounds), rows_(visit.window.rows), cols_(visit.window.cols) {
    from_left_.fill(kOutside);
    from_right_.fill(kOutside);
  }

  VisitResult settle() {
    sum_prefixes();
    for (int row = 0; row < rows_; ++row) {
      if (visit_.changed[row]) relax<Source::kOutside>(row);
    }
    // Settle a band of rows before widening it: work done far ahead of the front gets redone.
    for (int reach = kBand; reach < rows_ + kBand; reach += kBand) {
      const int top = std::max(visit_.first_row - reach, 0);
      const int bottom = std::min(visit_.first_row + reach, rows_ - 1);
      while (pass_down_and_up(top, bottom) && rows_relaxed_ <= visit_.row_budget) {
      }
    }
    return {rows_relaxed_, highest()};
  }

 private:
  using Range = LaneRange<Lane>;
  using Tag = hn::CappedTag<Lane, kChunk>;
  using Vec = hn::Vec<Tag>;

  /// Where the news for a row comes from. A pass down brings none from below, so it skips that
  /// half.
  enum class Source : std::uint8_t { kAbove, kBelow, kOutside };

  static constexpr Tag kTag{};
  static constexpr int kLanes = hn::MaxLanes(kTag);
  static constexpr int kBand = 20;
  static constexpr int kMargin = kLongestSweptRun;
  static constexpr Lane kOutside = Range::kUnreached + Range::kPrefix;

  bool pass_down_and_up(int top, int bottom) {
    const std::int64_t before = rows_relaxed_;
    for (int row = top; row <= bottom; ++row) {
      if (std::exchange(news_above_[kMargin + row], false)) relax<Source::kAbove>(row);
    }
    for (int row = bottom; row >= top; --row) {
      if (std::exchange(news_below_[kMargin + row], false)) relax<Source::kBelow>(row);
    }
    return rows_relaxed_ != before;
  }

  template <Source kSource>
  HWY_INLINE void relax(int row) {
    constexpr bool kIsSeed = kSource == Source::kOutside;
    ++rows_relaxed_;
    if (!relax_vertical_runs<kSource>(row) && !kIsSeed) return;
    visit_.changed[row] = true;
    if (!relax_horizontal_runs(row) && !kIsSeed) return;
    for (int run = bounds_.min_run; run <= bounds_.max_run; ++run) {
      news_above_[kMargin + row + run] = news_below_[kMargin + row - run] = true;
    }
  }

  /// Also readies the row for relax_horizontal_runs. Both return whether a cost fell.
  template <Source kSource>
  HWY_INLINE bool relax_vertical_runs(int row) {
    const int stride = bounds_.stride;
    const int last_row = rows_ - 1;
    Lane* const costs = visit_.costs;
    const Lane* const sums = visit_.prefix_sums;
    Vec fell = hn::Zero(kTag);
    for (int col = 0; col < cols_; col += kLanes) {
      const int horizontal = 2 * row * stride + col;
      const int vertical = horizontal + stride;
      const Vec old = hn::Load(kTag, costs + vertical);
      Vec best = old;
      if constexpr (kSource != Source::kOutside) {
        const auto turning_at = [&](int run) HWY_ATTR {
          // A run that would leave the tile is cut short at its edge. A row with news is at least
          // the minimum from there, so that only repeats a legal run.
          const int other =
              kSource == Source::kAbove ? std::max(row - run, 0) : std::min(row + run, last_row);
          const Vec cost = hn::Load(kTag, costs + 2 * other * stride + col);
          const Vec down = hn::Load(kTag, sums + (2 * other + 1) * stride + col);
          return kSource == Source::kAbove ? hn::Sub(cost, down) : hn::Add(cost, down);
        };
        Vec least = turning_at(bounds_.max_run);
        for (int run = bounds_.max_run - 1; run >= bounds_.min_run; --run) {
          least = hn::Min(least, turning_at(run));
        }
        const Vec down = hn::Load(kTag, sums + vertical);
        best =
            hn::Min(old, kSource == Source::kAbove ? hn::Add(least, down) : hn::Sub(least, down));
        fell = hn::Or(fell, hn::Xor(best, old));
        hn::Store(best, kTag, costs + vertical);
      }
      const Vec across = hn::Load(kTag, sums + horizontal);
      hn::Store(hn::Sub(best, across), kTag, &from_left_[kMargin + col]);
      hn::Store(hn::Add(best, across), kTag, &from_right_[kMargin + col]);
    }
    return any(fell);
  }

  HWY_INLINE bool relax_horizontal_runs(int row) {
    const int stride = bounds_.stride;
    Lane* const costs = visit_.costs + 2 * row * stride;
    const Lane* const sums = visit_.prefix_sums + 2 * row * stride;
    // No run may come out of the padding.
    for (int col = cols_; col < std::min(cols_ + bounds_.max_run, stride); col += kLanes) {
      hn::StoreU(hn::Set(kTag, kOutside), kTag, &from_right_[kMargin + col]);
    }
    Vec fell = hn::Zero(kTag);
    for (int col = 0; col < cols_; col += kLanes) {
      Vec left = hn::LoadU(kTag, &from_left_[kMargin + col - bounds_.min_run]);
      Vec right = hn::LoadU(kTag, &from_right_[kMargin + col + bounds_.min_run]);
      for (int run = bounds_.min_run + 1; run <= bounds_.max_run; ++run) {
        left = hn::Min(left, hn::LoadU(kTag, &from_left_[kMargin + col - run]));
        right = hn::Min(right, hn::LoadU(kTag, &from_right_[kMargin + col + run]));
      }
      const Vec across = hn::Load(kTag, sums + col);
      const Vec old = hn::Load(kTag, costs + col);
      const Vec best = hn::Min(old, hn::Min(hn::Add(left, across), hn::Sub(right, across)));
      fell = hn::Or(fell, hn::Xor(best, old));
      hn::Store(best, kTag, costs + col);
    }
    return any(fell);
  }

  /// Laid out like the costs: for each row the sums across, then the sums down.
  void sum_prefixes() {
    const Grid& grid = visit_.grid;
    const Cell corner = visit_.window.corner;
    const int stride = bounds_.stride;
    // Copies, so that whole vectors can be read.
    alignas(64) std::array<std::uint8_t, kChunk + kTileSide> heats{};
    alignas(64) std::array<Lane, kTileSide> below{};
    alignas(64) std::array<Lane, kChunk + kTileSide> steps{};
    for (int row = 0; row < rows_; ++row) {
      std::copy_n(&grid.digits()[grid.index({corner.row + row, corner.col})], cols_,
                  &heats[kChunk]);
      const auto heat_at = [&](int col) HWY_ATTR {
        return hn::PromoteTo(kTag,
                             hn::LoadU(hn::Rebind<std::uint8_t, Tag>(), &heats[kChunk + col]));
      };
      Lane* const across = visit_.prefix_sums + 2 * row * stride;
      for (int col = 0; col < cols_; col += kLanes) {
        const Vec heat = heat_at(col);
        const Vec down = hn::Add(hn::Load(kTag, &below[col]), heat);
        hn::Store(down, kTag, across + stride + col);
        hn::Store(hn::Add(down, heat), kTag, &below[col]);
        hn::Store(hn::Add(heat_at(col - 1), heat), kTag, &steps[kChunk + col]);
      }
      // Double the steps summed in each lane until it spans a vector, then chain the vectors.
      for (int shift = 1; shift < kLanes; shift *= 2) {
        for (int at = kChunk + (cols_ - 1) / kLanes * kLanes; at >= kChunk; at -= kLanes) {
          hn::Store(hn::Add(hn::Load(kTag, &steps[at]), hn::LoadU(kTag, &steps[at - shift])), kTag,
                    &steps[at]);
        }
      }
      Vec sum = hn::Zero(kTag);
      for (int col = 0; col < cols_; col += kLanes) {
        sum = hn::Add(sum, hn::Load(kTag, &steps[kChunk + col]));
        hn::Store(sum, kTag, across + col);
      }
    }
  }

  Cost highest() const {
    const Vec floor = hn::Set(kTag, Range::kPadding);
    Vec most = floor;
    for (int i = 0; i < 2 * rows_ * bounds_.stride; i += kLanes) {
      const Vec cost = hn::Load(kTag, visit_.costs + i);
      most = hn::Max(most,
                     hn::IfThenElse(hn::Eq(cost, hn::Set(kTag, Range::kUnreached)), floor, cost));
    }
    return hn::GetLane(hn::MaxOfLanes(kTag, most));
  }

  static HWY_INLINE bool any(Vec bits) { return !hn::AllTrue(kTag, hn::Eq(bits, hn::Zero(kTag))); }

  // The row's vertical costs, less and plus the sums across. Margins let runs begin off the tile.
  alignas(64) std::array<Lane, kTileSide + 2 * kMargin> from_left_;
  alignas(64) std::array<Lane, kTileSide + 2 * kMargin> from_right_;
  std::array<bool, kTileSide + 2 * kMargin> news_above_{};
  std::array<bool, kTileSide + 2 * kMargin> news_below_{};
  const Visit<Lane> visit_;
  const AnyBounds bounds_;
  const int rows_;
  const int cols_;
  std::int64_t rows_relaxed_ = 0;
};

template <class Lane>
VisitResult settle(const Visit<Lane>& visit) {
  if constexpr (sizeof(Lane) == 2) {
    const bool is_full = visit.window.stride() == kTileSide;
    if (is_full && visit.crucible == kPart1) return Kernel(visit, FixedBounds<kPart1>{}).settle();
    if (is_full && visit.crucible == kPart2) return Kernel(visit, FixedBounds<kPart2>{}).settle();
  }
  return Kernel(visit,
                Bounds{visit.crucible.min_run(), visit.crucible.max_run(), visit.window.stride()})
      .settle();
}

constexpr Target target(std::string_view name) {
  return {name, settle<std::int16_t>, settle<std::int32_t>};
}

}  // namespace
}  // namespace clumsy_crucible::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace clumsy_crucible {
namespace {

std::vector<Target> find_targets() {
  std::vector<Target> targets;
#if HWY_ARCH_X86
  // Every feature that Highway turns on for a target. The build tells it to do without AES, BMI2,
  // FMA and F16C.
  [[maybe_unused]] const bool sse4 =
      __builtin_cpu_supports("ssse3") && __builtin_cpu_supports("sse4.1") &&
      __builtin_cpu_supports("sse4.2") && __builtin_cpu_supports("popcnt");
  [[maybe_unused]] const bool avx2 =
      sse4 && __builtin_cpu_supports("avx") && __builtin_cpu_supports("avx2");
  [[maybe_unused]] const bool avx512 =
      avx2 && __builtin_cpu_supports("avx512f") && __builtin_cpu_supports("avx512vl") &&
      __builtin_cpu_supports("avx512dq") && __builtin_cpu_supports("avx512bw") &&
      __builtin_cpu_supports("avx512cd");
#endif
#if HWY_TARGETS & HWY_AVX3 & ~HWY_STATIC_TARGET
  if (avx512) targets.push_back(N_AVX3::target("AVX-512"));
#endif
#if HWY_TARGETS & HWY_AVX2 & ~HWY_STATIC_TARGET
  if (avx2) targets.push_back(N_AVX2::target("AVX2"));
#endif
#if HWY_TARGETS & HWY_SSE4 & ~HWY_STATIC_TARGET
  if (sse4) targets.push_back(N_SSE4::target("SSE4"));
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
