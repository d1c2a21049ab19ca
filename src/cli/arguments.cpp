#include "cli/arguments.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "cli/failure.hpp"
#include "cli/options.hpp"
#include "show/words.hpp"

namespace clumsy_crucible::cli {
namespace {

std::string help(CLI::App& app, const Command& command) {
  std::string footer(command.note);
  if (command.name.empty()) {
    footer += "Commands (each has its own --help):\n";
    for (const Command& other : commands().subspan(1)) {
      footer += fmt::format("  {:10}{}\n", other.name, other.summary);
    }
    footer += '\n';
  }
  // The footer is not given to CLI11, as newer versions would join its lines.
  std::string text = app.help();
  text.erase(text.find_last_not_of('\n') + 1);
  return fmt::format("{}\n\n{}Examples:\n{}\nExit codes:\n{}", text, footer, command.examples,
                     command.exit_codes);
}

/// CLI11's own words for these two causes are hard to follow.
std::string on_wrong_count(const CLI::App& app, std::string_view last_word) {
  for (const CLI::Option* option : app.get_options()) {
    if (option->count() > 1) return option->get_name() + " is given more than once";
  }
  return fmt::format("{} needs a value", last_word);
}

std::string on_extra_word(const CLI::App& app, const Command& command) {
  std::vector<std::string> words = app.remaining();
  std::erase(words, "--");
  const std::string word = quote(words.front());
  if (words.front().starts_with('-')) return "unknown option " + word;
  if (command.name == "stress") return "put -- before your solver's command, " + word;
  if (!command.name.empty()) return "unexpected " + word;
  return "unexpected " + word + "; if you meant a command, put it first and check its spelling";
}

}  // namespace

Arguments parse_arguments(std::span<char*> words) {
  const Command* command = &commands().front();
  for (const Command& other : commands().subspan(1)) {
    if (!words.empty() && words.front() == other.name) command = &other;
  }
  Arguments arguments;
  arguments.command = command->name;
  if (!command->name.empty()) {
    words = words.subspan(1);
  } else if (words.size() == 1 && words.front()[0] != '-') {
    // There is nothing to parse, and setting CLI11 up takes a twentieth of the whole run.
    arguments.file = words.front();
    return arguments;
  }
  if (command->name == "stress") {
    // CLI11 must not see the solver's words: in a list, it gives "[a,b]" and "{}" a meaning.
    const auto dashes = std::ranges::find(words, std::string_view("--"));
    if (dashes != words.end()) arguments.solver_command.assign(dashes + 1, words.end());
    words = words.first(dashes - words.begin());
  }

  CLI::App app;
  declare(app, *command, arguments);
  const auto bad_usage = [&](std::string_view cause) {
    return Failure(fmt::format("{}; see '{} --help'", cause, full_name(*command)));
  };
  try {
    app.parse(std::vector<std::string>(words.rbegin(), words.rend()));
  } catch (const CLI::CallForHelp&) {
    arguments.reply = help(app, *command);
  } catch (const CLI::CallForVersion& version) {
    arguments.reply = fmt::format("{}\n", version.what());
  } catch (const CLI::ValidationError& error) {
    throw Failure(error.what());
  } catch (const CLI::ArgumentMismatch&) {
    throw bad_usage(on_wrong_count(app, words.back()));
  } catch (const CLI::ExtrasError&) {
    throw bad_usage(on_extra_word(app, *command));
  } catch (const CLI::ParseError& error) {
    throw bad_usage(shortened(error.what(), 200));
  }
  return arguments;
}

std::vector<Crucible> crucibles_of(const Arguments& arguments) {
  if (arguments.part) return {crucible_of(*arguments.part)};
  if (!arguments.min_run && !arguments.max_run) return {kPart1, kPart2};
  const int min_run = arguments.min_run.value_or(1);
  const int max_run = arguments.max_run.value_or(Crucible::kNoLimit);
  if (min_run > max_run) {
    throw Failure(fmt::format("--min-run must be at most --max-run, which is {}", max_run));
  }
  return {Crucible(min_run, max_run)};
}

Trip trip_of(const Arguments& arguments, const Grid& grid) {
  const Trip corners = corner_to_corner(grid);
  const auto checked = [&](Cell cell, std::string_view option) {
    if (grid.contains(cell)) return cell;
    throw Failure(fmt::format("{} must be inside this {}x{} grid, from 0,0 to {}, not {}", option,
                              grid.rows(), grid.cols(), to_string(corners.to), to_string(cell)));
  };
  return {checked(arguments.from.value_or(corners.from), "--from"),
          checked(arguments.to.value_or(corners.to), "--to")};
}

}  // namespace clumsy_crucible::cli
