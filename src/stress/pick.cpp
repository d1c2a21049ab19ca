#include "stress/pick.hpp"

#include <algorithm>
#include <functional>
#include <set>
#include <tuple>

#include "diagnose/answer.hpp"
#include "puzzle/make_grid.hpp"

namespace clumsy_crucible {
namespace {

using Samples = std::span<const Sample>;

/// The places in corridor_grids().
enum Corridors : std::uint8_t { kHeat1, kHeat2, kHeat4, kOnlyPart1, kOnlyPart2 };

/// Whether a cell is on a staircase from corner to corner with runs of up to `run`, or on its
/// mirror image, which is there for a solver that starts in only one direction.
bool is_on_stairs(Cell cell, GridSize size, int run) {
  const int rows = size.rows - 1;
  const int cols = size.cols - 1;
  const int steps = std::min({(std::max(rows, cols) + run - 1) / run, rows, cols});
  for (int step = 0; step < steps; ++step) {
    const Cell from{rows * step / steps, cols * step / steps};
    const Cell to{rows * (step + 1) / steps, cols * (step + 1) / steps};
    const int inset =
        std::min({cell.row - from.row, to.row - cell.row, cell.col - from.col, to.col - cell.col});
    if (inset == 0) return true;
  }
  return false;
}

/// How a number responds to the corridors.
struct Response {
  /// It rises with their heat, and by less than a row of digits would.
  bool follows = false;
  bool is_steady = false;
  bool is_exact = false;
  /// Nothing if either corridor will do for it, as for a solver that ignores a limit.
  std::optional<Part> part = std::nullopt;
};

Response response_of(const Pick& pick, Samples corridors) {
  if (corridors.size() <= kOnlyPart2) return {};
  const auto on = [&](Corridors which) { return corridors[which].value_of(pick); };
  if (!on(kHeat1) || !on(kHeat2) || !on(kHeat4)) return {};
  const Grid& grid = corridors.front().grid;
  const HeatLoss rise = *on(kHeat2) - *on(kHeat1);
  const HeatLoss next_rise = *on(kHeat4) - *on(kHeat2);
  const HeatLoss cells = std::ssize(grid.digits());
  if (rise < 1 || rise > cells || next_rise < 2 || next_rise > 2 * cells) return {};
  if (on(kHeat4) == 4) return {};  // It is only a digit of the corridor.
  const bool is_steady = next_rise == 2 * rise;
  Response response{true, is_steady, is_steady && rise == grid.rows() + grid.cols() - 3};
  // With its own corridor closed, a solver may crash, and then any number may be in this place.
  if (on(kOnlyPart1) == on(kOnlyPart2)) return response;
  const bool needs_first =
      on(kOnlyPart1) == on(kHeat1) ||
      (on(kOnlyPart2) != on(kHeat1) && is_higher(on(kOnlyPart2), on(kOnlyPart1)));
  response.part = needs_first ? Part::kOne : Part::kTwo;
  return response;
}

struct Follower : Response {
  Pick pick;
  Number number;

