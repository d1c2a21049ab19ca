#pragma once

#include <string>

#include "diagnose/check.hpp"

namespace clumsy_crucible {

std::string to_text(const Judgement& judgement, const Problem& problem);

}  // namespace clumsy_crucible
