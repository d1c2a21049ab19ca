// The man page and the shell completions, written at build time from cli/options.hpp.
#pragma once

#include <string>
#include <string_view>

namespace clumsy_crucible::cli {

std::string man_page();
std::string bash_completion();
std::string zsh_completion();
std::string fish_completion();

inline std::string replaced(std::string_view text, char old, std::string_view fresh) {
  std::string result;
  for (const char& c : text) result += c == old ? fresh : std::string_view(&c, 1);
  return result;
}

}  // namespace clumsy_crucible::cli
