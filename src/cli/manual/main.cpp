#include <fstream>

#include "cli/manual/manual.hpp"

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
