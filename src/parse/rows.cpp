#include "parse/rows.hpp"

#include <algorithm>
#include <array>
#include <cstring>

#include "parse/text.hpp"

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

}  // namespace clumsy_crucible
