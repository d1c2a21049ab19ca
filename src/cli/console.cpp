#include "cli/console.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <chrono>
#include <cstdio>
#include <cstring>
#include <utility>

#include "cli/failure.hpp"
#include "platform/system.hpp"
#include "platform/terminal.hpp"
#include "solver/parse/text.hpp"

namespace clumsy_crucible::cli {
namespace {

using Clock = std::chrono::steady_clock;
using namespace std::chrono_literals;

// There is one terminal, so there is one progress line.
bool progress_is_showing = false;

struct CodeRange {
  char32_t first;
  char32_t last;
};

constexpr std::array<CodeRange, 7> kUnsafe{{
    {0x00, 0x1F},      // C0 controls
    {0x7F, 0x9F},      // Delete and C1 controls
    {0x061C, 0x061C},  // The Arabic direction mark
    {0x200E, 0x200F},  // The other direction marks
    {0x2028, 0x202E},  // Line separators, direction embeddings and overrides
    {0x2066, 0x206F},  // Direction isolates, and old format controls
    {0xD800, 0xDFFF},  // Surrogates
}};

bool is_safe(char32_t code) {
  return code == '\n' || std::ranges::none_of(kUnsafe, [&](CodeRange range) {
           return range.first <= code && code <= range.last;
         });
}

/// The text with a '?' for anything that could command a terminal or reorder what it shows:
/// control characters, direction marks, and bytes that are not UTF-8. Newlines stay, and a tab
/// becomes a space.
std::string printable(std::string_view text) {
  std::string result;
  while (!text.empty()) {
    const char* const begin = text.data();
    const std::optional<char32_t> code = take_character(text);
    if (code && is_safe(*code)) {
      result.append(begin, text.data());
    } else {
      result += code == U'\t' ? ' ' : '?';
    }
  }
  return result;
}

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
