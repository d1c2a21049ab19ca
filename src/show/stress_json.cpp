#include "show/explanation.hpp"
#include "show/json_diagnosis.hpp"
#include "show/stress_report.hpp"
#include "solver/puzzle/grid_text.hpp"

namespace clumsy_crucible {
namespace {

std::string_view verdict_of(const PartResult& result) {
  if (!result.failure) return "right";
  if (result.other_run) return "flaky";
  if (result.failure->answer) return id_of(result.verdict);
  switch (result.failure->outcome.ending) {
    case Ending::kCrashed:
      return "crashed";
    case Ending::kTimedOut:
      return "hung";
    case Ending::kFlooded:
      return "flooded";
    case Ending::kFinished:
      break;
  }
  return "unreadable";
}

Json json_of_part(const PartResult& result) {
  const std::optional<Trial>& failure = result.failure;
  Json json{{"verdict", verdict_of(result)},
            {"grid", failure ? Json(to_text(failure->grid)) : Json()},
            {"answer", failure && failure->answer ? json_of(*failure->answer) : Json()},
            {"right", failure ? json_of(failure->right) : Json()},
            {"slow", result.is_slow},
            {"part", number(result.part)},
            {"unfinished", Json::array()},
            {"could_be_smaller", result.could_be_smaller}};
  json.update(json_of(result.conclusion));
  const auto add_unfinished = [&](const Trial& trial, const char* reason) {
    json["unfinished"].push_back(
        {{"rows", trial.grid.rows()}, {"cols", trial.grid.cols()}, {"reason", reason}});
  };
  for (const Trial& trial : result.unfinished) {
    add_unfinished(trial, trial.outcome.ending == Ending::kFlooded ? "flooded" : "timed-out");
  }
  for (const Trial& trial : result.not_tried) add_unfinished(trial, "not-tried");
  return json;
}

}  // namespace

std::string to_json(const StressResult& result) {
  // At the top is the first part that fails, or else the first that is slow.
  Json json = json_of_part(*std::ranges::max_element(result.parts, {}, [](const PartResult& one) {
    return std::pair(one.failure.has_value(), one.is_slow);
  }));
  for (const PartResult& part : result.parts) json["parts"].push_back(json_of_part(part));
  return json.dump() + '\n';
}

}  // namespace clumsy_crucible
