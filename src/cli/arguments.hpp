#pragma once

#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "cli/options.hpp"

namespace clumsy_crucible::cli {

/// A command line, split up but not yet understood. values.hpp gives the values their types.
struct Arguments {
  const Command* command = &kSolve;
  std::map<std::string_view, std::string> values;
  std::optional<std::string> file;
  std::vector<std::string> solver_command;
  /// The text to print in place of any work, for --help and --version.
  std::string reply;

  bool has(const Option& option) const { return values.contains(option.name); }
  /// The option must have been given.
  const std::string& operator[](const Option& option) const { return values.at(option.name); }
};

/// `words` leaves out the program's name. Throws Failure.
Arguments parse_arguments(std::span<char*> words);

}  // namespace clumsy_crucible::cli
