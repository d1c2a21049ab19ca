// What the JSON of several commands shares. Scripts read the fields, so each is a promise.
#pragma once

#include <nlohmann/json.hpp>
#include <optional>
#include <span>
#include <string>

#include "solver/puzzle/geometry.hpp"

namespace clumsy_crucible {

using Json = nlohmann::ordered_json;

inline Json json_of(Cell cell) { return {cell.row, cell.col}; }
inline Json json_of(std::optional<int> number) { return number ? Json(*number) : Json(); }

inline std::string arrows_of(std::span<const Direction> moves) {
  std::string arrows;
  for (const Direction move : moves) arrows += arrow(move);
  return arrows;
}

}  // namespace clumsy_crucible
