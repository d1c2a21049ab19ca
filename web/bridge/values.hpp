// Values on their way to and from JavaScript. page/engine/ has the type of each.
#pragma once

#include <emscripten/val.h>

#include <cstdint>
#include <initializer_list>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>

#include "clumsy_crucible/route.hpp"
#include "show/answer.hpp"
#include "solver/puzzle/problem.hpp"

namespace clumsy_crucible::web {

using Js = emscripten::val;

inline Js to_js(const Js& value) { return value; }
inline Js to_js(bool value) { return Js(value); }
inline Js to_js(int number) { return Js(number); }
inline Js to_js(std::size_t number) { return Js(number); }
inline Js to_js(std::int64_t number) { return Js(static_cast<double>(number)); }
inline Js to_js(std::string_view text) { return Js(std::string(text)); }
inline Js to_js(const char* text) { return Js(text); }
Js to_js(std::span<const std::int32_t> numbers);
Js to_js(Cell cell);
Js to_js(Trip trip);
Js to_js(const Grid& grid);

template <class Value>
Js to_js(const std::optional<Value>& value) {
  return value ? to_js(*value) : Js::null();
}

struct Field {
  template <class Value>
  Field(const char* field_name, const Value& field_value)
      : name(field_name), value(to_js(field_value)) {}

  const char* name;
  Js value;
};

Js object(std::initializer_list<Field> fields);

/// An array of what `convert` makes of each item.
template <class Items, class Convert>
Js array(const Items& items, Convert convert) {
  Js list = Js::array();
  for (const auto& item : items) list.call<void>("push", to_js(convert(item)));
  return list;
}

/// The cells that `moves` pass, which must be on the grid, with the heat lost up to each.
Js path(const Grid& grid, Cell start, std::span<const Direction> moves);

std::string note_on_line(std::size_t line, std::string_view note);

/// Throws std::length_error past kMostBytes.
std::string text_from(const Js& text);

Grid grid_from(const Js& grid);
Part part_from(const Js& part);

/// Throws std::invalid_argument if it is not on the grid.
Trip trip_from(const Js& trip, const Grid& grid);

/// For a part, or for run limits of the user's own. It has no route yet.
Answer question_from(const Js& crucible);

Problem problem_from(const Js& request, const Grid& grid);

}  // namespace clumsy_crucible::web
