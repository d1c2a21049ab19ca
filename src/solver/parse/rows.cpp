#include "solver/parse/rows.hpp"

#include <algorithm>
#include <array>
#include <cstring>

#include "solver/parse/text.hpp"

namespace clumsy_crucible {

std::string_view take_content(std::string_view& text) {
  const std::string_view line = trimmed(take_line(text));
  return line.substr(0, line.find_last_not_of(" \t,;") + 1);
}

std::string_view take_next_content(std::string_view& text) {
  std::string_view line;
  while (line.empty() && !text.empty()) line = take_content(text);
  return line;
}

bool all_digits(std::string_view text) {
  std::uint8_t highest = 0;  // With no early exit, this loop vectorises.
  for (const char c : text) highest = std::max(highest, static_cast<std::uint8_t>(c - '0'));
  return highest <= 9;
}

std::size_t count_digits(std::string_view line) {
  return std::count_if(line.begin(), line.end(), is_digit);
}

bool copy_digits(std::string_view text, std::uint8_t* values) {
  using Block = std::uint8_t __attribute__((vector_size(16)));
  if (text.size() < sizeof(Block)) {
    std::transform(text.begin(), text.end(), values, [](char c) { return c - '0'; });
    return all_digits(text);
  }
  // The last block overlaps the one before it, so no characters are left to do one by one.
  Block too_high{};
  for (std::size_t next = 0; next < text.size(); next += sizeof(Block)) {
    const std::size_t at = std::min(next, text.size() - sizeof(Block));
    Block block;
    std::memcpy(&block, &text[at], sizeof block);
    block -= '0';
    too_high |= Block(block > 9);
    std::memcpy(values + at, &block, sizeof block);
  }
  std::array<std::uint64_t, 2> halves{};
  std::memcpy(halves.data(), &too_high, sizeof too_high);
  return (halves[0] | halves[1]) == 0;
}

std::size_t find_stray(std::string_view line) {
  for (std::size_t at = 0; at < line.size();) {
    const bool fits = is_digit(line[at]) || line[at] == ',' || line[at] == ';';
    const std::size_t size = fits ? 1 : leading_space(line.substr(at));
    if (size == 0) return at;
    at += size;
  }
  return kNowhere;
}

bool is_row(std::string_view line) { return all_digits(line) || find_stray(line) == kNowhere; }

std::optional<Grid> take_clean_grid(std::vector<std::uint8_t>& file) {
  const std::string_view text(reinterpret_cast<const char*>(file.data()), file.size());
  const std::size_t pitch = text.find('\n') + 1;
  if (pitch < 2 || text.size() % pitch != 0) return std::nullopt;
  const std::string_view line_end = text[pitch - 2] == '\r' ? "\r\n" : "\n";
  const std::size_t cols = pitch - line_end.size();
  const std::size_t rows = text.size() / pitch;
  if (cols == 0 || rows * cols > Grid::kMaxCells) return std::nullopt;
  for (std::size_t row = 0; row < rows; ++row) {
    const std::string_view line = text.substr(row * pitch, pitch);
    if (!line.ends_with(line_end) || !all_digits(line.substr(0, cols))) return std::nullopt;
  }
  for (std::size_t row = 0; row < rows; ++row)
    std::memmove(&file[row * cols], &file[row * pitch], cols);
  file.resize(rows * cols);
  for (std::uint8_t& digit : file) digit -= '0';
  return Grid(static_cast<int>(rows), static_cast<int>(cols), std::move(file));
}

void require_grid_so_far(std::string_view text) {
  require_text(text);
  const std::size_t end_begins = text.size() - kMostTextWithNoRow;
  const std::string_view end = text.substr(end_begins);
  // The last line may be cut short, so it is left out.
  if (const std::size_t line_end = end.find_last_of("\r\n"); line_end != kNowhere) {
    parse_grid(text.substr(0, end_begins + line_end));
  }
  for (std::string_view rest = end; !rest.empty();) {
    if (const std::string_view line = take_content(rest); !line.empty() && is_row(line)) return;
  }
  throw ParseError(
      position_in(text, end),
      "there is over 1 MiB of text here with no row of digits; give the file that holds the grid");
}

}  // namespace clumsy_crucible
