// Puts the marked cells of a drawing in order, by a depth-first search. A drawn route has few
// forks, so it ends quickly. The crucible's rules play no part unless the drawing crosses itself:
// an illegal route must not be bent into a legal one.

#include <array>

#include "check/reading.hpp"

namespace clumsy_crucible {
namespace {

/// An arrow shows how its cell was entered, as in the puzzle, or how it was left.
enum class Arrows : std::uint8_t { kIn, kOut, kIgnored };

/// The kinds of route that are looked for.
enum class Course : std::uint8_t {
  kAnyRuns,
  kLegal,
  kNearCorners,  ///< Only its corners are marked, and no run is too long.
  kFarCorners,
  kEndsElsewhere,
  kReverses,
};

struct Sought {
  Course kind;
  bool heeds_arrows;
  bool may_detour;
};

/// From the plainest to the strangest.
constexpr std::array<Sought, 13> kSought{{{Course::kAnyRuns, true, false},
                                          {Course::kEndsElsewhere, true, false},
                                          {Course::kAnyRuns, true, true},
                                          {Course::kAnyRuns, false, true},
                                          {Course::kLegal, true, true},
                                          {Course::kLegal, false, true},
                                          {Course::kNearCorners, true, false},
                                          {Course::kNearCorners, false, false},
                                          {Course::kFarCorners, false, false},
                                          {Course::kEndsElsewhere, true, true},
                                          {Course::kEndsElsewhere, false, true},
                                          {Course::kReverses, true, true},
                                          {Course::kReverses, false, true}}};

/// Each step uses up one mark. A step that does not is a detour.
class Tracer {
 public:
  Tracer(const Marks& marks, const Problem& problem, const Reading& common, Course kind,
         Arrows arrows)
      : marks_(marks), problem_(problem), common_(common), kind_(kind), arrows_(arrows) {
    if (kind == Course::kNearCorners) reach_ = std::max(problem.crucible.max_run(), 2);
    if (kind == Course::kFarCorners) reach_ = Crucible::kNoLimit;
    for (const char mark : marks) unused_.push_back(mark != kNoMark);
    const bool is_out = arrows == Arrows::kOut;
    unused_[grid_.index(trip_.from)] = is_out;
    // Under kOut the goal needs no arrow. If it has one that stays on the grid, the route goes on.
    const std::optional way = way_of(marks[grid_.index(trip_.to)]);
    const bool goes_on = way && grid_.contains(moved(trip_.to, *way));
    if (ends_at_goal_) unused_[grid_.index(trip_.to)] = is_out ? goes_on : trip_.from != trip_.to;
    left_ = std::count(unused_.begin(), unused_.end(), true);
  }

  /// Every route with about as few detours as any.
  std::vector<Reading> run(bool may_detour) {
    std::vector<Reading> found;
    for (int detours = 0; detours <= (may_detour ? 128 : 0); detours = std::max(2 * detours, 1)) {
      work_left_ = 32 * left_ + std::min<std::int64_t>(1'000 * (left_ + 1), 200'000);
      was_cut_ = false;
      search(detours, found);
      if (!found.empty() || gave_up() || !was_cut_) break;
    }
    // Where a drawing crosses itself it hides steps, so a legal route may look the same.
    if (kind_ == Course::kAnyRuns && !found.empty() && found[0].tangle.first > 0) {
      const std::vector legal =
          Tracer(marks_, problem_, common_, Course::kLegal, arrows_).run(true);
      found.insert(found.end(), legal.begin(), legal.end());
    }
    return found;
  }

  bool gave_up() const { return work_left_ <= 0; }

 private:
  struct Visit {
    Cell cell;
    Run run = {};
    bool used_mark = false;
    int detours = 0;
    std::uint8_t tried = 0;
  };

