// Moves and offences in words, with where to look in the code.
#pragma once

#include "diagnose/notebook.hpp"

namespace clumsy_crucible {

/// It can follow "never": "turns from up to right".
std::string move_in_words(const Trait& trait, Part part);
std::string advice_on_missing(const Trait& trait);

/// For a route that the solver took. `offence` is one of its legs.
Finding illegal_route(const Grid& grid, const Runs& runs, const Leg& offence, Part part);

/// Sentences on the offences that it `refused`, which are like `trait` but for their way or place.
std::string where_it_keeps_the_rule(const Trait& trait, const std::vector<Leg>& refused);

}  // namespace clumsy_crucible
