// Two rungs with one method. A corridor is odd if it is legal and the solver misses it, or if it
// breaks one rule and the solver takes it. The suspects are the traits that an odd corridor has and
// no other corridor had. More corridors halve them, and fresh ones test the last that is left.

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <bitset>

#include "diagnose/rungs.hpp"
#include "diagnose/trait_words.hpp"
#include "puzzle/make_grid.hpp"

namespace clumsy_crucible {
namespace {

using Traits = std::bitset<512>;
constexpr int kAllGrids = 1000;

/// Runs of an illegal `length` in every place and on both axes. Each saves heat by itself, and the
/// walls vary so that each saves another amount.
std::optional<Grid> screen_of(int length, Part part, SizeLimits sizes) {
  Runs runs;
  for (int i = 0; i < 10; ++i)
    runs.push_back({kDirections[i % 2], i % 3 == 0 ? length : plain_run(part)});
  const std::optional<Runs> fitted = stretched(runs, 2, part, sizes);
  if (!fitted) return std::nullopt;
  Grid grid = corridor_grid(*fitted);
  if (grid.rows() == grid.cols()) grid = with_digit(grid, cells_of(transposed(*fitted)), 1);
  Dice dice(length);
  return make_grid(grid.rows(), grid.cols(),
                   [&](Cell cell) { return grid[cell] == 1 ? 1 : dice.between(5, 9); });
}

std::vector<Grid> screens(Part part, SizeLimits sizes) {
  std::vector<Grid> grids;
  for (const int length : {crucible_of(part).min_run() - 1, crucible_of(part).max_run() + 1}) {
    if (length == 0) continue;
    if (std::optional<Grid> grid = screen_of(length, part, sizes)) grids.push_back(*grid);
  }
  return grids;
}

/// Most bugs treat every direction alike, and are at the end of a range.
bool is_common(const Trait& trait, Part part) {
  const Crucible crucible = crucible_of(part);
  const auto [shortest, longest] = trait.lengths;
  if (shortest == 1 && longest == Crucible::kNoLimit) return true;
  return trait.ways == Trait{}.ways &&
         (shortest >= crucible.max_run() || longest <= crucible.min_run());
}

class TraitHunt {
 public:
  TraitHunt(Notebook& notes, Legality legality, const std::vector<Runs>& pool)
      : notes_(notes),
        is_legal_(legality == Legality::kLegal),
        traits_(traits_of(notes.part, legality)) {
    for (const Runs& runs : pool) {
      Candidate& candidate = pool_.emplace_back(Candidate{runs, legs_of(runs)});
      for (const Leg& leg : candidate.legs) {
        for (std::size_t i = 0; leg.is_legal(notes.part) == is_legal_ && i < traits_.size(); ++i) {
          if (traits_[i].matches(leg)) candidate.traits.set(i);
        }
      }
      open_ |= candidate.traits;
    }
    weigh(nullptr, {});
  }

  /// Makes those of `among` likelier that give the solver's answer to `clue`. A weight only sets
  /// the order of the questions, and never the result.
  void weigh(const Grid* clue, const Traits& among) {
    constexpr std::size_t kMostCells = 50 * 50;
    weights_.clear();
    for (std::size_t i = 0; i < traits_.size(); ++i) {
      const Trait& trait = traits_[i];
      const bool is_quick =
          is_legal_ || trait.turns_back || trait.lengths.longest <= notes_.belief.rules.max_run + 1;
      const bool is_hinted = clue && among[i] && is_quick && clue->digits().size() <= kMostCells &&
                             notes_.gives(*clue, believing(trait).answer_on(*clue));
      weights_.push_back((is_hinted ? 50 : 1) * (is_common(trait, notes_.part) ? 10 : 1));
    }
  }

  /// Returns whether every corridor went as it should.
  bool run(int most_grids) {
    constexpr int kMostPuzzles = 3;
    bool is_clean = true;
    for (int grids = 0; puzzles_ < kMostPuzzles; ++grids) {
      Candidate* const next = richest();
      if (!next || grids == most_grids) return is_clean && !next;
      const Result result = ask(*next);
      is_clean = is_clean && result == Result::kNormal;
      if (result == Result::kUnclear || (result == Result::kOdd && !explain(*next))) ++puzzles_;
    }
    return false;
  }

