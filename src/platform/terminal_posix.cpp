#include <sys/ioctl.h>
#include <unistd.h>

#include "platform/system.hpp"
#include "platform/terminal.hpp"

namespace clumsy_crucible {

bool is_terminal(std::FILE* stream) { return isatty(fileno(stream)) != 0; }

bool accepts_escape_codes(std::FILE* stream) {
  return is_terminal(stream) && environment_variable("TERM") != "dumb";
}

std::optional<int> terminal_width() {
  winsize size{};
  if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) != 0 || size.ws_col == 0) return std::nullopt;
  return size.ws_col;
}

bool write_text(std::FILE* stream, std::string_view text) {
  return std::fwrite(text.data(), 1, text.size(), stream) == text.size() &&
         std::fflush(stream) == 0;
}

std::string_view end_of_input_keys() { return "Ctrl-D"; }

}  // namespace clumsy_crucible
