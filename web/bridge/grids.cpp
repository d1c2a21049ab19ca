// Reading, writing and generating grids.

#include <fmt/format.h>

#include <map>

#include "bridge/jobs.hpp"
#include "clumsy_crucible/parse.hpp"
#include "solver/puzzle/generate.hpp"
#include "solver/puzzle/grid_text.hpp"

namespace clumsy_crucible::web {
namespace {

void require_room_for(int rows, int cols) {
  if (std::int64_t{rows} * cols <= kMostCells) return;
  throw too_large(fmt::format("a grid of {}x{}", rows, cols),
                  fmt::format("{} million cells", kMostCells / 1'000'000));
}

}  // namespace

Js read_job(const Js& request, const OnProgress& /*on_progress*/) {
  const auto [grid, notes] = parse_grid(text_from(request["text"]));
  require_room_for(grid.rows(), grid.cols());
  return object({{"grid", grid}, {"notes", array(notes, [](const ParseNote& note) {
                                    return note_on_line(note.line, note.message);
                                  })}});
}

Js write_job(const Js& request, const OnProgress& /*on_progress*/) {
  return to_js(to_text(grid_from(request["grid"])));
}

Js generate_job(const Js& request, const OnProgress& /*on_progress*/) {
  const std::map<std::string, Style> styles{
      {"puzzle", Style::kPuzzle}, {"uniform", Style::kUniform}, {"maze", Style::kMaze}};
  const Recipe recipe{request["rows"].as<int>(), request["cols"].as<int>(),
                      styles.at(request["style"].as<std::string>()),
                      static_cast<std::uint64_t>(request["seed"].as<double>())};
  require_room_for(recipe.rows, recipe.cols);
  return to_js(generate(recipe));
}

}  // namespace clumsy_crucible::web