  /// A search that loses routes can seem to lack a move, by chance. It shows itself by also missing
  /// corridors that have no such move. If it misses only detours, a common forward move still
  /// holds.
  void withdraw_doubtful_moves() {
    std::vector<Trait>& never = notes_.belief.never;
    if (never.empty() || (puzzles_ == 0 && takes_the_rest(true))) return;
    const bool goes_forward_well = notes_.took_a_plain_route && takes_the_rest(false);
    const std::size_t first = notes_.findings.size() - never.size();
    for (std::size_t i = never.size(); i-- > 0;) {
      const auto finding = notes_.findings.begin() + first + i;
      const bool has_detour = makes_detour(finding->pictures.front().moves);
      if (goes_forward_well && !has_detour && is_common(never[i], notes_.part)) continue;
      never.erase(never.begin() + i);
      notes_.findings.erase(finding);
    }
  }

 private:
  enum class Result : std::uint8_t { kUntried, kNormal, kOdd, kUnclear, kUseless };

  struct Candidate {
    Runs runs;
    std::vector<Leg> legs;
    Traits traits = {};
    Result result = Result::kUntried;
  };

  Behaviour believing(const Trait& trait) const {
    Behaviour behaviour = notes_.belief;
    (is_legal_ ? behaviour.never : behaviour.offences).push_back(trait);
    return behaviour;
  }

  /// Whether the findings so far leave open what the solver does with it.
  bool is_in_play(const Candidate& candidate) const {
    return std::none_of(candidate.legs.begin(), candidate.legs.end(), [&](const Leg& leg) {
      return notes_.belief.avoids(leg) || (!leg.is_legal(notes_.part) && notes_.belief.makes(leg));
    });
  }

  /// A corridor that turns back is no test unless nothing else is as cheap.
  bool is_fair(const Candidate& candidate, const Grid& grid) const {
    const auto back =
        std::find_if(candidate.legs.begin(), candidate.legs.end(), std::mem_fn(&Leg::turns_back));
    if (back == candidate.legs.end()) return true;
    const HeatLoss heat = notes_.belief.heat_of(grid, candidate.runs);
    const DirectionSet others{15 ^ (1 << ordinal(back->run.direction))};
    return is_higher(believing({.ways = others, .turns_back = true}).answer_on(grid), heat) &&
           believing({.turns_back = true}).answer_on(grid) == heat;
  }

  /// The untried corridor with the highest score above 0, and the smallest of those.
  template <class Score>
  Candidate* best(Score score) {
    for (;;) {
      Candidate* found = nullptr;
      double highest = 0;
      for (Candidate& candidate : pool_) {
        if (candidate.result != Result::kUntried) continue;
        const double its = score(candidate);
        if (its <= highest || !is_in_play(candidate)) continue;
        highest = its;
        found = &candidate;
      }
      if (!found || is_fair(*found, corridor_grid(found->runs))) return found;
      found->result = Result::kUseless;
    }
  }

  double weight_of(const Traits& traits) const {
    double total = 0;
    for (std::size_t i = 0; i < traits_.size(); ++i) total += traits[i] ? weights_[i] : 0;
    return total;
  }

  /// A person minds the number of grids, and a slow program their size.
  Candidate* richest() {
    return best([&](const Candidate& one) {
      const Cell goal = one.legs.back().end;
      return weight_of(one.traits & open_) / (notes_.pace == Pace::kBrief ? 1 : goal.row);
    });
  }

  Result ask(Candidate& candidate) {
    const Grid grid = corridor_grid(candidate.runs);
    const Surprise surprise = notes_.compare(grid, notes_.belief.heat_of(grid, candidate.runs));
    if (surprise == Surprise::kNoReply) return candidate.result = Result::kUseless;
    if (surprise == Surprise::kLower) return candidate.result = Result::kUnclear;
    if ((surprise == Surprise::kHigher) == is_legal_) return candidate.result = Result::kOdd;
    open_ &= ~candidate.traits;
    return candidate.result = Result::kNormal;
  }

  /// Whether it has missed none of the corridors in play, and misses none of a further sample.
  bool takes_the_rest(bool with_detours) {
    constexpr std::size_t kSample = 10;
    std::vector<Candidate*> fresh;
    for (Candidate& one : pool_) {
      if (!is_in_play(one) || (!with_detours && makes_detour(moves_of(one.runs)))) continue;
      if (one.result == Result::kOdd) return false;
      if (one.result == Result::kUntried) fresh.push_back(&one);
    }
    for (std::size_t i = 0; i < fresh.size(); i += fresh.size() / kSample + 1) {
      if (ask(*fresh[i]) == Result::kOdd) return false;
    }
    return true;
  }

