// Times the library on one thread, with no start-up and no file reading.
//   in-process [--benchmark_filter=...] GRID...

#include <benchmark/benchmark.h>
#include <fmt/format.h>

#include <fstream>
#include <iterator>
#include <span>
#include <string>

#include "clumsy_crucible/parse.hpp"
#include "search/engine.hpp"

namespace clumsy_crucible {
namespace {

/// The heat losses of both parts, with -1 for no route.
std::array<HeatLoss, 2> solve_both(const std::string& text, Engine engine) {
  const Grid grid = parse_grid(text).grid;
  const auto heat_loss = [&](Crucible crucible) {
    const auto route = solve({grid, crucible, corner_to_corner(grid)}, {.engine = engine}).route;
    return route ? route->heat_loss : -1;
  };
  return {heat_loss(kPart1), heat_loss(kPart2)};
}

void time_both_parts(benchmark::State& state, const std::string& text, Engine engine) {
  const std::array expected = solve_both(text, Engine::kPlain);
  while (state.KeepRunning()) {
    if (solve_both(text, engine) != expected) state.SkipWithError("the engines disagree");
  }
  state.SetLabel(fmt::format("{} {}", expected[0], expected[1]));
}

void time_parse(benchmark::State& state, const std::string& text) {
  while (state.KeepRunning()) benchmark::DoNotOptimize(parse_grid(text));
}

void time_sweeps(benchmark::State& state, const std::string& text, const Target& target) {
  const Grid grid = parse_grid(text).grid;
  while (state.KeepRunning()) {
    for (const Crucible crucible : {kPart1, kPart2}) {
      benchmark::DoNotOptimize(sweep({grid, crucible, corner_to_corner(grid)}, {.target = target}));
    }
  }
}

void add_benchmarks(const std::string& path) {
  std::ifstream file(path, std::ios::binary);
  const std::string text(std::istreambuf_iterator<char>(file), {});
  parse_grid(text);  // Refuse a bad file before any timing.
  const auto add = [&](std::string_view name, auto time, auto... arguments) {
    benchmark::RegisterBenchmark(fmt::format("{}/{}", name, path).c_str(), time, text, arguments...)
        ->Unit(benchmark::kMicrosecond);
  };
  add("auto", time_both_parts, Engine::kAuto);
  add("plain", time_both_parts, Engine::kPlain);
  add("parse", time_parse);
  for (const Target& target : supported_targets()) {
    add(fmt::format("sweeps/{}", target.name), time_sweeps, target);
  }
}

}  // namespace
}  // namespace clumsy_crucible

int main(int argc, char** argv) try {
  benchmark::Initialize(&argc, argv);
  if (argc < 2) throw std::invalid_argument("name one or more grid files");
  for (const char* path : std::span(argv + 1, argv + argc)) clumsy_crucible::add_benchmarks(path);
  benchmark::RunSpecifiedBenchmarks();
} catch (const std::exception& error) {
  std::fprintf(stderr, "in-process: %s\n", error.what());
  return 2;
}
