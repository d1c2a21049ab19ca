// One pass of Bellman-Ford over the rows of a tile. With no queue, it vectorises.
//
// A run from a to b has the length sum[b] - sum[a]. So the best run between b and the cells before
// it is sum[b] plus the minimum of distance[a] - sum[a], over the few a that are a legal run away.
// For vertical runs that is a minimum over nearby rows. For horizontal runs it is a minimum over
// nearby vectors of the same row.
//
// There is no include guard, because kernel.cpp includes this once for each instruction set.

HWY_BEFORE_NAMESPACE();
namespace clumsy_crucible::HWY_NAMESPACE {

/// The lines of one row of a tile.
struct Row {
  Lane* horizontal() const { return lanes; }
  Lane* vertical() const { return lanes + stride; }
  Lane* across() const { return sums; }
  Lane* down() const { return sums + stride; }
  Row moved_down(int rows) const {
    return {lanes + 2 * rows * stride, sums + 2 * rows * stride, stride};
  }

  Lane* lanes;
  Lane* sums;
  std::ptrdiff_t stride;
};

/// A tile or its transpose, and which of its rows need work.
struct Rows {
  Rows(Crucible its_crucible, int rows, int its_cols, Lane* lanes, Lane* sums)
      : crucible(its_crucible),
        count(rows),
        cols(its_cols),
        top{lanes, sums, vectors_for(cols) * kLanes} {
    for (int i = 0; i < vectors_for(cols); ++i) {
      const Vec col = hn::Add(hn::Mul(hn::Iota(kTag, 0), all(vectors_for(cols))), all(i));
      floor[i] = hn::IfThenElse(hn::Gt(col, all(cols - 1)), all(kUnreached), all(-kUnreached));
    }
  }

  /// Has the next pass follow up some rows that something else has lowered.
  void note_lowered(int first, int last) {
    std::fill(&changed_in[first], &changed_in[last] + 1, latest_pass + 1);
  }

  bool has_just_changed() const {
    return std::count(changed_in.begin(), changed_in.end(), latest_pass) > 0;
  }

  /// kUnreached in the padding, so that no run turns there.
  Vec floor[kMostVectors];
  Crucible crucible;
  int count;
  int cols;
  Row top;
  /// The number of the latest pass. The first is 2, so that none takes 0 for the one before it.
  int latest_pass = 1;
  /// For each row, the last pass in which it changed, or 0.
  std::array<int, kLargestTileSide> changed_in{};
};

/// A pass makes sure of only 16 lengths of vertical run. Longer ones are seldom the best.
constexpr int longest_in_pass(Crucible crucible) {
  return std::min(crucible.max_run(), crucible.min_run() + 15);
}

/// The distance of turning in a row, as the rows past it see it, before their own sums down.
template <Direction kWay>
HWY_INLINE Vec turning_in(Row row, int i) {
  const Vec distance = load(row.horizontal(), i);
  const Vec down = load(row.down(), i);
  return kWay == Direction::kDown ? hn::Sub(distance, down) : hn::Add(distance, down);
}

/// Offers a row the vertical run to a turn that turning_in() gave. Raises `fell` from 0 where that
/// lowers a distance.
template <Direction kWay>
HWY_INLINE void offer_turn(Row row, int i, Vec turn, Vec& fell) {
  const Vec down = load(row.down(), i);
  const Vec offer = kWay == Direction::kDown ? hn::Add(turn, down) : hn::Sub(turn, down);
  const Vec old = load(row.vertical(), i);
  fell = hn::Max(fell, hn::SaturatedSub(old, offer));
  store(hn::Min(old, offer), row.vertical(), i);
}

/// turning_in() for one vector of each row, as a line for window_minima(). Rows are counted in
/// the direction of the pass, and only those from `first` to `last` are on the tile.
template <Direction kWay>
struct Turns {
  HWY_INLINE Vec operator[](int place) const {
    if (place < first || place > last) return all(kOutside);
    return turning_in<kWay>(origin.moved_down(kWay == Direction::kDown ? place : -place), i);
  }
  HWY_INLINE Vec least(int place, int count) const { return least_of(*this, place, count); }

