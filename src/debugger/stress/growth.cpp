#include "debugger/stress/growth.hpp"

#include <algorithm>
#include <cmath>

#include "solver/puzzle/generate.hpp"
#include "solver/puzzle/make_grid.hpp"

namespace clumsy_crucible {
namespace {

struct Point {
  int side;
  /// Without the time that the solver needs to start.
  Seconds work;
};

double power_between(Point small, Point large) {
  return std::log(large.work / small.work) / std::log(static_cast<double>(large.side) / small.side);
}

/// Up to this side, only an exponential search takes long. Its time grows fast but unevenly, so
/// here we add one row at a time, and go on until it times out.
constexpr int kLargestTinySide = 13;

int next_side(int side) { return side < kLargestTinySide ? side + 1 : side * 5 / 4; }

Seconds time_to_answer(const Trial& trial) {
  return trial.outcome.ending == Ending::kTimedOut ? trial.outcome.printed_at : trial.outcome.time;
}

Seconds quickest_of(const std::deque<Trial>& trials, Seconds timeout) {
  Seconds quickest = timeout;
  for (const Trial& trial : trials) {
    if (trial.answer) quickest = std::min(quickest, time_to_answer(trial));
  }
  return quickest;
}

/// Runs the top left corners of `whole`, up to the size of the slow grid.
Timing time_corners(const Grid& whole, const Trial& slow, Part part, TrialLog& log, int first_side,
                    Seconds timeout) {
  const Seconds start_up = quickest_of(log.of(part), timeout);
  const Seconds noise = std::max(start_up / 2, Seconds(0.01));

  std::vector<Point> points;
  const Trial* last_run = &slow;
  const auto add = [&](const Trial& trial) {
    points.push_back({side_of(trial.grid), std::max(time_to_answer(trial) - start_up, noise)});
  };
  for (int side = first_side; side < std::min(slow.grid.rows(), slow.grid.cols());
       side = next_side(side)) {
    const Grid corner = make_grid(side, side, [&](Cell cell) { return whole[cell]; });
    const Trial& trial = log.on(corner, part, timeout);
    if (!trial.answer && trial.outcome.ending == Ending::kTimedOut) last_run = &trial;
    if (!trial.answer) break;
    add(trial);
    // That is enough to see how it grows.
    if (side >= kLargestTinySide && points.back().work > std::min(timeout, kUsualTimeout) / 4)
      break;
  }
  if (slow.answer) add(slow);
  if (points.empty()) return {.hang = 10 * start_up < timeout ? last_run : nullptr};

  // The power is measured over the last runs that stand clear of the noise.
  const Point last = points.back();
  const auto first = std::ranges::find_if(
      points, [&](Point one) { return one.work > std::max(3 * noise, last.work / 8); });
  Growth growth{last.side, last.work + start_up};
  if (first != points.end() && points.size() > 1) {
    // Every search takes each cell, so a power far below 2 is only noise.
    const double power = power_between(*std::min(first, points.end() - 2), last);
    if (power > 1.5) growth.power = power;
  }
  const auto work_on = [&](int side) {
    return last.work * std::pow(static_cast<double>(side) / last.side, growth.power.value_or(2));
  };
  growth.on_real_input = start_up + work_on(kRealSize.rows);
  // It hangs if it timed out where the growth so far predicts less than a tenth of the timeout.
  const bool is_jump = !last_run->answer && 10 * work_on(side_of(last_run->grid)) < timeout;
  // On a tiny grid, the run that timed out is evidence too: it would have taken at least that long.
  const Point cut_off{side_of(last_run->grid), timeout};
  if (!last_run->answer && cut_off.side <= kLargestTinySide && cut_off.side > last.side) {
    const Point start = first < points.end() - 1 ? *first : points.front();
    growth.power = std::max(
        {growth.power.value_or(0), power_between(start, cut_off), power_between(last, cut_off)});
    growth.on_real_input = start_up + work_on(kRealSize.rows);
  }
  return {growth, is_jump ? last_run : nullptr};
}

}  // namespace

Timing measure_growth(const Trial& slow, Part part, TrialLog& log, SizeLimits sizes,
                      Seconds timeout) {
  if (sizes.is_fixed) return {.hang = !slow.answer && is_small(slow.grid) ? &slow : nullptr};
  const Grid random = generate({slow.grid.rows(), slow.grid.cols(), Style::kUniform, 1});
  const Timing timing = time_corners(random, slow, part, log, sizes.smallest.rows, timeout);
  // It may be slow by degrees on this kind of grid alone, as on one with many equal routes.
  return timing.hang == &slow
             ? time_corners(slow.grid, slow, part, log, sizes.smallest.rows, timeout)
             : timing;
}

}  // namespace clumsy_crucible
