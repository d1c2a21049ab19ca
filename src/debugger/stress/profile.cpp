#include "debugger/stress/profile.hpp"

#include <algorithm>
#include <set>

#include "debugger/stress/grids.hpp"

namespace clumsy_crucible {
namespace {

constexpr int kFirstSide = 8;
constexpr int kExampleSide = 13;
constexpr Seconds kQuickLook{3};

bool has_exact(const OutputFormat& format) {
  return std::ranges::any_of(format.readers, &AnswerReader::is_exact);
}

class ProfileLearner {
 public:
  ProfileLearner(const RunSolver& run, const StressOptions& options)
      : run_(run), options_(options) {}

  /// A solver may need a large grid, or exactly the size of its owner's input. On any other it may
  /// crash, or read past the end and print a number that follows the corridors only roughly.
  SolverProfile learn() && {
    const Seconds timeout = options_.short_timeout();
    for (const int side : {kFirstSide, kExampleSide, kLargestSmallSide}) {
      if (try_size({side, side}, timeout) || was_cut_off()) break;
    }
    if (!has_readers() && was_cut_off()) try_size({kSmallestSide, kSmallestSide}, timeout);
    const std::optional<Grid>& own = options_.own_grid;
    const GridSize real = own && has_both_routes(*own) ? size_of(*own) : kRealSize;
    if (!has_exact(profile_.format) && (!has_readers() || real.rows > kLargestSmallSide)) {
      const Seconds time_limit = has_readers() ? std::min(kQuickLook, timeout)
                                 : was_cut_off()
                                     ? timeout
                                     : options_.timeout_for(corridor_grids(real).front());
      if (try_size(real, time_limit)) profile_.sizes = {real, true};
    }
    if (!has_readers()) take_users_pick();
    if (has_readers() && !profile_.sizes.is_fixed) find_smallest_size();
    return std::move(profile_);
  }

 private:
  bool has_readers() const { return !profile_.format.readers.empty(); }
  bool was_cut_off() const { return profile_.runs.back().outcome.is_cut_off(); }

  const Sample& sample(const Grid& grid, Seconds timeout) {
    options_.on_progress("learning how your solver works", -1);
    profile_.runs.push_back({grid, run_(grid, timeout)});
    return profile_.runs.back();
  }

  /// Runs the corridors of one size, and returns whether they show the answer better than before.
  bool try_size(GridSize size, Seconds timeout) {
    std::vector<Sample> samples;
    for (const Grid& grid : corridor_grids(size)) {
      const Outcome& outcome = samples.emplace_back(sample(grid, timeout)).outcome;
      // One that has printed and gone quiet may be waiting at a window.
      const bool is_quiet = outcome.printed_at > Seconds() && outcome.printed_at < outcome.time / 2;
      if (outcome.ending == Ending::kTimedOut && is_quiet) {
        timeout = std::min(timeout, 4 * outcome.printed_at + Seconds(1));
      } else if (outcome.is_cut_off() && samples.size() <= kOnlyPart1) {
        return false;
      }
      if (samples.size() == 2 && whole_numbers_in(outcome) == whole_numbers_in(samples[0].outcome))
        return false;
    }
    OutputFormat format = learn_format(samples, options_.part, options_.pick);
    if (has_readers() ? !has_exact(format) : format.readers.empty()) return false;
    profile_.format = std::move(format);
    profile_.usual = samples[kHeat4].outcome;
    side_ = size.rows;
    return true;
  }

  /// A very faulty solver does not follow a corridor. We trust --pick for it, as long as its output
  /// changes with our grids.
  void take_users_pick() {
    if (!options_.pick) return;
    const Pick pick = Pick::by_user(*options_.pick);
    std::set<std::vector<SolverAnswer>> outputs;
    std::optional<std::string> line;
    for (const Sample& one : profile_.runs) {
      const SolverOutput printed(one, {});
      if (one.outcome.ending != Ending::kFinished || !printed.find(pick)) continue;
      line = printed.find(pick)->quoted();
      outputs.insert(whole_numbers_in(one.outcome));
    }
    if (outputs.size() < 2) return;
    if (!options_.part) throw Refusal{Refusal::Reason::kUnclearPart, {*line}};
    profile_.format.readers.push_back({*options_.part, {pick}, *line});
  }

  /// Whether it answers a corridor of this size. That also shows which picks hold at any size.
  bool works_on(int side) {
    // The two parts differ on this grid, so one cannot pass for the other.
    const bool has_part_2 = profile_.format.readers.back().part == Part::kTwo;
    const Sample& run = sample(corridor_grids({side, side})[has_part_2 ? kOnlyPart2 : kOnlyPart1],
                               options_.short_timeout());
    const SolverOutput printed(run, profile_.format.separators);
    bool works = false;
    for (AnswerReader& reader : profile_.format.readers) {
      const SolverAnswer right = right_answer(run.grid, reader.part);
      std::stable_partition(reader.picks.begin(), reader.picks.end(), [&](Pick pick) {
        return pick.has_label && printed.find(pick) && *printed.find(pick)->value == right;
      });
      const auto answer = profile_.answer_in(run.outcome, printed, reader, right);
      // If it failed on our first size, it may have a size in its source, and then prints anything.
      works = works || (answer && (side_ <= kFirstSide || (*answer && **answer >= *right - 1)));
    }
    return works;
  }

  void find_smallest_size() {
    const int learnt_at = side_;
    if (learnt_at == kSmallestSide || works_on(kSmallestSide)) return;
    int works_at = learnt_at;
    for (int fails_at = kSmallestSide; works_at - fails_at > 1;) {
      const int side = (works_at + fails_at) / 2;
      (works_on(side) ? works_at : fails_at) = side;
    }
    profile_.sizes = {{works_at, works_at}, works_at == kExampleSide && !works_on(works_at + 1)};
  }

  const RunSolver& run_;
  const StressOptions& options_;
  SolverProfile profile_;
  /// That of the corridors that showed the answer.
  int side_ = kFirstSide;
};

}  // namespace

std::optional<SolverAnswer> SolverProfile::answer_in(const Outcome& outcome,
                                                     const SolverOutput& printed,
                                                     const AnswerReader& reader,
                                                     SolverAnswer right) const {
  if (outcome.ending == Ending::kFlooded) return std::nullopt;
  const std::optional<SolverAnswer> answer = reader.read(printed, right);
  const bool is_usual = outcome.ending == usual.ending && outcome.crash == usual.crash;
  const bool is_right = answer && *answer == right;
  // An error message may well have "None" in it.
  if (outcome.ending == Ending::kFinished || is_right || (is_usual && answer && *answer))
    return answer;
  return std::nullopt;
}

SolverProfile learn_profile(const RunSolver& run, const StressOptions& options) {
  return ProfileLearner(run, options).learn();
}

}  // namespace clumsy_crucible
