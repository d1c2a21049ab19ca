// Every command and option, as data. The parser, --help, the man page and the shell completions
// are all made from this file.
#pragma once

#include <array>
#include <span>
#include <string_view>

namespace clumsy_crucible::cli {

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

inline constexpr std::string_view kGridFile = "[FILE]";
inline constexpr std::string_view kSolverCommand = "-- COMMAND...";
inline constexpr std::string_view kGridFileHelp = "The grid (default, or -: standard input)";

namespace option {
// clang-format off
inline constexpr Option kHelp{"--help", "", "Print this help"};
inline constexpr Option kVersion{"--version", "", "Print the version"};

inline constexpr Option kPart{"--part", "1|2", "1: runs of 1-3 cells. 2: runs of 4-10"};
inline constexpr Option kMinRun{"--min-run", "N", "Your own crucible: shortest run (default 1)"};
inline constexpr Option kMaxRun{"--max-run", "N", "Your own crucible: longest run (default no limit)"};
inline constexpr Option kFrom{"--from", "ROW,COL", "The start, counted from 0 (default top left)"};
inline constexpr Option kTo{"--to", "ROW,COL", "The goal (default bottom right)"};
inline constexpr Option kEngine{"--engine", "auto|plain", "plain turns the vector sweep off (default auto)"};
inline constexpr Option kThreads{"--threads", "N", "Use at most N threads (default one a core)"};
inline constexpr Option kStats{"--stats", "", "Print times and work counts on standard error"};




inline constexpr Option kSize{"--size", "SIZE", "N for a square, or ROWSxCOLS (default 141)"};
inline constexpr Option kSeed{"--seed", "N", "One seed always gives one grid (default 1)"};
inline constexpr Option kStyle{"--style", "puzzle|uniform|maze", "puzzle (the default) is like a real input"};
// clang-format on

inline constexpr std::array kOfSolve{kPart,   kMinRun,  kMaxRun, kFrom,    kTo,
                                     kEngine, kThreads, kStats,  kVersion, kHelp};
inline constexpr std::array kOfGenerate{kSize, kSeed, kStyle, kHelp};
}  // namespace option

inline constexpr Command kSolve{
    .name = "",
    .summary = "Find the route of least heat loss (Advent of Code 2023 day 17)",
    .options = option::kOfSolve,
    .operand = kGridFile,
    .examples = R"(  clumsy-crucible input.txt                  both parts
  clumsy-crucible --part 2 < input.txt       one bare number
  clumsy-crucible --min-run 2 --max-run 5 --to 9,0 input.txt
)",
    .exit_codes = R"(  0  there is an answer
  1  there is no route
)"};

inline constexpr Command kGenerate{
    .name = "generate",
    .summary = "Write a random grid to standard output",
    .options = option::kOfGenerate,
    .operand = "",
    .examples = R"(  clumsy-crucible generate --size 141 --seed 7 > grid.txt
  clumsy-crucible generate --size 21x61 --style maze
)",
    .exit_codes = "  0  the grid was written\n"};

inline constexpr std::array kSubcommands{&kGenerate};

/// Follows the exit codes of every command.
inline constexpr std::string_view kFailureExitCode =
    "  2  bad usage, bad input, or a failed read or write\n";

}  // namespace clumsy_crucible::cli
