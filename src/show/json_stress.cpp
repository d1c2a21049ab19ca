#include "puzzle/grid_text.hpp"
#include "show/json.hpp"
#include "show/json_diagnosis.hpp"

namespace clumsy_crucible {
namespace {

Json json_of(const StressSummary& summary) {
  Json json{{"verdict", summary.verdict},
            {"grid", summary.grid ? Json(to_text(*summary.grid)) : Json()},
            {"answer", clumsy_crucible::json_of(summary.answer)},
            {"right", clumsy_crucible::json_of(summary.right)},
            {"slow", summary.is_slow},
            {"part", number(summary.part)},
            {"unfinished", Json::array()},
            {"could_be_smaller", summary.could_be_smaller}};
  json.update(clumsy_crucible::json_of(summary.conclusion));
  for (const auto& [size, reason] : summary.unfinished) {
    json["unfinished"].push_back({{"rows", size.rows}, {"cols", size.cols}, {"reason", reason}});
  }
  return json;
}

}  // namespace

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
