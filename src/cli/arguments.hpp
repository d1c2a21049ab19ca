// The command line, as typed values.
#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "debugger/check/check.hpp"
#include "debugger/diagnose/answer.hpp"
#include "solver/puzzle/generate.hpp"
#include "solver/puzzle/part.hpp"
#include "solver/search/engine.hpp"

namespace clumsy_crucible::cli {

inline constexpr const char* kStandardInput = "-";

enum class Format : std::uint8_t { kText, kMap, kJson, kSvg };

/// One field for each option. options.cpp says which commands take it, and what it allows.
struct Arguments {
  /// Empty for the main command, which solves.
  std::string_view command;
  /// The text to print in place of any work, for --help and --version.
  std::string reply;

  std::string file = kStandardInput;
  Format format = Format::kText;
  std::optional<Part> part;
  std::optional<int> min_run;
  std::optional<int> max_run;
  std::optional<Cell> from;
  std::optional<Cell> to;

  Engine engine = Engine::kAuto;
  std::optional<int> threads;
  bool shows_stats = false;

  SolverAnswer answer;

  std::string route;
  std::optional<CellOrder> cell_order;

  std::vector<std::string> solver_command;
  std::optional<std::string> input;
  std::optional<std::string> saved_grid;
  std::optional<int> runs;
  std::optional<std::chrono::duration<double>> timeout;
  std::optional<int> pick;
  bool tries_any_shape = false;

  std::string folder;

  Recipe recipe{.rows = 141, .cols = 141, .style = Style::kPuzzle, .seed = 1};
};

// Each of these throws a Failure that says what is allowed.

/// `words` leaves out the program's name.
Arguments parse_arguments(std::span<char*> words);

/// What --part, --min-run and --max-run ask for: both parts when none is given.
std::vector<Crucible> crucibles_of(const Arguments& arguments);

/// --from and --to, which can be checked only when the grid is known.
Trip trip_of(const Arguments& arguments, const Grid& grid);

}  // namespace clumsy_crucible::cli