  void search(int most_detours, std::vector<Reading>& found) {
    constexpr std::size_t kMostOrders = 32;
    trail_ = {{trip_.from}};
    while (!trail_.empty() && found.size() < kMostOrders && --work_left_ > 0) {
      Visit& visit = trail_.back();
      const bool may_stop = kind_ != Course::kLegal || visit.run.length == 0 ||
                            visit.run.length >= problem_.crucible.min_run();
      if (visit.detours > most_detours) {
        was_cut_ = true;
      } else if (left_ == 0 && may_stop && (visit.cell == trip_.to || !ends_at_goal_)) {
        found.push_back(reading());
      } else if (visit.tried < kDirections.size()) {
        try_step(kDirections[visit.tried++]);
        continue;
      }
      if (visit.used_mark) set_unused(trail_.end()[arrows_ == Arrows::kOut ? -2 : -1].cell, true);
      trail_.pop_back();
    }
  }

  void set_unused(Cell cell, bool is_unused) {
    unused_[grid_.index(cell)] = is_unused;
    left_ += is_unused ? 1 : -1;
  }

  bool is_unused(Cell cell) const { return unused_[grid_.index(cell)]; }

  /// The next cell that way which the route may stop on.
  std::optional<Cell> next(Cell from, Direction direction) const {
    for (int i = 1; i <= std::min(reach_, room_ahead(grid_, from, direction)); ++i) {
      const Cell to = moved(from, direction, i);
      const bool is_drawn = marks_[grid_.index(to)] != kNoMark || to == trip_.from;
      const bool is_end = ends_at_goal_ ? to == trip_.to : arrows_ == Arrows::kOut && left_ == 1;
      if (is_end || (reach_ == 1 ? is_drawn : is_unused(to))) return to;
    }
    return std::nullopt;
  }

  bool uses_mark(Cell from, Direction direction) const {
    const std::optional to = next(from, direction);
    if (!to || !is_unused(arrows_ == Arrows::kOut ? from : *to)) return false;
    const char mark = marks_[grid_.index(arrows_ == Arrows::kOut ? from : *to)];
    return arrows_ == Arrows::kIgnored || !is_arrow(mark) || mark == arrow(direction);
  }

  /// A detour is for a dead end, or for a crossing whose arrow was drawn over.
  bool needs_detour(Cell cell) const {
    int drawn_ways = 0;
    bool is_dead_end = true;
    for (const Direction way : kDirections) {
      if (next(cell, way)) ++drawn_ways;
      if (uses_mark(cell, way)) is_dead_end = false;
    }
    return is_dead_end || (arrows_ != Arrows::kIgnored && drawn_ways > (trail_.size() > 1 ? 2 : 1));
  }

  void try_step(Direction direction) {
    const Visit from = trail_.back();
    const std::optional to = next(from.cell, direction);
    if (!to) return;
    const bool uses = uses_mark(from.cell, direction);
    const Direction heading = from.run.direction;
    if (trail_.size() > 1) {
      if (reach_ > 1 && axis_of(direction) == axis_of(heading)) return;
      const bool may_reverse = kind_ == Course::kReverses && (uses || from.used_mark);
      if (direction == opposite(heading) && !may_reverse) return;
    }
    if (kind_ == Course::kLegal && offence_of(from.run, direction, problem_.crucible)) return;
    if (!uses && kind_ != Course::kLegal && !needs_detour(from.cell)) return;
    if (uses) set_unused(arrows_ == Arrows::kOut ? from.cell : *to, false);
    const Run run{direction,
                  run_of({from.cell, *to}).length + (direction == heading ? from.run.length : 0)};
    trail_.push_back({*to, run, uses, from.detours + (uses ? 0 : 1)});
  }

  Reading reading() const {
    Reading reading = common_;
    reading.form = Reading::Form::kMarks;
    std::vector<Run>& runs = reading.written.runs;
    for (const Visit& visit : std::span(trail_).subspan(1)) {
      if (!runs.empty() && runs.back().direction == visit.run.direction) runs.pop_back();
      runs.push_back(visit.run);
      reading.tangle.first += visit.used_mark ? 0 : 1;
    }
    if (reading.tangle.first > 0) {
      reading.tangle.second = runs.size();
      reading.notes.push_back(Note::kDrawingCrossesItself);
    }
    const bool points_at_goal =
        arrows_ == Arrows::kOut && is_arrow(marks_[grid_.index(trip_.from)]);
    if (ends_at_goal_ && marks_[grid_.index(trip_.to)] == kNoMark && !points_at_goal &&
        !runs.empty()) {
      reading.notes.push_back(Note::kLastStepAdded);
    }
    return reading;
  }