  Row origin;
  int i;
  int first;
  int last;
};

/// A parameter that is not 0 is known to the compiler, which then unrolls the loops over it.
template <int kMinRun, int kMaxRun, int kVectors>
class Pass {
 public:
  Pass(Rows& rows, Direction way)
      : rows_(rows),
        top_(rows.top),
        count_(rows.count),
        number_(++rows.latest_pass),
        is_up_(way == Direction::kUp) {}

  /// Relaxes each stale row: one that is a legal run on from a row that has changed in this pass or
  /// the one before. Returns how many were stale.
  HWY_INLINE int run() {
    // This is not a member, because the compiler would then store it to memory.
    Line line(vectors(), max_run_across());
    int stale_rows = 0;
    int last_stale = -1;
    int next_to_relax = 0;
    for (int place = 0; place < count_; ++place) {
      const int nearest = place - min_run();
      if (nearest >= 0 && rows_.changed_in[index_of(nearest)] >= number_ - 1) {
        last_stale = nearest + longest();
      }
      if (place <= last_stale) {
        ++stale_rows;
        if (place >= next_to_relax) {
          next_to_relax = is_up_ ? relax_vertical_runs<Direction::kUp>(place)
                                 : relax_vertical_runs<Direction::kDown>(place);
        }
      }
      const int index = index_of(place);
      // Nine times in ten a horizontal distance falls too, so it is faster not to look.
      if (rows_.changed_in[index] == number_) relax_horizontal_runs(row_at(index), line);
    }
    return stale_rows;
  }

 private:
  static constexpr bool kIsPart = kMaxRun != 0;
  static constexpr int kLengths = kMaxRun - kMinRun + 1;
  /// How many vectors of a row are worked on together, in registers.
  static constexpr int kGroup = kVectors != 0 ? kVectors : std::min(kChunk / kLanes, 4);

  using Vectors = Vec[kVectors != 0 ? kVectors : kMostVectors];
  using Line = std::conditional_t<kIsPart, ShortReachLine<kMaxRun, kVectors>, LongReachLine>;

  int vectors() const { return kVectors != 0 ? kVectors : static_cast<int>(top_.stride / kLanes); }
  int min_run() const { return kIsPart ? kMinRun : rows_.crucible.min_run(); }
  int max_run() const { return kIsPart ? kMaxRun : rows_.crucible.max_run(); }
  int max_run_across() const { return kIsPart ? kMaxRun : std::min(max_run(), rows_.cols - 1); }
  int longest() const { return kIsPart ? kMaxRun : longest_in_pass(rows_.crucible); }

  /// A place is a row counted in the direction of the pass. This converts between the two.
  int index_of(int place) const { return is_up_ ? count_ - 1 - place : place; }

  HWY_INLINE Row row_at(int index) const {
    return Row{top_.lanes, top_.sums, vectors() * kLanes}.moved_down(index);
  }

  /// Returns the first place that it has not done.
  template <Direction kWay>
  CLUMSY_CRUCIBLE_INLINE int relax_vertical_runs(int place) {
    const int index = index_of(place);
    const Row row = row_at(index);
    if constexpr (kIsPart) {
      if (place >= kMaxRun && place + kMinRun <= count_) {
        relax_together<kWay>(row, index);
        return place + kMinRun;
      }
    }
    update_running_minimum<kWay>(place);
    Vec fell = hn::Zero(kTag);
    for (int i = 0; i < vectors(); ++i) offer_turn<kWay>(row, i, running_[i], fell);
    if (any(fell)) rows_.changed_in[index] = number_;
    return place + 1;
  }

  /// Relaxes kMinRun rows at once, to share their loads. No run can join two of them.
  template <Direction kWay>
  HWY_INLINE void relax_together(Row first, int index) {
    constexpr int kStep = kWay == Direction::kDown ? 1 : -1;
    Vec fell[kMinRun];
    for (Vec& lanes : fell) lanes = hn::Zero(kTag);
    for (int i = 0; i < vectors(); ++i) {
      Vec turns[kMinRun];
      window_minima<kLengths, kMinRun>(Turns<kWay>{first, i, -kMaxRun, kMinRun}, -kMaxRun, turns);
      for (int j = 0; j < kMinRun; ++j) {
        offer_turn<kWay>(first.moved_down(j * kStep), i, turns[j], fell[j]);
      }
    }
    for (int j = 0; j < kMinRun; ++j) {
      if (any(fell[j])) rows_.changed_in[index + j * kStep] = number_;
    }
  }

