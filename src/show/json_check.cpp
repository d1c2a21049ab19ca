#include "show/json.hpp"
#include "show/json_values.hpp"
#include "show/judgement.hpp"

namespace clumsy_crucible {

std::string to_json(const CheckedRoute& checked, const Problem& problem) {
  const auto* const legal = std::get_if<LegalRoute>(&checked.judgement);
  const auto* const illegal = std::get_if<IllegalRoute>(&checked.judgement);
  const std::optional<Step> step = bad_step(checked.judgement);
  Json json{{"verdict", illegal ? "illegal" : (step ? "not-best" : "best")},
            {"heat_loss", legal ? Json(legal->heat_loss) : Json()},
            {"broken_rule", illegal ? Json(id_of(illegal->offence)) : Json()},
            {"bad_step", nullptr},
            {"moves", arrows_of(checked.moves)},
            {"message", to_text(checked, problem)},
            {"notes", Json::array()}};
  if (step) {
    json["bad_step"] = {
        {"number", step->number}, {"from", json_of(step->from)}, {"to", json_of(step->to)}};
  }
  for (const auto& [kind, position] : checked.notes) {
    json["notes"].push_back({{"id", id_of(kind)},
                             {"line", position.line},
                             {"column", position.column},
                             {"message", to_text(kind)}});
  }
  return json.dump() + '\n';
}

}  // namespace clumsy_crucible
