#include "cli/options.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <array>
#include <cstdlib>
#include <functional>
#include <limits>

#include "cli/failure.hpp"
#include "show/words.hpp"

namespace clumsy_crucible::cli {
namespace {

/// What an option's text must be, in words that can follow "must be".
using NotAllowed = std::invalid_argument;

/// Adds an option with a value, for which `value` stands in the help. `store` may throw NotAllowed.
CLI::Option* add(CLI::App& app, const char* name, const std::string& value, const char* help,
                 std::function<void(const std::string&)> store) {
  auto store_or_refuse = [name, store = std::move(store)](const CLI::results_t& texts) {
    const std::string& text = texts.front();
    // CLI11 takes the next word as the value, even if that word is an option.
    if (text.starts_with("--")) throw CLI::ValidationError(fmt::format("{} needs a value", name));
    try {
      store(text);
      return true;
    } catch (const NotAllowed& allowed) {
      throw CLI::ValidationError(
          fmt::format("{} must be {}, not {}", name, allowed.what(), quote(text)));
    }
  };
  return app.add_option(name, CLI::callback_t(std::move(store_or_refuse)), help)
      ->option_text(value);
}

/// The same, for a value that `convert` makes from the text.
template <class Target, class Convert>
CLI::Option* add(CLI::App& app, const char* name, const char* value, Target& target,
                 Convert convert, const char* help) {
  return add(app, name, value, help,
             [&target, convert](const std::string& text) { target = convert(text); });
}

template <class Value>
using Choices = std::vector<std::pair<std::string_view, Value>>;

template <class Value, class Target>
CLI::Option* add_choice(CLI::App& app, const char* name, Target& target,
                        const Choices<Value>& choices, const char* help) {
  std::vector<std::string_view> each_word;
  for (const auto& choice : choices) each_word.push_back(choice.first);
  const std::string words = fmt::to_string(fmt::join(each_word, "|"));
  return add(app, name, words, help, [&target, choices, words](const std::string& text) {
    const auto chosen = std::ranges::find(choices, text, &Choices<Value>::value_type::first);
    if (chosen == choices.end()) throw NotAllowed("one of " + words);
    target = chosen->second;
  });
}

/// CLI11's own conversion would read 010 as octal.
template <class Number, Number kLeast>
Number whole_number(const std::string& text) {
  const std::optional<Number> number = to_number<Number>(text);
  if (number && *number >= kLeast) return *number;
  throw NotAllowed(
      fmt::format("a whole number from {} to {}", kLeast, std::numeric_limits<Number>::max()));
}

constexpr auto to_count = whole_number<int, 1>;

Cell to_cell(std::string_view text) {
  if (const std::size_t comma = text.find(','); comma != kNowhere) {
    const std::optional row = to_number<int>(trimmed(text.substr(0, comma)));
    const std::optional col = to_number<int>(trimmed(text.substr(comma + 1)));
    if (row && col && *row >= 0 && *col >= 0) return {*row, *col};
  }
  throw NotAllowed("a cell of the grid as ROW,COL, counted from 0, such as 0,12");
}

std::chrono::duration<double> to_seconds(const std::string& text) {
  // Apple's standard library has no from_chars for a double.
  char* end = nullptr;
  const double seconds = std::strtod(text.c_str(), &end);
  if (*end == '\0' && seconds > 0 && seconds <= 86'400)
    return std::chrono::duration<double>(seconds);
  throw NotAllowed("a number of seconds above 0 and up to 86400, such as 2.5");
}

int to_pick(const std::string& text) {
  if (const int position = to_number<int>(text).value_or(0); position != 0) return position;
  throw NotAllowed("1 for the first number, 2 for the next, or -1 for the last");
}

void set_size(Recipe& recipe, std::string_view text) {
  const std::size_t cross = text.find_first_of("xX");
  recipe.rows = to_number<int>(text.substr(0, cross)).value_or(0);
  recipe.cols =
      cross == kNowhere ? recipe.rows : to_number<int>(text.substr(cross + 1)).value_or(0);
  if (recipe.rows < 1 || recipe.cols < 1 ||
      std::int64_t{recipe.rows} * recipe.cols > Grid::kMaxCells) {
    throw NotAllowed("N or ROWSxCOLS, such as 141 or 5x200, with 1 to 100 million cells");
  }
}

CLI::Option* add_part(CLI::App& app, Arguments& to,
                      const char* help = "Part 1 has runs of 1-3 cells, part 2 of 4-10") {
  return add_choice<Part>(app, "--part", to.part, {{"1", Part::kOne}, {"2", Part::kTwo}}, help);
}

void add_text_or_json(CLI::App& app, Arguments& to) {
  add_choice<Format>(app, "--format", to.format, {{"text", Format::kText}, {"json", Format::kJson}},
                     "Use json for scripts (default text)");
}

void add_grid_file(CLI::App& app, Arguments& to) {
  app.add_option_function<std::string>(
         "FILE", [&to](const std::string& path) { to.file = path; },
         "The grid. With no file, or with -, it is read from standard input")
      ->type_name("");
}

void add_problem(CLI::App& app, Arguments& to) {
  CLI::Option* const part = add_part(app, to);
  add(app, "--min-run", "N", to.min_run, to_count,
      "The shortest run, instead of --part (default 1)")
      ->excludes(part);
  add(app, "--max-run", "N", to.max_run, to_count,
      "The longest run, instead of --part (default no limit)")
      ->excludes(part);
  add(app, "--from", "ROW,COL", to.from, to_cell, "The start, counted from 0 (default top left)");
  add(app, "--to", "ROW,COL", to.to, to_cell, "The goal (default bottom right)");
}

void add_solve_options(CLI::App& app, Arguments& to) {
  add_problem(app, to);
  add_choice<Format>(app, "--format", to.format,
                     {{"text", Format::kText},
                      {"map", Format::kMap},
                      {"json", Format::kJson},
                      {"svg", Format::kSvg}},
                     "map, json and svg show the route (default text)");
  add_choice<Engine>(app, "--engine", to.engine,
                     {{"auto", Engine::kAuto}, {"plain", Engine::kPlain}},
                     "plain is slower, and uses no SIMD (default auto)");
  add(app, "--threads", "N", to.threads, to_count,
      "Use at most N threads (default one for each core)");
  app.add_flag("--stats", to.shows_stats, "Print timings and counters on standard error");
  app.set_version_flag("--version", std::string(kProgram) + " " CLUMSY_CRUCIBLE_VERSION,
                       "Print the version");
  add_grid_file(app, to);
}

void add_explain_options(CLI::App& app, Arguments& to) {
  add_part(app, to)->required();
  add(app, "--answer", "N", to.answer, parse_answer,
      "Your solver's answer; none or -1 for no route")
      ->required();
  add_text_or_json(app, to);
  add_grid_file(app, to);
}

void add_check_options(CLI::App& app, Arguments& to) {
  add(app, "--route", "FILE", to.route, std::identity(),
      "Your solver's output: cells, moves or a drawing")
      ->required();
  add_problem(app, to);
  add_choice<CellOrder>(app, "--cells", to.cell_order,
                        {{"row,col", CellOrder::kRowCol}, {"x,y", CellOrder::kXY}},
                        "How your solver prints a cell (default row,col)");
  add_choice<Format>(app, "--format", to.format,
                     {{"text", Format::kText}, {"map", Format::kMap}, {"json", Format::kJson}},
                     "map draws your route on the grid (default text)");
  add_grid_file(app, to);
}

void add_stress_options(CLI::App& app, Arguments& to) {
  add_part(app, to, "The part to test (default each one that it prints)");
  add(app, "--input", "FILE", to.input, std::identity(),
      "The file that your solver opens. It is not changed");
  add(app, "--grid", "FILE", to.saved_grid, std::identity(),
      "Try this grid first, such as one that failed before");
  add(app, "--runs", "N", to.runs, to_count, "How many random grids to try (default up to 200)");
  add(app, "--timeout", "SECONDS", to.timeout, to_seconds,
      "Time for each grid (default 10, or 45 if it is large)");
  add(app, "--pick", "N", to.pick, to_pick,
      "The answer is the Nth number printed (-1 is the last)");
  app.add_flag("--any-shape", to.tries_any_shape, "Try rectangles as well as squares");
  add_text_or_json(app, to);
}

void add_tests_options(CLI::App& app, Arguments& to) {
  add_part(app, to, "Write the grids for one part (default both)");
  app.add_option_function<std::string>(
         "FOLDER", [&to](const std::string& path) { to.folder = path; },
         "The folder to make. It must not exist yet")
      ->type_name("")
      ->required();
}

void add_generate_options(CLI::App& app, Arguments& to) {
  add(app, "--size", "SIZE", "N for a square, or ROWSxCOLS (default 141)",
      [&to](const std::string& text) { set_size(to.recipe, text); });
  add(app, "--seed", "N", to.recipe.seed, whole_number<std::uint64_t, 0>,
      "The same seed gives the same grid (default 1)");
  add_choice<Style>(
      app, "--style", to.recipe.style,
      {{"puzzle", Style::kPuzzle}, {"uniform", Style::kUniform}, {"maze", Style::kMaze}},
      "puzzle (the default) is like a real input");
}

constexpr Command kSolve{
    .name = "",
    .summary = "Find the route of least heat loss (Advent of Code 2023 day 17)",
    .operand = "[FILE]",
    .add_options = add_solve_options,
    .examples = R"(  clumsy-crucible input.txt                  both parts
  clumsy-crucible --part 2 < input.txt       only the number for part 2
  clumsy-crucible --format map input.txt     see the routes
  clumsy-crucible --min-run 2 --max-run 5 --to 9,0 input.txt
)",
    .exit_codes = R"(  0  there is an answer
  1  there is no route
  2  bad usage, bad input, or a failed read or write
)"};

constexpr Command kExplain{
    .name = "explain",
    .summary = "Say which mistake gives your answer, without showing the right answer",
    .operand = "[FILE]",
    .add_options = add_explain_options,
    .examples = "  clumsy-crucible explain --part 2 --answer 1263 input.txt\n",
    .exit_codes = R"(  0  your answer is right
  1  your answer is wrong
  2  bad usage, bad input, or a failed read or write
)"};

constexpr Command kCheck{.name = "check",
                         .summary = "Find the first step at which your route goes wrong",
                         .operand = "[FILE]",
                         .add_options = add_check_options,
                         .examples = R"(  clumsy-crucible check --part 1 --route route.txt input.txt
  echo 'R8 D4 R4 D8' | clumsy-crucible check --part 2 --route - input.txt
  python3 day17.py | clumsy-crucible check --part 2 --route - --format map input.txt
)",
                         .exit_codes = R"(  0  the route is legal, and loses the least heat
  1  it is illegal, or another route loses less heat
  2  bad usage, a grid or route that cannot be read, or a failed write
)"};

constexpr Command kStress{
    .name = "stress",
    .summary = "Run your solver, find a small grid that it gets wrong, and say why",
    .operand = "-- COMMAND...",
    .add_options = add_stress_options,
    .note =
        "Your solver's command comes after --. It gets the grid in the file that it opens, in\n"
        "the path {}, or on standard input.\n\n",
    .examples = R"(  clumsy-crucible stress --input input.txt -- python3 day17.py
  clumsy-crucible stress --part 2 --input src/input.txt -- cargo run -q
  clumsy-crucible stress --part 2 -- node day17.js "{}"
  clumsy-crucible stress --part 1 --grid small.txt -- ./day17
)",
    .exit_codes = R"(  0  your solver was right on every grid
  1  it was wrong, crashed or hung on the grid written to standard output
  2  it cannot be started, ignores the grid or has no clear answer; or bad usage
)"};

