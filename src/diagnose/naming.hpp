// Gives findings the ids of known mistakes, where they are exactly those mistakes.
#pragma once

#include "diagnose/notebook.hpp"

namespace clumsy_crucible {

/// Whether a known mistake in the search, other than `id`, would also go wrong on `grid` under the
/// rules that the solver follows, and is not ruled out by a grid that the solver got right.
bool another_mistake_would_lose(Notebook& notes, const Grid& grid, std::string_view id);

/// Fills in `mistakes` and `suspected`.
void name_mistakes(const Notebook& notes, Conclusion& conclusion);

}  // namespace clumsy_crucible
