#pragma once

#include <string>

#include "debugger/check/check.hpp"
#include "show/answer.hpp"

namespace clumsy_crucible {

std::string to_json(const Report& report);
std::string to_json(const CheckedRoute& checked, const Problem& problem);

}  // namespace clumsy_crucible
