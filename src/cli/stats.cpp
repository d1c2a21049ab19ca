#include "cli/stats.hpp"

#include <fmt/format.h>

#include "cli/console.hpp"

namespace clumsy_crucible::cli {
namespace {

std::string line(std::string_view phase, std::chrono::nanoseconds time) {
  const std::chrono::duration<double, std::milli> milliseconds = time;
  return fmt::format("  {:<7}{:10.3f} ms", phase, milliseconds.count());
}

std::string describe(const std::optional<SweepStats>& sweep) {
  if (!sweep) return "off, instruction set none";
  if (sweep->tile_visits == 0) return fmt::format("skipped, as {}", sweep->gave_up);
  const std::string work =
      fmt::format("instruction set {}, 16-bit lanes, threads {}, tile visits {}",
                  sweep->instruction_set, sweep->threads, sweep->tile_visits);
  return sweep->gave_up.empty() ? work : fmt::format("{}; gave up, as {}", work, sweep->gave_up);
}

}  // namespace

void Stats::phase_ended(std::string_view phase) {
  if (!wanted_) return;
  say(line(phase, Clock::now() - phase_began_));
  phase_began_ = Clock::now();
}

void Stats::solved(std::string_view title, const Solution& solution) {
  if (!wanted_) return;
  const bool guided = solution.sweep && solution.sweep->gave_up.empty();
  say(fmt::format("{}\n{}  {}\n{}  {}, states settled {}", title,
                  line("sweep", solution.sweep_time), describe(solution.sweep),
                  line("search", solution.search_time), guided ? "guided" : "plain",
                  solution.states_settled));
  phase_began_ = Clock::now();
}

}  // namespace clumsy_crucible::cli