  /// The corridors so far that ended this way and have, or lack, a trait. The smallest is first.
  std::vector<const Candidate*> tried(Result result, std::size_t trait, bool has_it) const {
    std::vector<const Candidate*> found;
    for (const Candidate& one : pool_) {
      if (one.result == result && one.traits[trait] == has_it && is_in_play(one))
        found.push_back(&one);
    }
    return found;
  }

  /// Returns whether a finding now covers `odd`. Each round clears a suspect or ends the search.
  bool explain(const Candidate& odd) {
    const Grid grid = corridor_grid(odd.runs);
    if (is_legal_) weigh(&grid, odd.traits & open_);
    for (int round = 0; round < 4 && (odd.traits & open_).any() && is_in_play(odd); ++round) {
      const std::size_t trait = narrowed(odd.traits & open_);
      if (survives(trait)) return report(trait) && (!is_in_play(odd) || explain(odd));
    }
    return !is_in_play(odd);
  }

  /// The broadest of the suspects that no corridor tells apart.
  std::size_t narrowed(Traits suspects) {
    const auto evenness = [&](const Candidate& one) {
      const double with = weight_of(suspects & one.traits);
      const double without = weight_of(suspects & ~one.traits);
      return std::min(with, without) / static_cast<double>(one.legs.size() + 4);
    };
    while (Candidate* const next = best(evenness)) {
      const Result result = ask(*next);
      if (result == Result::kOdd) suspects &= next->traits;
      if (result == Result::kNormal) suspects &= ~next->traits;
    }
    std::size_t first = 0;
    while (!suspects[first]) ++first;
    return first;
  }

  /// The ways and places in which a corridor has a trait, one bit for each.
  unsigned forms_in(const Candidate& candidate, std::size_t trait) const {
    unsigned forms = 0;
    for (const Leg& leg : candidate.legs) {
      const int place = leg.is_last ? 2 : int{leg.after.has_value()};
      if (traits_[trait].matches(leg)) forms |= 1U << (4 * place + ordinal(leg.run.direction));
    }
    return forms;
  }

  /// Tries the trait on fresh corridors: the smallest, and then each form of it by itself.
  bool survives(std::size_t trait) {
    const bool is_brief = notes_.pace == Pace::kBrief;
    const std::size_t enough = !is_common(traits_[trait], notes_.part) ? 4 : is_brief ? 2 : 3;
    for (unsigned forms_seen = 0; open_[trait];) {
      const bool has_enough = tried(Result::kOdd, trait, true).size() >= enough;
      Candidate* const next = best([&](const Candidate& one) {
        if (!one.traits[trait]) return false;
        const unsigned forms = forms_in(one, trait);
        if (forms_seen == 0 || !has_enough) return true;
        return !is_brief && std::has_single_bit(forms) && (forms & forms_seen) == 0;
      });
      if (!next) return has_enough;
      ask(*next);
      forms_seen |= forms_in(*next, trait);
    }
    return false;
  }

  bool report(std::size_t trait) {
    const bool is_shown = is_legal_ ? report_missing_move(trait) : report_offence(trait);
    if (is_shown) notes_.belief = believing(traits_[trait]);
    return is_shown;
  }

  /// A search that stops at its first arrival also misses corridors. But it takes none that has
  /// needless turns, and its answers are not those of a solver that lacks one move.
  bool report_missing_move(std::size_t trait) {
    const auto winds = [&](const Candidate& one) {
      return !one.traits[trait] && one.runs.size() >= 5;
    };
    const auto has_control = [&] {
      const auto normal = tried(Result::kNormal, trait, false);
      return std::any_of(normal.begin(), normal.end(),
                         [&](const Candidate* one) { return winds(*one); });
    };
    for (int tries = 0; tries < 4 && !has_control(); ++tries) {
      const auto fewest_unknowns = [&](const Candidate& one) {
        return winds(one) / (1 + weight_of(one.traits & open_));
      };
      if (Candidate* const control = best(fewest_unknowns)) ask(*control);
    }
    const auto missed = tried(Result::kOdd, trait, true);
    const auto is_predicted = [&](const Candidate* one) {
      const Grid grid = corridor_grid(one->runs);
      return notes_.gives(grid, believing(traits_[trait]).answer_on(grid));
    };
    // A second bug may spoil most predictions, but then only a common trait is believed.
    const std::size_t predicted = std::count_if(missed.begin(), missed.end(), is_predicted);
    const std::size_t needed =
        is_common(traits_[trait], notes_.part) ? 1 : (2 * missed.size() + 2) / 3;
    if (!has_control() || predicted < needed) return false;

    const Runs& route = missed.front()->runs;
    const auto twins = tried(Result::kNormal, trait, false);
    const auto is_more_alike = [its = missed.front()->traits](auto* a, auto* b) {
      return (a->traits ^ its).count() < (b->traits ^ its).count();
    };
    const Runs& twin = (*std::min_element(twins.begin(), twins.end(), is_more_alike))->runs;
    return notes_.report(
        {FindingKind::kMoveNotTried,
         fmt::format("Your solver never {}. It missed the only cheap route on all {} grids that "
                     "needed that move, and found it on grids that did not.",
                     move_in_words(traits_[trait], notes_.part), missed.size()),
         advice_on_missing(traits_[trait]),
         corridor_grid(route),
         {{"It misses this route", corridor_grid(route), moves_of(route),
           cells_with(*missed.front(), trait)},
          {"It finds this one", corridor_grid(twin), moves_of(twin)}}});
  }

