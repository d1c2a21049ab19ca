// Scripts read these fields: add to them, but never rename or remove one.

#include "show/json.hpp"

#include <nlohmann/json.hpp>

#include "puzzle/geometry.hpp"
#include "puzzle/grid_text.hpp"
#include "show/explanation.hpp"
#include "show/judgement.hpp"

namespace clumsy_crucible {
namespace {

using Json = nlohmann::ordered_json;

Json json_of(Cell cell) { return {cell.row, cell.col}; }
Json json_of(Claim claim) { return claim ? Json(*claim) : Json(); }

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

Json json_of(const Diagnosis& diagnosis, Part part) {
  Json json{{"id", id_of(diagnosis)}, {"causes", Json::array()}};
  for (const Mistake* mistake : diagnosis) {
    const Demonstration shown = demonstrate(mistake, part);
    json["causes"].push_back({{"id", mistake->id},
                              {"advice", mistake->advice},
                              {"grid", to_text(shown.grid)},
                              {"right", json_of(shown.right)},
                              {"mistaken", json_of(shown.mistaken)}});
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
  constexpr std::array kVerdicts{"right", "too-high", "too-low"};
  Json json{{"verdict", kVerdicts[static_cast<int>(explanation.verdict)]},
            {"mistakes", Json::array()},
            {"suspected", Json::array()}};
  for (const Diagnosis& match : explanation.matches) {
    json["mistakes"].push_back(json_of(match, explanation.part));
  }
  for (const Mistake* suspect : explanation.suspects) {
    json["suspected"].push_back(json_of({suspect}, explanation.part));
  }
  return json.dump() + '\n';
}

}  // namespace clumsy_crucible