  /// The least turning_in() for a row near an edge, or for runs that may be long. Each row of a
  /// pass adds one more to the minimum, which starts again when its first row is out of reach.
  template <Direction kWay>
  CLUMSY_CRUCIBLE_INLINE void update_running_minimum(int place) {
    const int needed = std::max(place - longest(), 0);
    if (running_end_ < needed || place - running_first_ > max_run()) {
      running_first_ = running_end_ = needed;
      for (int i = 0; i < vectors(); ++i) running_[i] = all(kOutside);
    }
    for (; running_end_ <= place - min_run(); ++running_end_) {
      const Row other = row_at(index_of(running_end_));
      for (int i = 0; i < vectors(); ++i)
        running_[i] = hn::Min(running_[i], turning_in<kWay>(other, i));
    }
  }

  CLUMSY_CRUCIBLE_INLINE void relax_horizontal_runs(Row row, Line& line) {
    Vectors left;
    for (int i = 0; i < vectors(); ++i)
      line.set(i, hn::Sub(load(row.vertical(), i), load(row.across(), i)));
    line.extend_left();
    minima_across(line, -max_run_across(), left);

    Vectors right;
    for (int i = 0; i < vectors(); ++i)
      line.set(i, hn::Add(load(row.vertical(), i), load(row.across(), i)));
    line.extend_right();
    minima_across(line, min_run(), right);

    for (int i = 0; i < vectors(); ++i) {
      const Vec across = load(row.across(), i);
      const Vec best = hn::Min(hn::Add(left[i], across), hn::Sub(right[i], across));
      store(hn::Min(load(row.horizontal(), i), hn::Max(best, rows_.floor[i])), row.horizontal(), i);
    }
  }

  HWY_INLINE void minima_across(const Line& line, int first, Vectors& least) const {
    if constexpr (kIsPart) {
      for (int next = 0; next < vectors(); next += kGroup) {
        const int group = std::min(next, vectors() - kGroup);
        window_minima<kLengths, kGroup>(line, first + group, &least[group]);
      }
    } else {
      window_minima(line, first, max_run_across() - min_run() + 1, vectors(), least);
    }
  }

  Rows& rows_;
  const Row top_;
  const int count_;
  const int number_;
  const bool is_up_;
  /// The running minimum, and the places that it covers.
  Vectors running_;
  int running_first_ = 0;
  int running_end_ = -1;
};

/// Tries the vertical runs that are too long for a pass. Returns whether a distance fell.
HWY_NOINLINE inline bool relax_long_vertical_runs(Rows& rows) {
  const int last = rows.count - 1;
  const int longest = std::min(rows.crucible.max_run(), last);
  if (longest <= longest_in_pass(rows.crucible)) return false;
  const int lengths = longest - rows.crucible.min_run() + 1;
  const Row bottom = rows.top.moved_down(last);
  Vec above[kLargestTileSide];
  Vec below[kLargestTileSide];
  bool some_fell = false;
  for (int i = 0; i < vectors_for(rows.cols); ++i) {
    window_minima(Turns<Direction::kDown>{rows.top, i, 0, last}, -longest, lengths, last + 1,
                  above);
    window_minima(Turns<Direction::kUp>{bottom, i, 0, last}, -longest, lengths, last + 1, below);
    for (int row = 0; row < rows.count; ++row) {
      Vec fell = hn::Zero(kTag);
      offer_turn<Direction::kDown>(rows.top.moved_down(row), i, above[row], fell);
      offer_turn<Direction::kUp>(rows.top.moved_down(row), i, below[last - row], fell);
      if (!any(fell)) continue;
      rows.note_lowered(row, row);
      some_fell = true;
    }
  }
  return some_fell;
}

}  // namespace clumsy_crucible::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
