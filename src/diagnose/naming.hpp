// Gives findings the ids of known mistakes, where they are exactly those mistakes.
#pragma once

#include "diagnose/notebook.hpp"

namespace clumsy_crucible {

/// Fills in `mistakes` and `suspected`.
void name_mistakes(const Notebook& notes, Conclusion& conclusion);

}  // namespace clumsy_crucible