constexpr Command kTests{.name = "tests",
                         .summary = "Write small test grids and their answers into a new folder",
                         .operand = "FOLDER",
                         .add_options = add_tests_options,
                         .examples = "  clumsy-crucible tests --part 2 grids\n",
                         .exit_codes = R"(  0  the grids were written
  2  the folder is already there, bad usage, or a failed write
)"};

constexpr Command kGenerate{.name = "generate",
                            .summary = "Write a random grid to standard output",
                            .operand = "",
                            .add_options = add_generate_options,
                            .examples = R"(  clumsy-crucible generate --size 141 --seed 7 > grid.txt
  clumsy-crucible generate --size 21x61 --style maze
  clumsy-crucible generate | Set-Content grid.txt     in PowerShell, instead of >
)",
                            .exit_codes = R"(  0  the grid was written
  2  bad usage, or a failed write
)"};

}  // namespace

std::span<const Command> commands() {
  static constexpr std::array kAll{kSolve, kExplain, kCheck, kStress, kTests, kGenerate};
  return kAll;
}

std::string full_name(const Command& command) {
  return std::string(kProgram).append(command.name.empty() ? "" : " ").append(command.name);
}

void declare(CLI::App& app, const Command& command, Arguments& arguments) {
  app.name(full_name(command))->description(std::string(command.summary));
  app.allow_windows_style_options(false);  // Or else /tmp/input.txt would be an option there.
  app.get_help_ptr()->description("Print this help");
  command.add_options(app, arguments);
}

}  // namespace clumsy_crucible::cli
