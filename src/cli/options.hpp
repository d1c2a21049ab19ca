// Every command and option, as data. The parser, --help, the man page and the shell completions
// are all made from this file.
#pragma once

#include <array>
#include <span>
#include <string>
#include <string_view>

namespace clumsy_crucible::cli {

inline constexpr const char* kProgram = "clumsy-crucible";

struct Option {
  std::string_view name;
  /// What stands for its value: nothing for a flag, and "a|b" for a choice.
  std::string_view value;
  std::string_view help;
};

struct Command {
  /// Empty for the main command, which solves.
  std::string_view name;
  std::string_view summary;
  std::span<const Option> options;
  /// What follows the options: kGridFile, kSolverCommand or nothing.
  std::string_view operand;
  std::string_view examples;
  std::string_view exit_codes;
};

inline std::string full_name(const Command& command) {
  return std::string(kProgram).append(command.name.empty() ? "" : " ").append(command.name);
}

inline constexpr std::string_view kGridFile = "[FILE]";
inline constexpr std::string_view kSolverCommand = "-- COMMAND...";
inline constexpr std::string_view kGridFileHelp = "The grid (default, or -: standard input)";
inline constexpr std::string_view kSolverCommandHelp =
    "Your solver. It gets the grid in --input, in the path {}, or on standard input";

namespace option {
// clang-format off
inline constexpr Option kHelp{"--help", "", "Print this help"};
inline constexpr Option kVersion{"--version", "", "Print the version"};

inline constexpr Option kPart{"--part", "1|2", "1: runs of 1-3 cells. 2: runs of 4-10"};
inline constexpr Option kMinRun{"--min-run", "N", "Your own crucible: shortest run (default 1)"};
inline constexpr Option kMaxRun{"--max-run", "N", "Your own crucible: longest run (default no limit)"};
inline constexpr Option kFrom{"--from", "ROW,COL", "The start, counted from 0 (default top left)"};
inline constexpr Option kTo{"--to", "ROW,COL", "The goal (default bottom right)"};
inline constexpr Option kFormat{"--format", "text|map|json|svg", "All but text show the route (default text)"};
inline constexpr Option kEngine{"--engine", "auto|plain", "plain turns the vector sweep off (default auto)"};
inline constexpr Option kThreads{"--threads", "N", "Use at most N threads (default one a core)"};
inline constexpr Option kStats{"--stats", "", "Print times and work counts on standard error"};

inline constexpr Option kAnswer{"--answer", "N", "Your solver's answer; none or -1 for no route"};
inline constexpr Option kExplainFormat{"--format", "text|json", "For people or for scripts (default text)"};

inline constexpr Option kRoute{"--route", "FILE", "Your solver's output: cells, moves or a drawing"};
inline constexpr Option kCells{"--cells", "row,col|x,y", "The order of a cell's numbers (default row,col)"};
inline constexpr Option kCheckFormat{"--format", "text|map|json", "map draws your route on the grid (default text)"};

inline constexpr Option kInput{"--input", "FILE", "The file that your solver opens. It is not changed"};
inline constexpr Option kRuns{"--runs", "N", "How many small grids to try (default up to 200)"};
inline constexpr Option kTimeout{"--timeout", "SECONDS", "Longest run (default 10, and 45 on large grids)"};
inline constexpr Option kPick{"--pick", "N", "The Nth number printed is the answer; -1: the last"};
inline constexpr Option kAnyShape{"--any-shape", "", "Try rectangles as well as squares"};

inline constexpr Option kSize{"--size", "SIZE", "N for a square, or ROWSxCOLS (default 141)"};
inline constexpr Option kSeed{"--seed", "N", "One seed always gives one grid (default 1)"};
inline constexpr Option kStyle{"--style", "puzzle|uniform|maze", "puzzle (the default) is like a real input"};
// clang-format on

inline constexpr std::array kOfSolve{kPart,   kMinRun,  kMaxRun, kFrom,    kTo,  kFormat,
                                     kEngine, kThreads, kStats,  kVersion, kHelp};
inline constexpr std::array kOfExplain{kPart, kAnswer, kExplainFormat, kHelp};
inline constexpr std::array kOfCheck{kRoute, kPart,  kMinRun,      kMaxRun, kFrom,
                                     kTo,    kCells, kCheckFormat, kHelp};
inline constexpr std::array kOfStress{kPart, kInput,    kRuns,          kTimeout,
                                      kPick, kAnyShape, kExplainFormat, kHelp};
inline constexpr std::array kOfGenerate{kSize, kSeed, kStyle, kHelp};
}  // namespace option

inline constexpr Command kSolve{
    .name = "",
    .summary = "Find the route of least heat loss (Advent of Code 2023 day 17)",
    .options = option::kOfSolve,
    .operand = kGridFile,
    .examples = R"(  clumsy-crucible input.txt                  both parts
  clumsy-crucible --part 2 < input.txt       one bare number
  clumsy-crucible --format map input.txt     see the routes
  clumsy-crucible --min-run 2 --max-run 5 --to 9,0 input.txt
)",
    .exit_codes = R"(  0  there is an answer
  1  there is no route
  2  bad usage, bad input, or a failed read or write
)"};

inline constexpr Command kExplain{
    .name = "explain",
    .summary = "Say what mistake gives your answer, and keep the right one secret",
    .options = option::kOfExplain,
    .operand = kGridFile,
    .examples = "  clumsy-crucible explain --part 2 --answer 1263 input.txt\n",
    .exit_codes = R"(  0  your answer is right
  1  your answer is wrong
  2  bad usage, bad input, or a failed read or write
)"};

inline constexpr Command kCheck{
    .name = "check",
    .summary = "Find the first step at which your route goes wrong",
    .options = option::kOfCheck,
    .operand = kGridFile,
    .examples = R"(  clumsy-crucible check --part 1 --route route.txt input.txt
  echo 'R8 D4 R4 D8' | clumsy-crucible check --part 2 --route - input.txt
  python3 day17.py | clumsy-crucible check --part 2 --route - --format map input.txt
)",
    .exit_codes = R"(  0  the route is legal, and loses the least heat
  1  it is illegal, or another loses less
  2  bad usage, a grid or route that cannot be read, or a failed write
)"};

inline constexpr Command kStress{
    .name = "stress",
    .summary = "Run your solver, find a small grid that it gets wrong, and say why",
    .options = option::kOfStress,
    .operand = kSolverCommand,
    .examples = R"(  clumsy-crucible stress --part 2 --input input.txt -- python3 day17.py
  clumsy-crucible stress --part 2 --input src/input.txt -- cargo run -q
  clumsy-crucible stress --part 2 -- node day17.js "{}"
  clumsy-crucible stress --part 1 --timeout 2 -- ./day17
)",
    .exit_codes = R"(  0  your solver was right on every grid
  1  it was wrong, crashed or hung on the grid written to standard output
  2  it cannot be started, ignores the grid or prints no answer; or bad usage
)"};

inline constexpr Command kGenerate{
    .name = "generate",
    .summary = "Write a random grid to standard output",
    .options = option::kOfGenerate,
    .operand = "",
    .examples = R"(  clumsy-crucible generate --size 141 --seed 7 > grid.txt
  clumsy-crucible generate --size 21x61 --style maze
)",
    .exit_codes = R"(  0  the grid was written
  2  bad usage, or a failed write
)"};

inline constexpr std::array kSubcommands{&kExplain, &kCheck, &kStress, &kGenerate};

}  // namespace clumsy_crucible::cli