  bool is_named() const { return number.prominence == Prominence::kNamed; }
  auto lateness() const { return std::tuple(pick.series.stream, number.place); }
  auto plainness() const { return std::tuple(number.prominence, lateness()); }
};

std::vector<Follower> followers_in(Samples corridors, const std::optional<Pick>& chosen) {
  std::vector<Follower> followers;
  const Printed& first = corridors.front().printed;
  for (const Pick& pick : chosen ? std::vector{*chosen} : first.picks()) {
    const Response response = response_of(pick, corridors);
    // Candidates are all for one part, and they all move, which the example's answer does not.
    const auto is_fixed_at = [&](int position) {
      const SolverAnswer value = corridors[kHeat1].value_of({position, pick.series});
      return value && !is_round(*value) &&
             value == corridors[kHeat4].value_of({position, pick.series});
    };
    if (!response.follows) continue;
    const bool is_least = pick.position == Pick::kLeast;
    if (is_least && (!response.part || is_fixed_at(1) || is_fixed_at(-1))) continue;
    followers.push_back({response, pick, *first.find(pick)});
  }
  return followers;
}

/// Keeps those that pass the test, unless none does.
template <class Item>
void prefer(std::vector<Item>& items, const auto& test) {
  if (std::ranges::any_of(items, test)) std::erase_if(items, std::not_fn(test));
}

TwoAnswers two_answers(Part part, const Printed& printed, const Pick& one, const Pick& another) {
  const auto choice = [&](const Pick& pick) {
    const OutputStream stream = pick.series.stream;
    return TwoAnswers::Choice{stream, *printed.find(pick),
                              static_cast<int>(printed.on(stream).size())};
  };
  return {part, {choice(one), choice(another)}};
}

}  // namespace

std::array<Grid, 5> corridor_grids(GridSize size) {
  const auto with_heat = [&](int of_part_1, int of_part_2) {
    return make_grid(size.rows, size.cols, [&](Cell cell) {
      // The ends never change, because a faulty solver may pay for either, both or neither.
      if (cell == Cell{0, 0} || cell == Cell{size.rows - 1, size.cols - 1}) return 1;
      return std::min(is_on_stairs(cell, size, 1) ? of_part_1 : 9,
                      is_on_stairs(cell, size, 9) ? of_part_2 : 9);
    });
  };
  return {with_heat(1, 1), with_heat(2, 2), with_heat(4, 4), with_heat(1, 9), with_heat(9, 1)};
}

std::optional<AnswerReader> AnswerReader::by_experiment(Part part, Samples corridors,
                                                        const std::optional<Pick>& chosen) {
  std::vector<Follower> followers = followers_in(corridors, chosen);
  const auto is_misnamed_as = [&](Part name) {
    return std::ranges::any_of(followers, [&](const Follower& one) {
      return one.is_exact && one.number.part == name && one.part == other(name);
    });
  };
  // A solver that gives each answer under the other's name has its parts the wrong way round.
  const Part wanted = is_misnamed_as(part) && is_misnamed_as(other(part)) ? other(part) : part;
  const std::vector<Follower> all = followers;
  std::erase_if(followers, [&](const Follower& one) {
    return one.part ? one.part != wanted : one.number.part == other(part) && !chosen;
  });
  if (followers.empty()) return std::nullopt;
  const Follower plainest = std::ranges::max(followers, {}, &Follower::plainness);

  prefer(followers,
         [](const Follower& one) { return one.is_exact || (one.is_steady && one.is_named()); });
  prefer(followers, [&](const Follower& one) { return one.part || one.number.part == part; });
  // What comes before a named result is only the working.
  if (const Follower last = std::ranges::max(followers, {}, &Follower::lateness);
      last.is_named() && last.is_steady) {
    prefer(followers, [](const Follower& one) { return one.is_named(); });
  }
  std::ranges::stable_sort(followers, std::greater(), &Follower::plainness);

  const Follower& best = followers.front();
  AnswerReader reader(part);
  for (const Follower& one : followers) reader.picks_.push_back(one.pick);
  const auto earlier = std::ranges::find_if(all, [&](const Follower& one) {
    return one.part == other(wanted) && one.pick.position > 0 && one.lateness() < best.lateness();
  });
  if (earlier != all.end()) reader.earlier_answer_ = earlier->pick;
  for (const Sample& sample : corridors) reader.learn_from(sample);
  // Two that are both wrong, and neither offered more plainly than the other. To stand apart is too
  // little for a number that follows only roughly, as a count of states may do that too.
  const Prominence prominence = best.number.prominence;
  const bool is_weak = !best.is_exact && prominence < Prominence::kBare;
  for (const Follower& one : followers) {
    if (reader.is_settled_ && (is_weak || one.number.prominence == prominence) &&
        one.number.label != best.number.label && one.number.value != best.number.value) {
      throw two_answers(part, corridors.front().printed, one.pick, best.pick);
    }
  }
  // A wrong number among others may be only the working, for a result that follows less well.
  if (reader.is_settled_ && prominence == Prominence::kAmongOthers &&
      plainest.number.prominence >= Prominence::kBare) {
    throw two_answers(part, corridors.front().printed, best.pick, plainest.pick);
  }
  return reader;
}

std::optional<AnswerReader> AnswerReader::by_label(Part part, Samples samples,
                                                   const std::optional<Pick>& chosen) {
  // The third, if there is one, is the first corridor.
  const Printed& printed = samples[std::min<std::size_t>(2, samples.size() - 1)].printed;
  const auto changes = [&](const Pick& pick) {
    std::set<SolverAnswer> values;
    for (const Sample& sample : samples) {
      if (const Number* const number = sample.printed.find(pick)) values.insert(number->value);
    }
    return values.size() > 1;
  };
  std::vector<Pick> picks = printed.picks();
  // "No route" every time is an answer only if something else shows that the solver read the grids.
  const bool reads_grids = std::ranges::any_of(picks, changes);
  if (chosen) picks = {*chosen};
  std::erase_if(picks, [&](const Pick& pick) {
    const Number* const number = printed.find(pick);
    if (!reads_grids || !number || (number->part == other(part) && !chosen)) return true;
    if (!number->value) return !chosen && number->prominence == Prominence::kAmongOthers;
    const bool is_offered = chosen || number->prominence == Prominence::kNamed ||
                            printed.on(pick.series.stream).size() == 1;
    return !is_offered || !(changes(pick) || (*number->value >= 999 && is_round(*number->value)));
  });
  prefer(picks, [&](const Pick& pick) { return printed.find(pick)->part == part; });
  prefer(picks, [&](const Pick& pick) { return pick.series.stream == OutputStream::kOutput; });
  return picks.empty() ? std::nullopt : std::optional(AnswerReader(part, {picks.front()}));
}

void AnswerReader::learn_from(const Sample& sample) {
  const Printed& printed = sample.printed;
  const SolverAnswer right = is_settled_ ? std::nullopt : right_answer(sample.grid, part_);
  if (!right) return;
  const auto is_right = [&](const Pick& pick) { return sample.value_of(pick) == right; };
  const auto rival = std::ranges::find_if(picks_, is_right);
  is_settled_ = rival == picks_.end();
  if (is_settled_) return;

  // Of several candidates that are printed alike, the right one is meant.
  const Pick& best = picks_.front();
  const Number* const taken = printed.find(best);
  const auto is_right_and_alike = [&](const Pick& pick) {
    return is_right(pick) && pick.series.stream == best.series.stream &&
           printed.find(pick)->label == taken->label &&
           printed.find(pick)->prominence == taken->prominence;
  };
  if (taken && taken->prominence != Prominence::kAmongOthers &&
      taken->prominence >= printed.find(*rival)->prominence && !taken->is_from_map &&
      std::ranges::none_of(picks_, is_right_and_alike)) {
    throw two_answers(part_, printed, *rival, best);
  }
  std::erase_if(picks_, std::not_fn(is_right));
}

const Number* AnswerReader::find(const Sample& sample) const {
  const Number* const earlier = earlier_answer_ ? sample.printed.find(*earlier_answer_) : nullptr;
  std::vector<const Number*> found;
  for (const Pick& pick : picks_) {
    const Number* const number = sample.printed.find(pick);
    if (number && (number != earlier || !is_settled_)) found.push_back(number);
  }
  prefer(found, [](const Number* number) { return !number->is_from_map; });
  return found.empty() ? nullptr : found.front();
}

bool AnswerReader::is_exact(Samples corridors) const {
  return response_of(picks_.front(), corridors).is_exact;
}

AnswerReader::Claim AnswerReader::claim(Samples corridors) const {
  const Printed& printed = corridors.front().printed;
  const Number& number = *printed.find(picks_.front());
  const Response response = response_of(picks_.front(), corridors);
  const bool is_one_of_a_pair =
      response.is_steady && printed.on(picks_.front().series.stream).size() == 2 &&
      number.label.empty() && number.place == clumsy_crucible::number(part_);
  return {number.part == part_ || !is_settled_ || is_one_of_a_pair ||
              (response.is_exact && response.part),
          response.part.has_value(), number.prominence};
}

}  // namespace clumsy_crucible
