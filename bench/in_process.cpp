// Times the library on one thread, with no start-up and no file reading.
//   in-process [--benchmark_filter=...] GRID...
//
// The grids are taken in turn, and each time is the mean for one grid. Give several: the branch
// predictor learns a single one, and makes it look faster than it is.

#include <benchmark/benchmark.h>
#include <fmt/format.h>

#include <array>
#include <fstream>
#include <iterator>
#include <span>
#include <string>
#include <vector>

#include "clumsy_crucible/parse.hpp"
#include "clumsy_crucible/solve.hpp"
#include "solver/search/search.hpp"
#include "solver/sweep/sweep.hpp"

namespace clumsy_crucible {
namespace {

/// The heat losses of both parts, with -1 for no route.
using Answers = std::array<HeatLoss, 2>;

struct Input {
  std::string text;
  Answers expected;
};

template <class Solve>
Answers parse_and_solve(const std::string& text, Solve least) {
  const Grid grid = parse_grid(text).grid;
  return {least(grid, kPart1, corner_to_corner(grid)).value_or(-1),
          least(grid, kPart2, corner_to_corner(grid)).value_or(-1)};
}

std::optional<HeatLoss> by_plain_search(const Grid& grid, Crucible crucible, Trip trip) {
  return heat_loss_of(search({grid, crucible, trip}, {}).route);
}

/// What least_heat_loss does, on a target that it might not choose.
auto on_target(const Target& target) {
  return [target](const Grid& grid, Crucible crucible, Trip trip) {
    const Problem problem{grid, crucible, trip};
    const std::optional<CostToGo> guide = sweep(problem, {target}).cost_to_go;
    return heat_loss_of(search(problem, {.guide = guide ? &*guide : nullptr}).route);
  };
}

/// `is_right` does the work for one input.
template <class IsRight>
void add(const std::string& name, const std::vector<Input>& inputs, IsRight is_right) {
  const auto time = [&inputs, is_right](benchmark::State& state) {
    for (std::size_t turn = 0; state.KeepRunning(); ++turn) {
      if (!is_right(inputs[turn % inputs.size()])) state.SkipWithError("the engines disagree");
    }
    state.SetLabel(fmt::format("{} {}", inputs.back().expected[0], inputs.back().expected[1]));
  };
  benchmark::RegisterBenchmark(name.c_str(), time)->Unit(benchmark::kMicrosecond);
}

void add_benchmarks(const std::vector<Input>& inputs) {
  const auto solving = [](auto least) {
    return [least](const Input& input) {
      return parse_and_solve(input.text, least) == input.expected;
    };
  };
  add("library", inputs, solving(least_heat_loss));
  add("plain", inputs, solving(by_plain_search));
  add("parse", inputs, [](const Input& input) { return parse_grid(input.text).grid.rows() > 0; });
  for (const Target& target : supported_targets()) {
    add(fmt::format("target/{}", target.name), inputs, solving(on_target(target)));
  }
}

Input read_input(const char* path) {
  std::ifstream file(path, std::ios::binary);
  if (!file) throw std::invalid_argument(fmt::format("cannot open {}", path));
  const std::string text(std::istreambuf_iterator<char>(file), {});
  return {text, parse_and_solve(text, by_plain_search)};
}

}  // namespace
}  // namespace clumsy_crucible

int main(int argc, char** argv) try {
  using namespace clumsy_crucible;
  benchmark::Initialize(&argc, argv);
  if (argc < 2) throw std::invalid_argument("name one or more grid files");
  std::vector<Input> inputs;
  for (const char* path : std::span(argv + 1, argv + argc)) inputs.push_back(read_input(path));
  add_benchmarks(inputs);
  benchmark::RunSpecifiedBenchmarks();
} catch (const std::exception& error) {
  std::fprintf(stderr, "in-process: %s\n", error.what());
  return 2;
}
