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

/// What follows the options.
struct Operand {
  std::string_view usage;
  std::string_view name;
  std::string_view help;

  friend bool operator==(const Operand&, const Operand&) = default;
};

struct Command {
  /// Empty for the main command, which solves.
  std::string_view name;
  std::string_view summary;
  std::span<const Option> options;
  Operand operand;
  std::string_view examples;
  std::string_view exit_codes;
};

inline std::string full_name(const Command& command) {
  return std::string(kProgram).append(command.name.empty() ? "" : " ").append(command.name);
}

inline constexpr Operand kGridFile{
    "[FILE]", "FILE", "The grid. With no file, or with -, it is read from standard input"};
inline constexpr Operand kNewFolder{"FOLDER", "FOLDER",
                                    "The folder to make. It must not exist yet"};
inline constexpr Operand kSolverCommand{
    "-- COMMAND...", "-- COMMAND...",
    "Your solver. It gets the grid in --input, in the path {}, or on standard input"};

namespace option {
// clang-format off
inline constexpr Option kHelp{"--help", "", "Print this help"};
inline constexpr Option kVersion{"--version", "", "Print the version"};

inline constexpr Option kPart{"--part", "1|2", "Part 1 has runs of 1-3 cells, part 2 of 4-10"};
inline constexpr Option kMinRun{"--min-run", "N", "The shortest run, instead of --part (default 1)"};
inline constexpr Option kMaxRun{"--max-run", "N", "The longest run, instead of --part (default no limit)"};
inline constexpr Option kFrom{"--from", "ROW,COL", "The start, counted from 0 (default top left)"};
inline constexpr Option kTo{"--to", "ROW,COL", "The goal (default bottom right)"};
inline constexpr Option kFormat{"--format", "text|map|json|svg", "map, json and svg show the route (default text)"};
inline constexpr Option kEngine{"--engine", "auto|plain", "plain is slower, and uses no SIMD (default auto)"};
inline constexpr Option kThreads{"--threads", "N", "Use at most N threads (default one for each core)"};
inline constexpr Option kStats{"--stats", "", "Print timings and counters on standard error"};

inline constexpr Option kAnswer{"--answer", "N", "Your solver's answer; none or -1 for no route"};
inline constexpr Option kExplainFormat{"--format", "text|json", "Use json for scripts (default text)"};

inline constexpr Option kRoute{"--route", "FILE", "Your solver's output: cells, moves or a drawing"};
inline constexpr Option kCells{"--cells", "row,col|x,y", "How your solver prints a cell (default row,col)"};
inline constexpr Option kCheckFormat{"--format", "text|map|json", "map draws your route on the grid (default text)"};

inline constexpr Option kTestedPart{"--part", "1|2", "The part to test (default each one that it prints)"};
inline constexpr Option kInput{"--input", "FILE", "The file that your solver opens. It is not changed"};
inline constexpr Option kGrid{"--grid", "FILE", "Try this grid first, such as one that failed before"};
inline constexpr Option kRuns{"--runs", "N", "How many random grids to try (default up to 200)"};
inline constexpr Option kTimeout{"--timeout", "SECONDS", "Time for each grid (default 10, or 45 if it is large)"};
inline constexpr Option kPick{"--pick", "N", "The answer is the Nth number printed (-1 is the last)"};
inline constexpr Option kAnyShape{"--any-shape", "", "Try rectangles as well as squares"};

inline constexpr Option kWrittenPart{"--part", "1|2", "Write the grids for one part (default both)"};

inline constexpr Option kSize{"--size", "SIZE", "N for a square, or ROWSxCOLS (default 141)"};
inline constexpr Option kSeed{"--seed", "N", "The same seed gives the same grid (default 1)"};
inline constexpr Option kStyle{"--style", "puzzle|uniform|maze", "puzzle (the default) is like a real input"};
// clang-format on

inline constexpr std::array kOfSolve{kPart,   kMinRun,  kMaxRun, kFrom,    kTo,  kFormat,
                                     kEngine, kThreads, kStats,  kVersion, kHelp};
inline constexpr std::array kOfExplain{kPart, kAnswer, kExplainFormat, kHelp};
inline constexpr std::array kOfCheck{kRoute, kPart,  kMinRun,      kMaxRun, kFrom,
                                     kTo,    kCells, kCheckFormat, kHelp};
inline constexpr std::array kOfStress{kTestedPart, kInput,    kGrid,          kRuns, kTimeout,
                                      kPick,       kAnyShape, kExplainFormat, kHelp};
inline constexpr std::array kOfTests{kWrittenPart, kHelp};
inline constexpr std::array kOfGenerate{kSize, kSeed, kStyle, kHelp};
}  // namespace option

inline constexpr Command kSolve{
    .name = "",
    .summary = "Find the route of least heat loss (Advent of Code 2023 day 17)",
    .options = option::kOfSolve,
    .operand = kGridFile,
    .examples = R"(  clumsy-crucible input.txt                  both parts
  clumsy-crucible --part 2 < input.txt       only the number for part 2
  clumsy-crucible --format map input.txt     see the routes
  clumsy-crucible --min-run 2 --max-run 5 --to 9,0 input.txt
)",
    .exit_codes = R"(  0  there is an answer
  1  there is no route
  2  bad usage, bad input, or a failed read or write
)"};

inline constexpr Command kExplain{
    .name = "explain",
    .summary = "Say which mistake gives your answer, without showing the right answer",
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
  1  it is illegal, or another route loses less heat
  2  bad usage, a grid or route that cannot be read, or a failed write
)"};

inline constexpr Command kStress{
    .name = "stress",
    .summary = "Run your solver, find a small grid that it gets wrong, and say why",
    .options = option::kOfStress,
    .operand = kSolverCommand,
    .examples = R"(  clumsy-crucible stress --input input.txt -- python3 day17.py
  clumsy-crucible stress --part 2 --input src/input.txt -- cargo run -q
  clumsy-crucible stress --part 2 -- node day17.js "{}"
  clumsy-crucible stress --part 1 --grid small.txt -- ./day17
)",
    .exit_codes = R"(  0  your solver was right on every grid
  1  it was wrong, crashed or hung on the grid written to standard output
  2  it cannot be started, ignores the grid or has no clear answer; or bad usage
)"};

inline constexpr Command kTests{
    .name = "tests",
    .summary = "Write small test grids and their answers into a new folder",
    .options = option::kOfTests,
    .operand = kNewFolder,
    .examples = "  clumsy-crucible tests --part 2 grids\n",
    .exit_codes = R"(  0  the grids were written
  2  the folder is already there, bad usage, or a failed write
)"};

inline constexpr Command kGenerate{
    .name = "generate",
    .summary = "Write a random grid to standard output",
    .options = option::kOfGenerate,
    .operand = {},
    .examples = R"(  clumsy-crucible generate --size 141 --seed 7 > grid.txt
  clumsy-crucible generate --size 21x61 --style maze
  clumsy-crucible generate | Set-Content grid.txt     in PowerShell, instead of >
)",
    .exit_codes = R"(  0  the grid was written
  2  bad usage, or a failed write
)"};

inline constexpr std::array kSubcommands{&kExplain, &kCheck, &kStress, &kTests, &kGenerate};

}  // namespace clumsy_crucible::cli
