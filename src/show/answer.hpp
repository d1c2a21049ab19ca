// What every output format is made from, and the plainest of them.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "clumsy_crucible/route.hpp"
#include "solver/puzzle/part.hpp"

namespace clumsy_crucible {

struct Answer {
  /// Nothing for a crucible of the user's own.
  std::optional<Part> part;
  Crucible crucible;
  std::optional<Route> route;
};

struct Report {
  const Grid& grid;
  Trip trip;
  std::vector<Answer> answers;
};

/// "4 to 10 cells", "1 or more cells".
std::string run_limits(Crucible crucible);

/// "Part 1", or "Your crucible".
std::string title(const Answer& answer);

/// The heat loss and a newline, after the title if the report has several. It must have a route.
std::string heat_loss_line(const Report& report, const Answer& answer);

std::string why_no_route(const Report& report, const Answer& answer);

std::string to_text(const Report& report);

}  // namespace clumsy_crucible
