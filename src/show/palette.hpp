// The colours of a heat map, for --format svg and for the web page.
//
// Whatever must be told apart differs in lightness, so it does not depend on seeing hues. Heat goes
// from dark to bright. Routes prefer the dark cells, so they are bright, with a dark outline.
#pragma once

#include <array>
#include <string_view>

namespace clumsy_crucible::palette {

/// As "#rrggbb".
using Colour = std::string_view;

inline constexpr Colour kDark = "#0b0918";
inline constexpr Colour kLight = "#ffffff";

inline constexpr std::array<Colour, 10> kHeat{"#110d2c", "#211650", "#381b66", "#531f73",
                                              "#722475", "#942b70", "#b73762", "#db504d",
                                              "#f2763b", "#fca33c"};

/// For a digit written on its cell.
constexpr Colour on_heat(int heat) { return heat < 7 ? kLight : kDark; }

/// The first route is drawn wider than the second, so both show where they overlap.
inline constexpr std::array<Colour, 2> kRoutes{"#2fa8ff", kLight};

/// For a wrong route or step.
inline constexpr Colour kWrong = "#ffe94d";

}  // namespace clumsy_crucible::palette
