// The one file that includes CLI11. It is told of the chosen command alone, so that start-up does
// not grow with the others, and it takes every value as text: it would read 010 as octal.

#include "cli/arguments.hpp"

#include <fmt/format.h>

#include <CLI/CLI.hpp>
#include <algorithm>

#include "cli/console.hpp"
#include "cli/failure.hpp"

namespace clumsy_crucible::cli {
namespace {

void declare(CLI::App& app, const Command& command) {
  app.set_help_flag();
  app.allow_extras();
  app.allow_windows_style_options(false);
  app.option_defaults()->take_all();  // So that a repeated option gets our own message.
  for (const Option& option : command.options) {
    const std::string name(option.name == option::kHelp.name ? "-h,--help" : option.name);
    if (option.value.empty()) {
      app.add_flag(name)->description(std::string(option.help))->disable_flag_override();
    } else {
      app.add_option(name)
          ->description(std::string(option.help))
          ->type_name(std::string(option.value));
    }
  }
  if (command.operand == kGridFile || command.operand == kNewFolder) {
    app.add_option(std::string(command.operand.name))
        ->description(std::string(command.operand.help));
  }
}

std::string help(const CLI::App& app, const Command& command) {
  std::string text = app.help();
  text.erase(text.find_last_not_of('\n') + 1);
  if (command.operand == kSolverCommand) {
    text += fmt::format("\n  {}\n    {}", kSolverCommand.name, kSolverCommand.help);
  }
  text += "\n\n";
  if (&command == &kSolve) {
    text += "Commands (each has its own --help):\n";
    for (const Command* other : kSubcommands) {
      text += fmt::format("  {:10}{}\n", other->name, other->summary);
    }
    text += "\n";
  }
  return text + fmt::format("Examples:\n{}\nExit codes:\n{}", command.examples, command.exit_codes);
}

/// The option that a word such as "--part" or "--part=1" gives, or nullptr.
const Option* option_in(std::string_view word, const Command& command) {
  for (const Option& option : command.options) {
    if (option.name == word.substr(0, word.find('='))) return &option;
  }
  return nullptr;
}

/// CLI11 would take the next word as a missing value, whatever that word is.
void require_values(std::span<const std::string> words, const Command& command) {
  for (auto word = words.begin(); word != words.end() && *word != "--"; ++word) {
    const Option* const option = option_in(*word, command);
    if (option == nullptr) continue;
    const std::string_view rest = std::string_view(*word).substr(option->name.size());
    if (option->value.empty()) {
      if (rest.empty() || rest == "=true") continue;
      throw Failure(fmt::format("{} takes no value; remove {}", option->name, quote(rest)));
    }
    const auto next = word + 1;
    const bool value_follows = next != words.end() && *next != "--" && !option_in(*next, command);
    if (rest == "=" || (rest.empty() && !value_follows)) {
      throw Failure(fmt::format("{0} needs a value; write {0} {1}", option->name, option->value));
    }
  }
}

[[noreturn]] void reject_extra(const std::string& word, const Arguments& arguments) {
  const Command& command = *arguments.command;
  std::string advice = fmt::format("see '{} --help'", full_name(command));
  if (command.operand == kSolverCommand && !word.starts_with('-')) {
    advice = "put -- before your solver's command";
  } else if (&command == &kSolve && arguments.file) {
    advice = fmt::format(
        "{} was taken as the grid file. If you meant a command, put it first and check its "
        "spelling; {}",
        quote(*arguments.file), advice);
  }
  throw Failure(fmt::format("{} {}; {}", word.starts_with('-') ? "unknown option" : "unexpected",
                            quote(word), advice));
}

}  // namespace

Arguments parse_arguments(std::span<char*> words) {
  Arguments arguments;
  for (const Command* command : kSubcommands) {
    if (!words.empty() && words.front() == command->name) arguments.command = command;
  }
  const Command& command = *arguments.command;
  // With a file and no options there is nothing to parse, and setting CLI11 up takes a twentieth of
  // the whole run.
  if (&command == &kSolve && words.size() == 1 && words.front()[0] != '-') {
    arguments.file = words.front();
    return arguments;
  }
  std::vector<std::string> ours(words.begin() + (&command == &kSolve ? 0 : 1), words.end());
  if (const auto dashes = std::find(ours.begin(), ours.end(), "--");
      dashes != ours.end() && command.operand == kSolverCommand) {
    arguments.solver_command.assign(dashes + 1, ours.end());
    ours.erase(dashes, ours.end());
  }

  require_values(ours, command);
  CLI::App app(std::string(command.summary), full_name(command));
  declare(app, command);
  try {
    app.parse(std::vector(ours.rbegin(), ours.rend()));
  } catch (const CLI::ParseError& error) {
    throw Failure(fmt::format("{:.200}; see '{} --help'", error.what(), full_name(command)));
  }

  // get_options() lists them as they were declared.
  const std::vector<CLI::Option*> parsed = app.get_options();
  for (std::size_t i = 0; i < parsed.size(); ++i) {
    const std::vector<std::string>& values = parsed[i]->results();
    if (values.empty()) continue;
    if (i == command.options.size()) {
      arguments.file = values.front();
    } else if (values.size() == 1) {
      arguments.values[command.options[i].name] = values.front();
    } else {
      throw Failure(
          fmt::format("{} is given more than once; give it only once", command.options[i].name));
    }
  }

  if (arguments.has(option::kHelp)) {
    arguments.reply = help(app, command);
  } else if (arguments.has(option::kVersion)) {
    arguments.reply = fmt::format("{} {}\n", kProgram, CLUMSY_CRUCIBLE_VERSION);
  } else {
    for (const std::string& word : app.remaining()) {
      if (word != "--") reject_extra(word, arguments);
    }
  }
  return arguments;
}

}  // namespace clumsy_crucible::cli
