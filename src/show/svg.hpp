#pragma once

#include <string>

#include "show/answer.hpp"

namespace clumsy_crucible {

/// A heat map with the routes over it. It is under 2 MB for any grid, and holds no user's text.
std::string to_svg(const Report& report);

}  // namespace clumsy_crucible
