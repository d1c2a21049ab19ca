#include "cli/input.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <cstring>

#include "cli/console.hpp"
#include "parse/text.hpp"
#include "platform/files.hpp"
#include "platform/terminal.hpp"
#include "show/words.hpp"

namespace clumsy_crucible::cli {
namespace {

constexpr std::size_t kMaxBytes = std::size_t{512} << 20;
constexpr const char* kTooManyBytes = "the input is over the limit of 512 MiB; use a smaller one";

/// Counts digits as they arrive, to refuse an endless grid early. The parser has the exact limit.
class DigitLimit {
 public:
  void check(const Input& input) {
    if (input.text.size() <= kMostDigits) return;
    const std::string_view fresh = std::string_view(input.text).substr(counted_);
    digits_ += std::count_if(fresh.begin(), fresh.end(), is_digit);
    counted_ = input.text.size();
    if (digits_ > kMostDigits) {
      throw Failure(input.name,
                    "the input is over the limit of 100 million cells; use a smaller one");
    }
  }

 private:
  static constexpr std::size_t kMostDigits = Grid::kMaxCells + 10'000;  // A title may have some.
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

void read_to_end(std::FILE* file, Input& input) {
  const std::size_t known_size = known_size_of(file);
  if (known_size > kMaxBytes) throw Failure(input.name, kTooManyBytes);

  std::string& text = input.text;
  text.reserve(known_size + 1);
  for (DigitLimit digit_limit; std::feof(file) == 0;) {
    const std::size_t size = text.size();
    const std::size_t wanted =
        size < known_size ? std::min(known_size + 1 - size, kMaxBytes / 256) : 32 << 10;
    text.resize(size + wanted);
    text.resize(size + std::fread(&text[size], 1, wanted, file));
    if (std::ferror(file) != 0) throw cannot_read(input);
    if (text.size() > kMaxBytes) throw Failure(input.name, kTooManyBytes);
    digit_limit.check(input);
    if (std::feof(file) == 0) show_progress("reading", -1);
  }
}

}  // namespace

Input read_input(const std::string& path, std::string_view what) {
  if (path == kStandardInput) {
    Input input{"<stdin>", ""};
    if (is_terminal(stdin)) {
      say(fmt::format("{}: waiting for {} on standard input; paste it and press {}, or name a file",
                      kProgram, what, end_of_input_keys()));
    }
    read_to_end(stdin, input);
    return input;
  }
  Input input{path.empty() ? "''" : shortened(path, 500), ""};
  const File file = open_to_read(path);
  if (!file) throw cannot_read(input);
  read_to_end(file.get(), input);
  return input;
}

Failure located(const Input& input, const ParseError& error) {
  const auto [line, column] = error.position();
  return {fmt::format("{}:{}:{}", input.name, line, column), error.what()};
}

Grid grid_in(const Input& input) {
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

Input read_grid_file(const Arguments& arguments) {
  return read_input(arguments.file.value_or(kStandardInput), "a grid");
}

}  // namespace clumsy_crucible::cli
