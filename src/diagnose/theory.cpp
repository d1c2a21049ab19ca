#include "diagnose/theory.hpp"

#include <algorithm>
#include <array>
#include <set>
#include <utility>

namespace clumsy_crucible {
namespace {

/// Dijkstra with a visited set, and A* as most textbooks have it, with a table of costs.
constexpr std::array<Method, 5> kUsualMethods{{
    {.move = Move::kWholeRun, .key = VisitedKey::kDirection},
    {.move = Move::kWholeRun, .key = VisitedKey::kAxis},
    {},
    {.move = Move::kWholeRun,
     .key = VisitedKey::kDirection,
     .marking = Marking::kBestCost,
     .estimate = 1},
    {.marking = Marking::kBestCost, .estimate = 1},
}};

std::vector<MistakeForm> forms_of(Part part) {
  std::vector<MistakeForm> forms;
  for (const Mistake* mistake : mistakes_of(part)) {
    for (int form = 0; form < mistake->forms; ++form) forms.push_back({mistake, form});
  }
  return forms;
}

bool can_join(const Mistake* first, const Mistake* second) {
  const auto is_in_rules = [](const Mistake* one) { return one->area < CodeArea::kWholeProgram; };
  return first < second && first->area != second->area && is_in_rules(first) && is_in_rules(second);
}

/// Whether the mistake does harm in this method, and in a way that people write.
bool is_usual(const Theory& theory) {
  const Method& base = theory.base;
  const Method& method = theory.model.method;
  if (!method.is_unsound() || (method.key == VisitedKey::kRun && base.move == Move::kWholeRun))
    return false;
  // An axis in place of the direction changes nothing when states are closed in order of cost.
  if (base.key == VisitedKey::kAxis && method.stops_when_goal_is_queued) return false;
  return base.marking == Marking::kWhenTaken || (method.estimate != 0 && method.key == base.key);
}

}  // namespace

Theory::Theory(Part part, std::vector<MistakeForm> made, Method in)
    : mistakes(std::move(made)), base(in), model{Rules(part), in} {
  for (const auto [mistake, form] : mistakes) mistake->make(model, form);
}

std::string Theory::id() const {
  std::string id;
  for (const MistakeForm made : mistakes) id.append(id.empty() ? "" : "+").append(made.mistake->id);
  return id;
}

bool Theory::names_the_same(const Theory& other) const {
  return std::equal(mistakes.begin(), mistakes.end(), other.mistakes.begin(), other.mistakes.end(),
                    [](MistakeForm a, MistakeForm b) { return a.mistake == b.mistake; });
}

std::vector<Theory> theories_of(Part part, int mistakes) {
  std::vector<Theory> theories;
  std::set<Model> models;
  const auto add = [&](const Theory& theory) {
    if (models.insert(theory.model).second) theories.push_back(theory);
  };
  const std::vector<MistakeForm> forms = forms_of(part);
  for (const MistakeForm first : forms) {
    if (mistakes == 2) {
      for (const MistakeForm second : forms) {
        if (can_join(first.mistake, second.mistake)) add(Theory(part, {first, second}));
      }
    } else if (!first.mistake->is_in_method()) {
      add(Theory(part, {first}));
    } else {
      for (const Method& base : kUsualMethods) {
        if (const Theory theory(part, {first}, base); is_usual(theory)) add(theory);
      }
    }
  }
  return theories;
}

}  // namespace clumsy_crucible
