#include <fstream>

#include "cli/manual/manual.hpp"

namespace clumsy_crucible::cli {

std::vector<OptionHelp> options_of(const Command& command) {
  CLI::App app;
  Arguments unused;
  declare(app, command, unused);
  std::vector<OptionHelp> options;
  for (const CLI::Option* option : app.get_options()) {
    options.push_back({option->get_name(), option->get_option_text(), option->get_description()});
  }
  return options;
}

}  // namespace clumsy_crucible::cli

int main() {
  using namespace clumsy_crucible::cli;
  const auto write = [](const char* path, const std::string& text) {
    return (std::ofstream(path) << text << std::flush).good();
  };
  const bool is_written = write("clumsy-crucible.1", man_page()) &&
                          write("clumsy-crucible.bash", bash_completion()) &&
                          write("_clumsy-crucible", zsh_completion()) &&
                          write("clumsy-crucible.fish", fish_completion());
  return is_written ? 0 : 1;
}
