#include "cli/console.hpp"

#include <fmt/format.h>

#include <cerrno>
#include <chrono>
#include <cstdio>
#include <cstring>
#include <utility>

#include "cli/failure.hpp"
#include "cli/printable.hpp"
#include "platform/system.hpp"
#include "platform/terminal.hpp"
#include "show/words.hpp"

namespace clumsy_crucible::cli {
namespace {

using Clock = std::chrono::steady_clock;
using namespace std::chrono_literals;

// There is one terminal, so there is one progress line.
bool progress_is_showing = false;

/// When standard error fails there is nobody left to tell.
void write_error(std::string_view text) { write_text(stderr, text); }

}  // namespace

void print(std::string_view text) {
  if (progress_is_showing && prints_to_terminal()) wipe_progress();
  if (!write_text(stdout, text)) {
    throw Failure(fmt::format("cannot write to standard output: {}", std::strerror(errno)));
  }
}

bool prints_to_terminal() { return is_terminal(stdout); }

MapStyle map_style() {
  if (!prints_to_terminal()) return {};
  return {.has_colour = environment_variable("NO_COLOR").empty() && accepts_escape_codes(stdout),
          .width = terminal_width().value_or(80)};
}

void say(std::string_view text) {
  wipe_progress();
  write_error(printable(text) + '\n');
}

std::string quote(std::string_view text) { return fmt::format("'{}'", shortened(text, 60)); }

void show_progress(std::string_view phase, double share_done) {
  static Clock::time_point next_progress = Clock::now() + 1s;
  if (Clock::now() < next_progress) return;
  next_progress = Clock::now() + 100ms;
  if (!accepts_escape_codes(stderr)) return;
  progress_is_showing = true;
  const std::string share = share_done < 0 ? "" : fmt::format(" {:.0f}%", 100 * share_done);
  write_error(fmt::format("\r{}...{}\x1b[K", phase, share));
}

void wipe_progress() {
  if (std::exchange(progress_is_showing, false)) write_error("\r\x1b[K");
}

}  // namespace clumsy_crucible::cli
