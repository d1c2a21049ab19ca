#include "show/json_diagnosis.hpp"

#include <fmt/format.h>

#include "show/explanation.hpp"
#include "show/findings.hpp"
#include "solver/puzzle/grid_text.hpp"

namespace clumsy_crucible {
namespace {

Json cause_json(const Mistake& mistake, const Grid& grid, SolverAnswer right,
                SolverAnswer mistaken) {
  return {{"id", mistake.id},
          {"advice", advice_of(mistake)},
          {"grid", to_text(grid)},
          {"right", json_of(right)},
          {"mistaken", json_of(mistaken)}};
}

Json diagnoses_json(std::span<const Diagnosis> diagnoses) {
  Json list = Json::array();
  for (const Diagnosis& diagnosis : diagnoses) {
    Json json{{"id", diagnosis.id}, {"causes", Json::array()}};
    for (const auto& [mistake, grid, right, mistaken] : diagnosis.causes)
      json["causes"].push_back(cause_json(*mistake, grid, right.heat_loss, heat_loss_of(mistaken)));
    list.push_back(json);
  }
  return list;
}

/// The findings' mistakes, or their usual causes, as one diagnosis. Empty if they have none.
Json mistakes_json(std::span<const Finding> findings, const Mistake* Finding::*field) {
  std::vector<std::string_view> ids;
  Json causes = Json::array();
  for (const Finding& finding : findings) {
    const Mistake* const mistake = finding.*field;
    if (!mistake || mistake->id.empty()) continue;
    ids.push_back(mistake->id);
    causes.push_back(cause_json(*mistake, finding.grid, finding.right, finding.answer));
  }
  if (ids.empty()) return Json::array();
  return Json::array({Json{{"id", fmt::format("{}", fmt::join(ids, "+"))}, {"causes", causes}}});
}

Json test_json(const Test& test) {
  Json json{{"grid", to_text(test.grid)}, {"answers", Json::array()}};
  for (const Meaning& meaning : test.meanings) {
    json["answers"].push_back(
        {{"answer", json_of(meaning.answer)}, {"right", meaning.is_right}, {"ids", meaning.ids}});
  }
  return json;
}

}  // namespace

Json json_of(const Conclusion& conclusion) {
  Json json{{"mistakes", mistakes_json(conclusion.findings, &Finding::mistake)},
            {"suspected", mistakes_json(conclusion.findings, &Finding::usual_cause)},
            {"findings", Json::array()}};
  for (const Finding& finding : conclusion.findings) {
    json["findings"].push_back({{"kind", id_of(finding.kind)},
                                {"message", fmt::format("{}. {} {}", heading_of(finding),
                                                        evidence_of(finding), advice_of(finding))},
                                {"grid", to_text(finding.grid)},
                                {"answer", json_of(finding.answer)},
                                {"right", json_of(finding.right)}});
  }
  return json;
}

std::string to_json(const Explanation& explanation) {
  Json json{{"verdict", id_of(explanation.verdict)},
            {"mistakes", diagnoses_json(explanation.matches)},
            {"suspected", diagnoses_json(explanation.suspects)}};
  if (explanation.verdict != Verdict::kRight) {
    json["next_test"] = explanation.next_test ? test_json(*explanation.next_test) : Json();
    json["notes"] = notes_on(explanation);
  }
  return json.dump() + '\n';
}

}  // namespace clumsy_crucible
