// Facts that the page must not repeat.

#include <array>

#include "bridge/jobs.hpp"
#include "show/palette.hpp"

namespace clumsy_crucible::web {

Js about_job(const Js& /*request*/, const OnProgress& /*on_progress*/) {
  const auto as_is = [](palette::Colour colour) { return colour; };
  const auto part_to_js = [](Part part) {
    const Crucible crucible = crucible_of(part);
    return object({{"part", number(part)},
                   {"minRun", crucible.min_run()},
                   {"maxRun", crucible.max_run()},
                   {"inWords", run_limits(crucible)}});
  };
  const std::array digits{0, 1, 2, 3, 4, 5, 6, 7, 8, 9};
  return object({{"mostBytes", kMostBytes},
                 {"tooManyBytes", too_many_bytes().what()},
                 {"parts", array(std::array{Part::kOne, Part::kTwo}, part_to_js)},
                 {"palette", object({{"dark", palette::kDark},
                                     {"light", palette::kLight},
                                     {"heat", array(palette::kHeat, as_is)},
                                     {"onHeat", array(digits, palette::on_heat)},
                                     {"routes", array(palette::kRoutes, as_is)},
                                     {"wrong", palette::kWrong}})}});
}

}  // namespace clumsy_crucible::web
