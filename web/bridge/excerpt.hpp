#pragma once

#include <string_view>

#include "bridge/values.hpp"
#include "clumsy_crucible/parse.hpp"

namespace clumsy_crucible::web {

/// The lines around a place in a text, cut to fit a screen, and split at that place's column.
Js excerpt(std::string_view text, TextPosition place);

}  // namespace clumsy_crucible::web
