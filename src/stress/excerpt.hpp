#pragma once

#include <string>
#include <string_view>

namespace clumsy_crucible {

/// The few lines of a solver's output that are worth showing: those around its error message, or
/// else the last ones. Each ends in a newline, and a long one is cut.
std::string excerpt_of(std::string_view output);

/// The first word of its error message, such as "AssertionError". Empty if there is none.
std::string error_name_in(std::string_view errors);

}  // namespace clumsy_crucible