  const Marks& marks_;
  const Problem& problem_;
  const Reading& common_;
  const Grid& grid_ = problem_.grid;
  Trip trip_ = problem_.trip;
  Course kind_;
  Arrows arrows_;
  bool ends_at_goal_ = kind_ != Course::kEndsElsewhere;
  /// How far apart the marks may be.
  int reach_ = 1;
  std::vector<bool> unused_;
  std::int64_t left_;
  std::vector<Visit> trail_;
  std::int64_t work_left_ = 1;
  bool was_cut_ = false;
};

/// The first arrow that shows neither the way into its cell nor the way out. If a heading is
/// never drawn with its own arrow, the solver just has other names for the directions.
std::optional<Cell> stray_arrow(const Marks& marks, const Problem& problem,
                                const Reading& reading) {
  const std::vector<Direction> moves = follow_written(problem, reading.written).moves;
  std::vector<std::pair<Cell, Direction>> strays;
  std::array<bool, 4> is_drawn_right{};
  Cell at = problem.trip.from;
  for (std::size_t i = 0; i < moves.size(); ++i) {
    at = moved(at, moves[i]);
    const char mark = marks[problem.grid.index(at)];
    const bool shows_way_out = i + 1 < moves.size() && mark == arrow(moves[i + 1]);
    if (mark == arrow(moves[i])) is_drawn_right[ordinal(moves[i])] = true;
    if (is_arrow(mark) && mark != arrow(moves[i]) && !shows_way_out)
      strays.emplace_back(at, moves[i]);
  }
  for (const auto& [cell, move] : strays) {
    if (strays.size() == 1 || is_drawn_right[ordinal(move)]) return cell;
  }
  return std::nullopt;
}

bool is_worth_trying(Sought sought, std::size_t cells, std::size_t arrows, char goal,
                     bool gave_up) {
  if (sought.heeds_arrows && arrows == 0) return false;
  // With an arrow in every cell, enough detours would explain anything.
  if (sought.may_detour && arrows > 0 && arrows + 2 >= cells) return false;
  if (sought.kind == Course::kNearCorners || sought.kind == Course::kFarCorners)
    return goal != kNoMark;
  // The rules narrow a search that was too long. After one, a strange route proves nothing.
  return gave_up ? sought.kind < Course::kEndsElsewhere : sought.kind != Course::kLegal;
}

}  // namespace

Traced trace(const Marks& marks, const Problem& problem, const Reading& common) {
  const std::size_t arrows = std::count_if(marks.begin(), marks.end(), is_arrow);
  const char goal = marks[problem.grid.index(problem.trip.to)];
  std::vector in_or_out{Arrows::kIn, Arrows::kOut};
  if (!is_arrow(goal)) std::swap(in_or_out[0], in_or_out[1]);

  Traced traced;
  bool gave_up = false;
  for (const Sought sought : kSought) {
    const auto [kind, heeds_arrows, may_detour] = sought;
    if (!is_worth_trying(sought, marks.size(), arrows, goal, gave_up)) continue;
    for (const Arrows meaning : heeds_arrows ? in_or_out : std::vector{Arrows::kIgnored}) {
      Tracer tracer(marks, problem, common, kind, meaning);
      std::vector<Reading> found = tracer.run(may_detour);
      gave_up = gave_up || (tracer.gave_up() && may_detour);
      if (found.empty()) continue;
      const auto stray = heeds_arrows ? std::nullopt : stray_arrow(marks, problem, found[0]);
      if (!stray) return {std::move(found), std::nullopt};
      traced.stray_arrow = traced.stray_arrow.value_or(*stray);
    }
  }
  return traced;
}

}  // namespace clumsy_crucible
