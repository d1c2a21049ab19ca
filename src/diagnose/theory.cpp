#include "diagnose/theory.hpp"

#include <algorithm>
#include <set>
#include <utility>

namespace clumsy_crucible {
namespace {

/// The right ways to write the search.
std::vector<Method> sound_methods(Part part) {
  std::vector<Method> methods;
  for (const int estimate : {0, 1}) {
    for (const Marking marking : {Marking::kWhenTaken, Marking::kBestCost}) {
      const auto add = [&](Move move, VisitedKey key) {
        methods.push_back({.move = move, .key = key, .marking = marking, .estimate = estimate});
      };
      add(Move::kOneCell, VisitedKey::kDirectionAndRun);
      add(Move::kWholeRun, VisitedKey::kDirection);
      add(Move::kWholeRun, VisitedKey::kAxis);
      if (part == Part::kTwo) add(Move::kShortestRunThenCells, VisitedKey::kDirectionAndRun);
    }
  }
  // In part 2 a short run can reach the goal and mark it as visited, though it cannot stop there.
  for (const int estimate : {0, 1}) {
    if (part == Part::kTwo) methods.push_back({.tests_goal_first = true, .estimate = estimate});
  }
  return methods;
}

/// Dijkstra with a visited set, or A* as most textbooks have it, with a table of costs.
bool is_common_method(const Method& base, const Method& method) {
  if (base.move == Move::kShortestRunThenCells || method.queue >= QueueOrder::kNewest) return false;
  if (base.tests_goal_first) return false;
  if (method.key == VisitedKey::kRun && base.move == Move::kWholeRun) return false;
  // An axis in place of the direction changes nothing when states are closed in order of cost.
  if (base.key == VisitedKey::kAxis && method.stops_when_goal_is_queued) return false;
  if (base.marking == Marking::kWhenTaken) return base.estimate == 0;
  return method.estimate != 0 && method.key == base.key;
}

/// A mistake that does no harm in this method must not be named, even beside one that does.
bool each_does_harm(const Theory& theory, Part part) {
  return std::all_of(theory.mistakes.begin(), theory.mistakes.end(), [&](MistakeForm made) {
    return !made.mistake->is_in_method() ||
           Theory(part, {made}, theory.base).model.method.is_unsound();
  });
}

/// Every choice of `count` mistakes that can be made together, in every form.
std::vector<std::vector<MistakeForm>> combinations(Part part, int count, Scope scope) {
  std::vector<std::vector<MistakeForm>> all(1);
  for (int i = 0; i < count; ++i) {
    for (const std::vector<MistakeForm>& chosen : std::exchange(all, {})) {
      for (const Mistake* mistake : mistakes_of(part)) {
        if (!chosen.empty() && (mistake <= chosen.back().mistake || !can_join(chosen, mistake))) {
          continue;
        }
        for (int form = 0; form < (scope == Scope::kSingleRules ? 1 : mistake->forms); ++form) {
          all.emplace_back(chosen).push_back({mistake, form});
        }
      }
    }
  }
  return all;
}

}  // namespace

bool can_join(const std::vector<MistakeForm>& chosen, const Mistake* mistake) {
  return std::none_of(chosen.begin(), chosen.end(), [&](MistakeForm made) {
    return made.mistake->area == mistake->area || made.mistake->area == CodeArea::kWholeProgram ||
           mistake->area == CodeArea::kWholeProgram;
  });
}

Theory::Theory(Part part, std::vector<MistakeForm> made, Method in)
    : mistakes(std::move(made)), base(in), model{Rules(part), in} {
  for (const auto [mistake, form] : mistakes) mistake->make(model, form);
}

std::string Theory::id() const {
  std::string id;
  for (const MistakeForm made : mistakes) id.append(id.empty() ? "" : "+").append(made.mistake->id);
  return id;
}

bool Theory::is_common() const {
  if (!model.method.is_unsound()) return mistakes.size() <= 2;
  return mistakes.size() == 1 && is_common_method(base, model.method);
}

bool Theory::names_the_same(const Theory& other) const {
  return std::equal(mistakes.begin(), mistakes.end(), other.mistakes.begin(), other.mistakes.end(),
                    [](MistakeForm a, MistakeForm b) { return a.mistake == b.mistake; });
}

std::vector<Theory> theories_of(Part part, int count, Scope scope) {
  // Each wider scope allows one more mistake, and the last one allowed must be in the rules.
  const int most = 1 + static_cast<int>(scope);
  if (count > most) return {};
  std::vector<Theory> theories;
  std::set<Model> models;
  for (const std::vector<MistakeForm>& made : combinations(part, count, scope)) {
    const bool is_in_method = std::any_of(
        made.begin(), made.end(), [](MistakeForm one) { return one.mistake->is_in_method(); });
    if (!is_in_method) {
      Theory theory(part, made);
      if (models.insert(theory.model).second) theories.push_back(std::move(theory));
    } else if (count < most) {
      for (const Method base : sound_methods(part)) {
        Theory theory(part, made, base);
        const bool is_in_scope =
            (scope == Scope::kAll && count == 1) || is_common_method(base, theory.model.method);
        if (is_in_scope && each_does_harm(theory, part) && models.insert(theory.model).second) {
          theories.push_back(std::move(theory));
        }
      }
    }
  }
  return theories;
}

}  // namespace clumsy_crucible
