// The man page and the shell completions, written at build time from cli/options.hpp.
#pragma once

#include <string>
#include <vector>

#include "cli/options.hpp"

namespace clumsy_crucible::cli {

struct OptionHelp {
  /// Such as "--part", or "FILE" for an operand.
  std::string name;
  /// What stands for its value: nothing for a flag, and "a|b" for a choice.
  std::string value;
  std::string help;

  bool is_operand() const { return !name.starts_with("--"); }
};

std::vector<OptionHelp> options_of(const Command& command);

std::string man_page();
std::string bash_completion();
std::string zsh_completion();
std::string fish_completion();

}  // namespace clumsy_crucible::cli
