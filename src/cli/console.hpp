// Standard output carries the result and nothing else. All the rest goes to standard error.
#pragma once

#include <string>
#include <string_view>

#include "show/map.hpp"

namespace clumsy_crucible::cli {

/// Writes to standard output. Throws Failure when it cannot.
void print(std::string_view text);

bool prints_to_terminal();

/// What standard output can show.
MapStyle map_style();

/// Writes `text` and a newline to standard error. It may hold the user's own text, so anything that
/// could command a terminal is replaced first.
void say(std::string_view text);

/// An OnProgress. It draws a line on standard error, if that is a terminal and the program has run
/// for a second. print() and say() wipe the line. A negative share is one that is not known.
void show_progress(std::string_view phase, double share_done);

void wipe_progress();

}  // namespace clumsy_crucible::cli
