#include "parse/text.hpp"

#include <algorithm>
#include <array>

namespace clumsy_crucible {
namespace {

constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";
constexpr std::array<std::string_view, 4> kSpaces{" ", "\t", "\xC2\xA0", kByteOrderMark};

bool begins_character(char byte) { return (static_cast<unsigned char>(byte) & 0xC0U) != 0x80; }

std::size_t trailing_space(std::string_view text) {
  for (const std::string_view space : kSpaces) {
    if (text.ends_with(space)) return space.size();
  }
  return 0;
}

}  // namespace

std::size_t leading_space(std::string_view text) {
  for (const std::string_view space : kSpaces) {
    if (text.starts_with(space)) return space.size();
  }
  return 0;
}

std::string_view trimmed(std::string_view text) {
  while (const std::size_t size = leading_space(text)) text.remove_prefix(size);
  while (const std::size_t size = trailing_space(text)) text.remove_suffix(size);
  return text;
}

std::string_view take_line(std::string_view& text) {
  const std::string_view line(text.begin(), std::find_if(text.begin(), text.end(), [](char c) {
                                return c == '\n' || c == '\r';
                              }));
  text.remove_prefix(line.size());
  if (text.starts_with('\r')) text.remove_prefix(1);
  if (text.starts_with('\n')) text.remove_prefix(1);
  return line;
}

TextPosition position_in(std::string_view text, std::string_view part) {
  if (text.starts_with(kByteOrderMark) && part.data() != text.data()) {
    text.remove_prefix(kByteOrderMark.size());
  }
  for (std::size_t number = 1;; ++number) {
    const std::string_view line = take_line(text);
    if (part.data() <= line.data() + line.size()) {
      const std::size_t before = std::count_if(line.data(), part.data(), begins_character);
      return {number, before + 1};
    }
  }
}

std::string describe_character(std::string_view text) {
  const auto byte = static_cast<unsigned char>(text.front());
  constexpr std::string_view kHexDigits = "0123456789ABCDEF";
  const std::string hex{'0', 'x', kHexDigits[byte / 16], kHexDigits[byte % 16]};
  if (byte >= 0x80) return "a non-ASCII character (byte " + hex + ")";
  if (byte < ' ' || byte == 0x7F) return "a control character (" + hex + ")";
  return {'\'', text.front(), '\''};
}

void require_text(std::string_view bytes) {
  // Without its byte-order mark, UTF-16 shows as a zero in every other byte.
  const auto zeros_from = [&](std::size_t first) {
    return bytes.size() >= 4 && bytes[first] == 0 && bytes[first + 2] == 0 &&
           bytes[1 - first] >= '\t' && bytes[3 - first] >= '\t';
  };
  if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF") || zeros_from(0) ||
      zeros_from(1)) {
    throw ParseError({},
                     "this is UTF-16, as Windows PowerShell's > writes; save it as UTF-8, for "
                     "example with Set-Content -Encoding utf8");
  }
  const std::string_view head = bytes.substr(0, 4096);
  if (const std::size_t zero = head.find('\0'); zero != std::string_view::npos) {
    throw ParseError(position_in(bytes, head.substr(zero)),
                     "this is a binary file, not text; give a plain text file");
  }
}

}  // namespace clumsy_crucible
