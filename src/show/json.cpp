// Scripts read these fields: add to them, but never rename or remove one.

#include "show/json.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>
#include <utility>

#include "puzzle/geometry.hpp"
#include "puzzle/grid_text.hpp"
#include "puzzle/problem.hpp"
#include "show/explanation.hpp"
#include "show/findings.hpp"
#include "show/judgement.hpp"

namespace clumsy_crucible {
namespace {

using Json = nlohmann::ordered_json;

Json json_of(Cell cell) { return {cell.row, cell.col}; }
Json json_of(SolverAnswer answer) { return answer ? Json(*answer) : Json(); }

std::string arrows_of(std::span<const Direction> moves) {
  std::string arrows;
  for (const Direction move : moves) arrows += arrow(move);
  return arrows;
}

Json json_of(const Answer& answer) {
  const int max_run = answer.crucible.max_run();
  Json json{{"part", answer.part ? Json(number(*answer.part)) : Json()},
            {"min_run", answer.crucible.min_run()},
            {"max_run", max_run == Crucible::kNoLimit ? Json() : Json(max_run)},
            {"heat_loss", nullptr},
            {"moves", nullptr}};
  if (answer.route) {
    json["heat_loss"] = answer.route->heat_loss;
    json["moves"] = arrows_of(answer.route->moves);
  }
  return json;
}

Json json_of(const Cause& cause) {
  const Demonstration& shown = cause.demonstration;
  return {{"id", cause.mistake->id},
          {"advice", cause.mistake->advice},
          {"grid", to_text(shown.grid)},
          {"right", shown.right.heat_loss},
          {"mistaken", json_of(heat_loss_of(shown.mistaken))}};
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
    json["answers"].push_back(
        {{"answer", json_of(meaning.answer)}, {"right", meaning.is_right}, {"ids", meaning.ids}});
  }
  return json;
}

Json json_of(const StressSummary& summary) {
  Json json{{"verdict", summary.verdict},
            {"grid", summary.grid ? Json(to_text(*summary.grid)) : Json()},
            {"mistakes", json_of(summary.conclusion.mistakes)},
            {"suspected", json_of(summary.conclusion.suspected)},
            {"answer", json_of(summary.answer)},
            {"right", json_of(summary.right)},
            {"slow", summary.is_slow},
            {"part", number(summary.part)},
            {"findings", Json::array()},
            {"unfinished", Json::array()},
            {"could_be_smaller", summary.could_be_smaller}};
  for (const Finding& finding : summary.conclusion.findings) {
    json["findings"].push_back({{"kind", id_of(finding.kind)},
                                {"message", message_of(finding)},
                                {"grid", to_text(finding.grid)},
                                {"answer", json_of(finding.answer)},
                                {"right", json_of(finding.right)}});
  }
  for (const auto& [size, reason] : summary.unfinished) {
    json["unfinished"].push_back({{"rows", size.rows}, {"cols", size.cols}, {"reason", reason}});
  }
  return json;
}

}  // namespace

std::string to_json(const Report& report) {
  Json json{{"rows", report.grid.rows()},
            {"cols", report.grid.cols()},
            {"from", json_of(report.trip.from)},
            {"to", json_of(report.trip.to)},
            {"results", Json::array()}};
  for (const Answer& answer : report.answers) json["results"].push_back(json_of(answer));
  return json.dump() + '\n';
}

std::string to_json(const CheckedRoute& checked, const Problem& problem) {
  const auto* const legal = std::get_if<LegalRoute>(&checked.judgement);
  const auto* const illegal = std::get_if<IllegalRoute>(&checked.judgement);
  const std::optional<Step> step = bad_step(checked.judgement);
  Json json{{"verdict", illegal ? "illegal" : (step ? "not-best" : "best")},
            {"heat_loss", legal ? Json(legal->heat_loss) : Json()},
            {"broken_rule", illegal ? Json(id_of(illegal->offence)) : Json()},
            {"bad_step", nullptr},
            {"moves", arrows_of(checked.moves)},
            {"message", to_text(checked.judgement, problem)},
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

std::string to_json(std::span<const StressSummary> parts) {
  // At the top is the first part that fails, or else the first that is slow.
  const auto shown = std::max_element(parts.begin(), parts.end(), [](const auto& a, const auto& b) {
    return std::pair(a.grid.has_value(), a.is_slow) < std::pair(b.grid.has_value(), b.is_slow);
  });
  Json json = json_of(*shown);
  for (const StressSummary& part : parts) json["parts"].push_back(json_of(part));
  return json.dump() + '\n';
}

}  // namespace clumsy_crucible
