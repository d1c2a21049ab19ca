// The experiments form a ladder. Each rung asks one thing, and allows for what the rungs before it
// have found. docs/experiments.md explains them.
#pragma once

#include "diagnose/notebook.hpp"

namespace clumsy_crucible {

// sum_rung.cpp

/// Does it add up a plain corridor? If so, or if only the end cells are wrong, it sets `adds_up`.
void test_sum(Notebook& notes);
/// The first grid that test_sum() tries.
Grid sum_grid(Part part);
/// Does it go wrong when the heat loss grows large? Returns whether that was shown.
bool test_large_totals(Notebook& notes, GridSize size);
/// Every route that goes only right and down loses `total`.
Grid level_grid(GridSize size, int total);

// move_rungs.cpp

/// Which legal moves does it never make?
void test_moves(Notebook& notes);
/// Which illegal moves does it make?
void test_rules(Notebook& notes);

// search_rung.cpp

/// Does it take the cheapest state first? The other rungs need to know.
void test_order(Notebook& notes);
/// Does a decoy make it lose a route?
void test_decoys(Notebook& notes);
/// The two tests above in one grid. They need not be made if this is false.
bool may_lose_routes(Notebook& notes);
/// The first grid that test_order() or test_decoys() has for a mistake.
Grid decoy_grid(std::string_view mistake, Part part);

/// A right search never answers more when cells get cheaper.
struct Loss {
  Grid before;
  /// No digit is higher than in `before`, and the answer is.
  Grid cheaper;
  /// The route that it took before, if that is known.
  Runs route = {};
};

/// Returns whether a fresh pair of grids showed the same. `detail` is added to the message.
bool report_loss(Notebook& notes, const Loss& loss, const std::string& detail = "",
                 std::string_view advice = "");

// failure.cpp

/// Shrinks a grid with a surprising answer, and looks for the cause. Returns whether it found one.
/// Nothing is shown of a secret grid that cannot be shrunk.
bool explain_failure(Notebook& notes, const Grid& failing, bool is_secret);

// paid_cells.cpp

/// Finds the cells that it pays for, one at a time. Returns whether they showed a fault.
bool read_route(Notebook& notes, Grid grid);

}  // namespace clumsy_crucible
