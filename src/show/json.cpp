#include "show/json.hpp"
#include "show/json_values.hpp"
#include "show/judgement.hpp"
#include "solver/puzzle/problem.hpp"

namespace clumsy_crucible {
namespace {

Json json_of_answer(const Answer& answer) {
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

}  // namespace

std::string to_json(const Report& report) {
  Json json{{"rows", report.grid.rows()},
            {"cols", report.grid.cols()},
            {"from", json_of(report.trip.from)},
            {"to", json_of(report.trip.to)},
            {"results", Json::array()}};
  for (const Answer& answer : report.answers) json["results"].push_back(json_of_answer(answer));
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
