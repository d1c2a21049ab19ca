#pragma once

#include <string>
#include <string_view>

#include "debugger/check/check.hpp"

namespace clumsy_crucible {

/// The verdict, and unless that is "best", the route as it was read.
std::string to_text(const CheckedRoute& checked, const Problem& problem);

/// One sentence, with no capital letter or full stop, to follow "note: ".
std::string_view to_text(RouteNote::Kind kind);

/// The names that scripts see.
std::string_view id_of(RouteNote::Kind kind);
std::string_view id_of(Offence offence);

}  // namespace clumsy_crucible
