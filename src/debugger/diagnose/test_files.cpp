#include "debugger/diagnose/test_files.hpp"

#include <fmt/format.h>

#include "debugger/diagnose/evidence.hpp"

namespace clumsy_crucible {
namespace {

TestFile sum_file(Part part) {
  const Grid grid = sum_grids(part).front();
  std::vector<std::string> slips;
  for (const char* id : {"counts-start-cell", "pays-for-cell-left", "skipped-cells-free"}) {
    const Rules rules = rules_with({{&mistake_named(id), 0}}, part);
    slips.push_back(fmt::format("{} gives {}", id, answer_under(rules, grid).value()));
  }
  return {"sum", grid, fmt::format("A plain route. The mistake {}.", fmt::join(slips, ", "))};
}

std::string meaning_of(const Experiment& row, Part part) {
  if (row.kind == FindingKind::kIllegalRoute) {
    return fmt::format("If {}: that is the heat of a route that {}.", heat_of(row.test, part),
                       broken_rule(row.test, part).value().words);
  }
  if (row.kind == FindingKind::kMoveNotTried)
    return fmt::format("If more: the only cheap route here {}.", row.subject);
  return fmt::format("If more than for the file above: a route is lost. The usual cause is {}.",
                     row.subject);
}

}  // namespace

std::vector<TestFile> test_files(Part part) {
  std::vector<TestFile> files{sum_file(part)};
  for (const Experiment& row : experiments(part)) {
    if (row.kind == FindingKind::kRouteLost) {
      files.push_back({row.name + "-alone", row.control->grid,
                       "The next file has the same route, and some cheaper cells."});
    }
    files.push_back({row.name, row.test.grid, meaning_of(row, part)});
  }
  files.push_back({"large-total", level_grid({60, 60}, 1050),
                   "If only this is wrong: look at the type of a cost, and at your infinity."});
  return files;
}

}  // namespace clumsy_crucible
