#include "diagnose/naming.hpp"

#include <algorithm>
#include <bitset>

#include "diagnose/predictor.hpp"
#include "diagnose/rule_search.hpp"

namespace clumsy_crucible {
namespace {

using LegSet = std::bitset<512>;

/// The legs for which `test` holds, out of every kind that a route can have.
template <class Test>
LegSet legs_where(Test test) {
  LegSet legs;
  std::size_t index = 0;
  for (const Direction way : kDirections) {
    const bool is_forward = way == Direction::kRight || way == Direction::kDown;
    for (int length = 1; length <= kLongestTriedRun; ++length) {
      const auto add = [&](std::optional<Direction> after, bool is_last) {
        legs[index++] = test(Leg{after, {way, length}, {1, 1}, is_last});
      };
      if (is_forward) add(std::nullopt, false);
      for (const Direction after : kDirections) {
        if (after != way) add(after, false);
        if (axis_of(after) != axis_of(way) && is_forward) add(after, true);
      }
    }
  }
  return legs;
}

/// A mistake in the rules is named if the solver does all that it does, and if it is the whole of
/// some finding.
std::vector<MistakeForm> mistakes_in_rules(const Behaviour& belief) {
  const Part part = belief.rules.part;
  const LegSet legal = legs_where([&](const Leg& leg) { return leg.is_legal(part); });
  const auto changes_of = [&](const Behaviour& one) {
    return legal ^ legs_where([&](const Leg& leg) { return one.makes(leg); });
  };
  std::vector<LegSet> findings;
  for (const Trait& trait : belief.never)
    findings.push_back(changes_of({Rules(part), {}, {trait}}));
  for (const Trait& trait : belief.offences)
    findings.push_back(changes_of({Rules(part), {}, {}, {trait}}));
  const LegSet seen =
      changes_of(belief) | legs_where([&](const Leg& leg) { return belief.avoids(leg); });

  std::vector<std::pair<LegSet, MistakeForm>> fitting;
  for (const Theory& theory : theories_of(part, 1)) {
    const Rules& rules = theory.model.rules;
    const LegSet changes =
        legal ^ legs_where([&](const Leg& leg) {
          const auto [shortest, longest] = rules.limits(leg.after, leg.run.direction);
          return leg.run.length <= longest &&
                 (leg.run.length >= shortest || (leg.is_last && !rules.last_run_has_minimum));
        });
    if (rules.part == part && (changes & ~seen).none())
      fitting.emplace_back(changes, theory.mistakes.front());
  }
  std::stable_sort(fitting.begin(), fitting.end(),
                   [](const auto& a, const auto& b) { return a.first.count() > b.first.count(); });
  std::vector<MistakeForm> made;
  for (const LegSet& finding : findings) {
    const auto whole = std::find_if(fitting.begin(), fitting.end(), [&](const auto& one) {
      return finding.any() && (finding & ~one.first).none();
    });
    if (whole == fitting.end()) continue;
    made.push_back(whole->second);
    whole->first.reset();  // So that it is not made twice.
  }
  return made;
}

/// A search that is wholly out of order finds no route twice, so no decoy works. But one of our
/// models may give its every answer.
std::vector<Theory> searches_with_every_answer(const Notebook& notes) {
  constexpr int kWrongAnswersForProof = 8;
  std::vector<std::pair<Predictor, SolverAnswer>> seen;
  int wrong = 0;
  for (const auto& [grid, answer] : notes.observations()) {
    if (grid.digits().size() > 20 * 20) continue;
    wrong += int{seen.emplace_back(grid, answer).first.least(Rules(notes.part)) != answer};
  }
  std::vector<Theory> found;
  if (wrong < kWrongAnswersForProof) return found;
  for (const Theory& theory : theories_of(notes.part, 1)) {
    for (int ties = 0; ties < kUsualTieOrders && theory.model.method.is_unsound(); ++ties) {
      if (!found.empty() && found.back().names_the_same(theory)) break;
      const auto gives = [&](auto& one) {
        return one.first.answer(theory.model, TieOrder(ties)) == Reply(one.second);
      };
      if (std::all_of(seen.begin(), seen.end(), gives)) found.push_back(theory);
    }
  }
  return found;
}

}  // namespace

bool another_mistake_would_lose(Notebook& notes, const Grid& grid, std::string_view id) {
  const Rules rules = Theory(notes.part, mistakes_in_rules(notes.belief)).model.rules;
  const auto& seen = notes.observations();
  for (const Theory& theory : theories_of(notes.part, 1)) {
    const auto [mistake, form] = theory.mistakes.front();
    // A queue with no order has a test of its own, and two sizes of estimate stand for the rest.
    if (!mistake->is_in_method() || mistake->id == id || mistake->id == "queue-not-ordered" ||
        form > 1)
      continue;
    const auto is_wrong_on = [&](const Grid& one) {
      return heat_loss_of(run_heap_solver({rules, theory.model.method}, TieOrder{}, one).route) !=
             least_under(rules, one);
    };
    const auto rules_it_out = [&](const Observation& one) {
      return notes.surprise(one.grid) == Surprise::kNone && is_wrong_on(one.grid);
    };
    if (is_wrong_on(grid) && std::none_of(seen.rbegin(), seen.rend(), rules_it_out)) return true;
  }
  return false;
}

void name_mistakes(const Notebook& notes, Conclusion& conclusion) {
  std::set<std::string_view> ids = notes.named;
  for (const MistakeForm made : mistakes_in_rules(notes.belief)) ids.insert(made.mistake->id);
  std::vector<MistakeForm> named;
  for (const Mistake* mistake : mistakes_of(notes.part)) {
    if (ids.contains(mistake->id)) named.push_back({mistake, 0});
  }
  if (!named.empty()) {
    conclusion.mistakes.push_back(diagnosis_of(Theory(notes.part, named), notes.part));
    return;
  }
  const std::vector<Theory> models = searches_with_every_answer(notes);
  for (const Theory& theory : models) {
    (models.size() == 1 ? conclusion.mistakes : conclusion.suspected)
        .push_back(diagnosis_of(theory, notes.part));
  }
}

}  // namespace clumsy_crucible
