#include "cli/input.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <cstring>

#include "cli/console.hpp"
#include "debugger/check/check.hpp"
#include "platform/files.hpp"
#include "platform/memory.hpp"
#include "platform/terminal.hpp"
#include "show/words.hpp"
#include "solver/parse/rows.hpp"
#include "solver/parse/text.hpp"

namespace clumsy_crucible::cli {
namespace {

constexpr std::size_t kMiB = 1 << 20;

/// Refuses what cannot be a grid while it arrives, because it may never end.
class GridWatch {
 public:
  void check(const Input& input, std::size_t known_size) {
    const std::string_view text = input.text;
    // Looking costs time, so a file that is sure to end soon is left to the parser.
    if (text.size() >= next_look_ && (known_size == 0 || known_size / 8 > next_look_)) {
      require_grid_so_far(text);
      next_look_ *= 4;
    }
    if (text.size() <= kMostDigits) return;
    digits_ += count_digits(text.substr(counted_));
    counted_ = text.size();
    if (digits_ > kMostDigits) {
      throw Failure(input.name,
                    "the input is over the limit of 100 million cells; use a smaller one");
    }
  }

 private:
  /// A title may have some digits. The parser has the exact limit.
  static constexpr std::size_t kMostDigits = Grid::kMaxCells + 10'000;
  std::size_t next_look_ = 4 * kMostTextWithNoRow;
  std::size_t counted_ = 0;
  std::size_t digits_ = 0;
};

/// Why the last call to open or read the input failed.
Failure cannot_read(const Input& input) {
  if (errno == ENOENT) {
    return {input.name, "no such file; check the path, or see --help if you meant a command"};
  }
  if (errno == EISDIR) return {input.name, "this is a folder; give a file inside it"};
  return {input.name, fmt::format("cannot read it: {}", std::strerror(errno))};
}

void read_to_end(std::FILE* file, Content content, Input& input) {
  const auto require_at_most_limit = [&](std::size_t size) {
    const bool is_grid = content == Content::kGrid;
    const std::size_t limit = is_grid ? 512 * kMiB : kMaxRouteBytes;
    if (size <= limit) return;
    throw Failure(input.name,
                  fmt::format("the input is over the limit of {} MiB; {}", limit / kMiB,
                              is_grid ? "use a smaller one" : "print the route and nothing else"));
  };
  const std::size_t known_size = known_size_of(file);
  require_at_most_limit(known_size);

  std::vector<std::uint8_t>& bytes = input.bytes;
  bytes.reserve(known_size + 1);
  for (GridWatch watch;;) {
    const std::size_t size = bytes.size();
    const std::size_t wanted =
        size < known_size ? std::min(known_size + 1 - size, 2 * kMiB) : 32 << 10;
    if (size < known_size) will_fill(bytes.data() + size, wanted);
    bytes.resize(size + wanted);
    bytes.resize(size + std::fread(&bytes[size], 1, wanted, file));
    input.text = {reinterpret_cast<const char*>(bytes.data()), bytes.size()};
    if (std::ferror(file) != 0) throw cannot_read(input);
    require_at_most_limit(bytes.size());
    if (std::feof(file) != 0) return;
    try {
      content == Content::kGrid ? watch.check(input, known_size) : require_text(input.text);
    } catch (const ParseError& error) {
      throw located(input, error);
    }
    show_progress("reading", -1);
  }
}

}  // namespace

Input read_input(const std::string& path, Content content) {
  if (path == kStandardInput) {
    Input input{"<stdin>"};
    if (is_terminal(stdin)) {
      say(fmt::format(
          "{}: waiting for a {} on standard input; paste it and press {}, or name a file", kProgram,
          content == Content::kGrid ? "grid" : "route", end_of_input_keys()));
    }
    read_to_end(stdin, content, input);
    return input;
  }
  Input input{path.empty() ? "''" : shortened(path, 500)};
  const File file = open_to_read(path);
  if (!file) throw cannot_read(input);
  read_to_end(file.get(), content, input);
  return input;
}

Failure located(const Input& input, const ParseError& error) {
  const auto [line, column] = error.position();
  return {fmt::format("{}:{}:{}", input.name, line, column), error.what()};
}

Grid grid_in(Input input) {
  if (std::optional<Grid> clean = take_clean_grid(input.bytes)) return std::move(*clean);
  try {
    ParsedGrid parsed = parse_grid(input.text);
    for (const ParseNote& note : parsed.notes) {
      say(fmt::format("{}:{}: note: {}", input.name, note.line, note.message));
    }
    return std::move(parsed.grid);
  } catch (const ParseError& error) {
    throw located(input, error);
  }
}

}  // namespace clumsy_crucible::cli
