#include "debugger/stress/stress.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "cli/input.hpp"
#include "show/stress_report.hpp"
#include "show/words.hpp"
#include "solver/puzzle/grid_text.hpp"

namespace clumsy_crucible::cli {
namespace {

/// A file that is missing or empty is fine: the solver only needs to open it. One that is not a
/// grid may be the user's whole problem.
InputFile input_file_at(const std::string& name) {
  InputFile file{full_path(to_path(name))};
  std::error_code error;
  const fs::file_status status = fs::status(file.path, error);
  if (is_regular_file(status)) {
    Input input = read_input(name == kStandardInput ? "./-" : name, Content::kGrid);
    file.text = input.text;
    if (file.text.find_first_not_of(" \t\r\n") != kNowhere) file.grid = grid_in(std::move(input));
  } else if (exists(status) || !file.path.has_filename() || error == std::errc::not_a_directory ||
             error == std::errc::too_many_symbolic_link_levels) {
    throw Failure(fmt::format(
        "--input must name the file that your solver opens, and {} is not a file", quote(name)));
  }
  return file;
}

/// say() and Failure add the last newline themselves.
std::string without_last_newline(std::string text) {
  text.pop_back();
  return text;
}

}  // namespace

Exit run_stress(const Arguments& arguments) try {
  StressOptions options{.part = arguments.part,
                        .runs = arguments.runs,
                        .timeout = arguments.timeout,
                        .tries_rectangles = arguments.tries_any_shape,
                        .pick = arguments.pick,
                        .on_progress = show_progress};
  if (arguments.solver_command.empty()) {
    throw Failure("stress needs your solver's command after --, as in: -- python3 day17.py");
  }
  if (arguments.saved_grid) {
    options.saved_grid = grid_in(read_input(*arguments.saved_grid, Content::kGrid));
  }
  std::optional<InputFile> input;
  if (arguments.input) input = input_file_at(*arguments.input);

  const StressResult result = stress(arguments.solver_command, input, options);
  const auto failing = std::ranges::find_if(
      result.parts, [](const PartResult& one) { return one.failure.has_value(); });
  if (arguments.format == Format::kJson) {
    print(to_json(result));
  } else if (failing != result.parts.end()) {
    print(to_text(failing->failure->grid));
  }
  say(without_last_newline(to_text(result)));
  return failing == result.parts.end() ? Exit::kYes : Exit::kNo;
} catch (const Refusal& refusal) {
  throw Failure(without_last_newline(to_text(refusal)));
}

}  // namespace clumsy_crucible::cli
