#include "show/json_diagnosis.hpp"
#include "puzzle/grid_text.hpp"
#include "show/explanation.hpp"
#include "show/findings.hpp"
#include "show/json.hpp"

namespace clumsy_crucible {
namespace {

Json json_of(const Cause& cause) {
  const Demonstration& shown = cause.demonstration;
  return {{"id", cause.mistake->id},
          {"advice", cause.mistake->advice},
          {"grid", to_text(shown.grid)},
          {"right", shown.right.heat_loss},
          {"mistaken", clumsy_crucible::json_of(heat_loss_of(shown.mistaken))}};
}

Json json_of(std::span<const Diagnosis> diagnoses) {
  Json list = Json::array();
  for (const Diagnosis& diagnosis : diagnoses) {
    Json json{{"id", diagnosis.id}, {"causes", Json::array()}};
    for (const Cause& cause : diagnosis.causes) json["causes"].push_back(json_of(cause));
    list.push_back(json);
  }
  return list;
}

Json json_of(const Test& test) {
  Json json{{"grid", to_text(test.grid)}, {"answers", Json::array()}};
  for (const Meaning& meaning : test.meanings) {
    json["answers"].push_back({{"answer", clumsy_crucible::json_of(meaning.answer)},
                               {"right", meaning.is_right},
                               {"ids", meaning.ids}});
  }
  return json;
}

}  // namespace

Json json_of(const Conclusion& conclusion) {
  Json json{{"mistakes", json_of(conclusion.mistakes)},
            {"suspected", json_of(conclusion.suspected)},
            {"findings", Json::array()}};
  for (const Finding& finding : conclusion.findings) {
    json["findings"].push_back({{"kind", id_of(finding.kind)},
                                {"message", message_of(finding)},
                                {"grid", to_text(finding.grid)},
                                {"answer", json_of(finding.answer)},
                                {"right", json_of(finding.right)}});
  }
  return json;
}

std::string to_json(const Explanation& explanation) {
  Json json{{"verdict", id_of(explanation.verdict)},
            {"mistakes", json_of(explanation.matches)},
            {"suspected", json_of(explanation.suspects)}};
  if (explanation.verdict != Verdict::kRight) {
    json["next_test"] = explanation.next_test ? json_of(*explanation.next_test) : Json();
    json["notes"] = notes_on(explanation);
  }
  return json.dump() + '\n';
}

}  // namespace clumsy_crucible