  bool report_offence(std::size_t index) {
    const Trait& trait = traits_[index];
    const auto offence_in = [&](const Candidate* one) {
      return *std::find_if(one->legs.begin(), one->legs.end(),
                           [&](const Leg& leg) { return !leg.is_legal(notes_.part); });
    };
    const Candidate* const shown = tried(Result::kOdd, index, true).front();
    Finding finding =
        illegal_route(corridor_grid(shown->runs), shown->runs, offence_in(shown), notes_.part);
    std::vector<Leg> refused;
    for (const Candidate* twin : tried(Result::kNormal, index, false))
      refused.push_back(offence_in(twin));
    // It does not keep a rule in a place where it breaks it by less.
    std::erase_if(refused, [&](Leg leg) {
      leg.run.length = std::clamp(leg.run.length, notes_.belief.rules.min_run - 1,
                                  notes_.belief.rules.max_run + 1);
      return notes_.belief.makes(leg);
    });
    finding.message += where_it_keeps_the_rule(trait, refused);
    return notes_.report(std::move(finding));
  }

  std::vector<Cell> cells_with(const Candidate& candidate, std::size_t trait) const {
    return cells_of(*std::find_if(candidate.legs.begin(), candidate.legs.end(),
                                  [&](const Leg& leg) { return traits_[trait].matches(leg); }));
  }

  Notebook& notes_;
  bool is_legal_;
  std::vector<Trait> traits_;
  std::vector<Candidate> pool_;
  /// The traits that no normal corridor has had.
  Traits open_;
  std::vector<double> weights_;
  /// How many corridors went in a way that no trait explains.
  int puzzles_ = 0;
};

}  // namespace

void test_moves(Notebook& notes) {
  std::vector<Runs> pool = corridors(notes.part, Legality::kLegal, notes.sizes);
  if (notes.pace == Pace::kBrief) {
    for (Runs& tour : tours(notes.part, notes.sizes)) pool.push_back(std::move(tour));
  }
  if (notes.misses_detours)
    std::erase_if(pool, [](const Runs& runs) { return makes_detour(moves_of(runs)); });
  TraitHunt hunt(notes, Legality::kLegal, pool);
  if (hunt.run(notes.pace == Pace::kBrief ? 4 : kAllGrids) && !notes.misses_detours) {
    notes.gets_right.emplace_back("makes every turn, and runs of every legal length");
  }
  hunt.withdraw_doubtful_moves();
}

void test_rules(Notebook& notes) {
  TraitHunt hunt(notes, Legality::kOneOffence,
                 corridors(notes.part, Legality::kOneOffence, notes.sizes));
  const std::vector<Grid> grids = screens(notes.part, notes.sizes);
  const auto clue = std::find_if(grids.begin(), grids.end(), [&](const Grid& grid) {
    return notes.surprise(grid) == Surprise::kLower;
  });
  if (clue != grids.end()) hunt.weigh(&*clue, ~Traits());
  if (clue == grids.end() && notes.pace == Pace::kBrief) {
    notes.gets_right.emplace_back("took no run of an illegal length where that would pay");
  } else if (hunt.run(kAllGrids)) {
    notes.gets_right.emplace_back(
        "makes no run that is too long or too short, and never turns back");
  }
}

}  // namespace clumsy_crucible
