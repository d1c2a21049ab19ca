#include "bridge/values.hpp"

#include <fmt/format.h>

#include <stdexcept>
#include <vector>

#include "bridge/limits.hpp"
#include "solver/puzzle/geometry.hpp"

namespace clumsy_crucible::web {
namespace {

/// A copy, since a view of our memory is lost when the memory grows.
template <class Number>
Js typed_array(std::span<const Number> numbers) {
  return Js(emscripten::typed_memory_view(numbers.size(), numbers.data())).call<Js>("slice");
}

Cell cell_from(const Js& cell) { return {cell["row"].as<int>(), cell["col"].as<int>()}; }

}  // namespace

Js to_js(std::span<const std::int32_t> numbers) { return typed_array(numbers); }

Js to_js(Cell cell) { return object({{"row", cell.row}, {"col", cell.col}}); }

Js to_js(Trip trip) { return object({{"from", trip.from}, {"to", trip.to}}); }

Js to_js(const Grid& grid) {
  return object({{"rows", grid.rows()},
                 {"cols", grid.cols()},
                 {"digits", typed_array(grid.digits())},
                 {"corners", corner_to_corner(grid)}});
}

Js object(std::initializer_list<Field> fields) {
  Js result = Js::object();
  for (const Field& field : fields) result.set(field.name, field.value);
  return result;
}

Js path(const Grid& grid, Cell start, std::span<const Direction> moves) {
  std::string arrows;
  std::vector<std::int32_t> cells{static_cast<std::int32_t>(grid.index(start))};
  std::vector<std::int32_t> heat{0};
  for (Cell cell = start; const Direction move : moves) {
    cell = moved(cell, move);
    arrows += arrow(move);
    cells.push_back(static_cast<std::int32_t>(grid.index(cell)));
    heat.push_back(heat.back() + grid[cell]);
  }
  return object({{"moves", arrows}, {"cells", cells}, {"heat", heat}});
}

std::string note_on_line(std::size_t line, std::string_view note) {
  return fmt::format("Line {}: {}.", line, note);
}

std::string text_from(const Js& text) {
  if (text["length"].as<std::size_t>() > kMostBytes) throw too_many_bytes();
  return text.as<std::string>();
}

Grid grid_from(const Js& grid) {
  std::vector<std::uint8_t> digits(grid["digits"]["length"].as<std::size_t>());
  Js(emscripten::typed_memory_view(digits.size(), digits.data())).call<void>("set", grid["digits"]);
  return {grid["rows"].as<int>(), grid["cols"].as<int>(), std::move(digits)};
}

Part part_from(const Js& part) { return part.as<int>() == 1 ? Part::kOne : Part::kTwo; }

Trip trip_from(const Js& trip, const Grid& grid) {
  const Trip ends{cell_from(trip["from"]), cell_from(trip["to"])};
  if (!grid.contains(ends.from) || !grid.contains(ends.to)) {
    throw std::invalid_argument("the start and the goal must be on the grid");
  }
  return ends;
}

Answer question_from(const Js& crucible) {
  if (crucible.isNumber()) {
    const Part part = part_from(crucible);
    return {part, crucible_of(part), std::nullopt};
  }
  const Js max_run = crucible["maxRun"];
  return {std::nullopt,
          {crucible["minRun"].as<int>(), max_run.isNull() ? Crucible::kNoLimit : max_run.as<int>()},
          std::nullopt};
}

Problem problem_from(const Js& request, const Grid& grid) {
  return {grid, question_from(request["crucible"]).crucible, trip_from(request["trip"], grid)};
}

}  // namespace clumsy_crucible::web
