// Settles one tile: passes along its rows and its columns, until no distance falls.
//
// A pass along the rows follows a route all the way up or down, but only a few runs sideways. So
// the tile is first transposed for one pass, which follows the routes that go sideways. In the
// goal's tile, a pass along the rows comes before that, to follow those that end up or down.
//
// Highway includes this file once for each instruction set. Only its headers are used: linking its
// library adds milliseconds to start-up.

#include "solver/sweep/kernel.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>
#include <type_traits>
#include <vector>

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
#define HWY_TARGET_INCLUDE "solver/sweep/kernel.cpp"
#include <hwy/foreach_target.h>
// The order matters: each uses those before it.
// clang-format off
#include "solver/sweep/lines-inl.hpp"
#include "solver/sweep/pass-inl.hpp"
#include "solver/sweep/layout-inl.hpp"
// clang-format on

HWY_BEFORE_NAMESPACE();
namespace clumsy_crucible::HWY_NAMESPACE {
namespace {

/// Calls `work` with the number of vectors in a row, as a constant. Only the widths of a real input
/// and of a whole tile get their own code, and only where a row fits in registers. Others get 0.
template <class Work>
auto with_width(int cols, Work work) {
  if constexpr (kLanes >= 16) {
    constexpr int kReal = vectors_for(141);
    if (vectors_for(cols) == kReal) return work(std::integral_constant<int, kReal>());
    if (vectors_for(cols) == kMostVectors) return work(std::integral_constant<int, kMostVectors>());
  }
  return work(std::integral_constant<int, 0>());
}

template <int kMinRun, int kMaxRun, int kVectors>
HWY_NOINLINE int pass_with(Rows& rows, Direction way) {
  return Pass<kMinRun, kMaxRun, kVectors>(rows, way).run();
}

/// The puzzle's crucibles get their own code. Returns how many rows were relaxed.
int pass(Rows& rows, Direction way) {
  return with_width(rows.cols, [&](auto width) {
    if constexpr (kLanes > 1) {
      if (rows.crucible == kPart1) return pass_with<1, 3, width()>(rows, way);
      if (rows.crucible == kPart2) return pass_with<4, 10, width()>(rows, way);
    }
    return pass_with<0, 0, 0>(rows, way);
  });
}

void fill_sums(const Visit& visit) {
  with_width(visit.cols, [&](auto width) { sum_prefixes<width()>(visit); });
}

Direction away_from(int row, const Rows& rows) {
  return 2 * row < rows.count ? Direction::kDown : Direction::kUp;
}

/// One pass along the columns of a tile. It only saves work, since every row is relaxed afterwards.
/// The columns' lanes overwrite the rows' sums: fresh memory costs more than summing again.
void pass_along_columns(const Visit& visit, Rows& rows, bool follows_a_pass) {
  Rows columns(visit.crucible, visit.cols, visit.rows, visit.sums, visit.column_sums);
  const Row last = rows.top.moved_down(visit.rows - 1);
  transpose<false>(rows, rows.top.across(), columns.top.down(), last.across());
  transpose<false>(rows, rows.top.down(), columns.top.across(), last.down());

  // After a pass, one distance of each cell is enough: the next pass finds the other from it.
  alignas(64) std::array<Lane, kLargestTileSide> unreached;
  unreached.fill(kUnreached);
  if (follows_a_pass) {
    std::memset(visit.sums, kUnreached & 0xFF, 2 * visit.cols * columns.top.stride * sizeof(Lane));
  } else {
    transpose<false>(rows, rows.top.vertical(), columns.top.horizontal(), unreached.data());
  }
  transpose<false>(rows, rows.top.horizontal(), columns.top.vertical(), unreached.data());
  columns.note_lowered(0, columns.count - 1);
  pass(columns, away_from(visit.goal.col, columns));
  transpose<true>(columns, columns.top.horizontal(), rows.top.vertical(), unreached.data());
  rows.note_lowered(0, rows.count - 1);
  fill_sums(visit);
}

/// The highest vertical lane in the changed rows, other than the unreached ones.
Lane highest_lane(const Rows& rows) {
  // Adding this wraps kUnreached round to the lowest lane, and nothing else.
  constexpr int kWrap = 0x8000 - kUnreached;
  Vec most = all(kWrap - kUnreached);
  for (int row = 0; row < rows.count; ++row) {
    if (rows.changed_in[row] == 0) continue;
    const Lane* const line = rows.top.moved_down(row).vertical();
    for (int i = 0; i < vectors_for(rows.cols); ++i) {
      most = hn::Max(most, hn::Add(load(line, i), all(kWrap)));
    }
  }
  return static_cast<Lane>(hn::GetLane(hn::MaxOfLanes(kTag, most)) - kWrap);
}

Settled settle(const Visit& visit) {
  constexpr int kMostPasses = 64;
  // The rest of a visit costs as much as this many passes.
  constexpr int kOverhead = 4;
  fill_sums(visit);
  Rows rows(visit.crucible, visit.rows, visit.cols, visit.lanes, visit.sums);
  for (int row = 0; row < visit.rows; ++row) {
    if (visit.changed[row]) rows.note_lowered(row, row);
  }

  Direction way = away_from(visit.goal.row, rows);
  int relaxed = 0;
  // Later visits change too little to repay the transposes.
  if (visit.is_first) {
    const bool has_goal = Window{{}, visit.rows, visit.cols}.contains(visit.goal);
    relaxed = visit.rows + (has_goal ? pass(rows, way) : 0);
    pass_along_columns(visit, rows, has_goal);
  }
  bool is_finished = false;
  for (; !is_finished && relaxed < kMostPasses * visit.rows; way = opposite(way)) {
    relaxed += pass(rows, way);
    is_finished = !rows.has_just_changed() && !relax_long_vertical_runs(rows);
  }

  for (int row = 0; row < visit.rows; ++row) visit.changed[row] = rows.changed_in[row] != 0;
  return {is_finished, highest_lane(rows), relaxed / visit.rows + kOverhead};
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
