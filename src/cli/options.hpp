// Every command and its options. The parser, --help, the man page and the shell completions are all
// made from these.
#pragma once

#include <CLI/CLI.hpp>
#include <span>
#include <string>
#include <string_view>

#include "cli/arguments.hpp"

namespace clumsy_crucible::cli {

struct Command {
  /// Empty for the main command, which solves.
  std::string_view name;
  std::string_view summary;
  /// What follows the options in a line of usage.
  std::string_view operand;
  /// Adds the options to `app`, which stores their values in `arguments` when it parses.
  void (*add_options)(CLI::App& app, Arguments& arguments);
  /// What the options leave unsaid, and a blank line.
  std::string_view note = {};
  std::string_view examples;
  std::string_view exit_codes;
};

/// The main command is the first.
std::span<const Command> commands();

/// Such as "clumsy-crucible check".
std::string full_name(const Command& command);

/// Tells `app` of one command. Leaving the others out keeps the start quick.
void declare(CLI::App& app, const Command& command, Arguments& arguments);

}  // namespace clumsy_crucible::cli
