#include "show/json.hpp"
#include "show/json_values.hpp"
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

}  // namespace clumsy_crucible
