// A depth-first search over runs. A drawn route has few forks, so it ends quickly. It gives up
// on a solid area of marks.

#include "check/route_tracing.hpp"

#include <algorithm>
#include <utility>

namespace clumsy_crucible {
namespace {

constexpr Crucible kAnyRuns{1, Crucible::kNoLimit};

/// What the marks are taken to mean.
enum class Meaning : std::uint8_t {
  kArrowsIn,   ///< An arrow shows how its cell was entered, as in the puzzle.
  kArrowsOut,  ///< An arrow shows how its cell was left, so the goal has none.
  kCells,
  kCorners,  ///< Only the cells where the route turns are marked.
};

class Tracer {
 public:
  /// Entering a cell again has a cost, which is mostly its heat. It may not pass `most_cost`.
  Tracer(const Marks& marks, const Problem& problem, Meaning meaning, int most_cost)
      : marks_(marks),
        problem_(problem),
        meaning_(meaning),
        most_cost_(most_cost),
        visits_(marks.size()),
        at_(problem.trip.from) {
    marks_left_ = std::count_if(marks.begin(), marks.end(), [](char c) { return c != kNoMark; });
    if (is_marked(problem.trip.to) && mark_at(problem.trip.to) == kNoMark) ++marks_left_;
    if (is_marked(at_)) --marks_left_;
    visits_[problem.grid.index(at_)] = 1;
    work_left_ = 16 * marks_left_ + std::min<std::int64_t>(2'000 * marks_left_, 1'000'000) + 1'000;
  }

  /// The route with the least cost, of those that were tried.
  std::optional<std::vector<Run>> run() {
    std::optional<std::vector<Run>> best;
    do {
      if (cost_ > most_cost_) continue;
      if (marks_left_ > 0 || (at_ != problem_.trip.to && is_marked(problem_.trip.to))) {
        add_forks();
      } else {
        best = runs_;
        most_cost_ = cost_ - 1;
      }
    } while (most_cost_ >= 0 && work_left_ > 0 && take_next_fork());
    return best;
  }

  bool gave_up() const { return work_left_ <= 0; }

 private:
  struct Fork {
    std::size_t runs_before;
    Run run;
  };

  char mark_at(Cell cell) const { return marks_[problem_.grid.index(cell)]; }

  bool is_marked(Cell cell) const {
    return mark_at(cell) != kNoMark ||
           (meaning_ == Meaning::kArrowsOut && cell == problem_.trip.to);
  }

  bool allows(Cell to, Direction direction) const {
    if (meaning_ == Meaning::kCorners) return true;
    if (!is_marked(to) && to != problem_.trip.from) return false;
    if (meaning_ == Meaning::kCells) return true;
    const char mark = mark_at(meaning_ == Meaning::kArrowsIn ? to : moved(to, direction, -1));
    return !is_arrow(mark) || mark == arrow(direction);
  }

  /// The likeliest run goes last: the longest, or between corners the shortest.
  void add_forks() {
    const std::size_t first = forks_.size();
    for (const Direction direction :
         {Direction::kUp, Direction::kLeft, Direction::kDown, Direction::kRight}) {
      if (!runs_.empty() && axis_of(direction) == axis_of(runs_.back().direction)) continue;
      const int most =
          std::min(problem_.crucible.max_run(), room_ahead(problem_.grid, at_, direction));
      for (int length = 1; length <= most; ++length, --work_left_) {
        const Cell to = moved(at_, direction, length);
        if (!allows(to, direction)) break;
        const bool can_stop = meaning_ != Meaning::kCorners || is_marked(to);
        if (can_stop && length >= problem_.crucible.min_run())
          forks_.push_back({runs_.size(), {direction, length}});
      }
    }
    if (meaning_ == Meaning::kCorners) {
      std::stable_sort(forks_.begin() + static_cast<std::ptrdiff_t>(first), forks_.end(),
                       [](Fork a, Fork b) { return a.run.length > b.run.length; });
    }
  }

  bool take_next_fork() {
    if (forks_.empty()) return false;
    const Fork fork = forks_.back();
    forks_.pop_back();
    for (; runs_.size() > fork.runs_before; runs_.pop_back()) {
      at_ = moved(at_, runs_.back().direction, -runs_.back().length);
      count_visits(runs_.back(), -1);
    }
    count_visits(fork.run, 1);
    at_ = moved(at_, fork.run.direction, fork.run.length);
    runs_.push_back(fork.run);
    return true;
  }

  /// Adds (`change` is 1) or takes back (-1) the visits of a run that begins at `at_`.
  void count_visits(Run run, int change) {
    for (int i = meaning_ == Meaning::kCorners ? run.length : 1; i <= run.length;
         ++i, --work_left_) {
      const Cell cell = moved(at_, run.direction, i);
      std::uint16_t& visits = visits_[problem_.grid.index(cell)];
      const bool is_first_visit = visits == (change > 0 ? 0 : 1);
      visits = static_cast<std::uint16_t>(visits + change);
      if (is_first_visit) {
        marks_left_ -= change;
      } else {
        cost_ += change * (1 + 16 * problem_.grid[cell]);
      }
    }
  }

  const Marks& marks_;
  Problem problem_;
  Meaning meaning_;
  int most_cost_;
  std::vector<std::uint16_t> visits_;
  Cell at_;
  std::vector<Run> runs_;
  std::vector<Fork> forks_;
  std::int64_t marks_left_;
  std::int64_t work_left_;
  int cost_ = 0;
};

}  // namespace

std::vector<Reading> trace(const Marks& marks, const Problem& problem) {
  std::vector<Reading> readings;
  bool is_too_tangled = false;
  const auto finds = [&](Meaning meaning, Crucible crucible, bool may_cross) {
    const int highest_cost = may_cross ? 1 << 13 : 0;
    for (int cost = 0; cost <= highest_cost; cost = std::max(2 * cost, 64)) {
      Tracer tracer(marks, {problem.grid, crucible, problem.trip}, meaning, cost);
      if (std::optional runs = tracer.run()) {
        readings.push_back({.route = std::move(*runs),
                            .form = RouteForm::kDrawing,
                            .source = {},
                            .is_evident = true,
                            .crosses_itself = cost > 0});
        return true;
      }
      if (tracer.gave_up()) {
        is_too_tangled = cost <= 256;
        break;
      }
    }
    return false;
  };

  if (std::any_of(marks.begin(), marks.end(), is_arrow) &&
      (finds(Meaning::kArrowsIn, kAnyRuns, false) || finds(Meaning::kArrowsOut, kAnyRuns, false))) {
    return readings;
  }
  const bool has_goal = marks[problem.grid.index(problem.trip.to)] != kNoMark;
  const bool is_legal = has_goal && finds(Meaning::kCells, problem.crucible, true);
  // An illegal order proves nothing if a legal one may have been missed.
  if (is_too_tangled || (is_legal && !readings.back().crosses_itself)) return readings;
  if (!finds(Meaning::kCells, kAnyRuns, !is_legal) && !is_legal && has_goal &&
      !finds(Meaning::kCorners, problem.crucible, false)) {
    finds(Meaning::kCorners, {1, problem.crucible.max_run()}, false);
  }
  return readings;
}

std::vector<Reading> trace(std::span<const Cell> cells, const Problem& problem) {
  Marks marks(problem.grid.digits().size(), kNoMark);
  for (const Cell cell : cells) {
    if (!problem.grid.contains(cell)) return {};
    marks[problem.grid.index(cell)] = '#';
  }
  return trace(marks, problem);
}

}  // namespace clumsy_crucible
