#include "solver/parse/text.hpp"

#include <algorithm>
#include <array>
#include <bit>

namespace clumsy_crucible {
namespace {

constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";
constexpr std::array<std::string_view, 4> kSpaces{" ", "\t", "\xC2\xA0", kByteOrderMark};

std::size_t trailing_space(std::string_view text) {
  for (const std::string_view space : kSpaces) {
    if (text.ends_with(space)) return space.size();
  }
  return 0;
}

/// The puzzle's author asks that inputs are not published, so a clone often holds one of these.
void reject_stand_in(std::string_view bytes) {
  struct StandIn {
    std::string_view signature;
    const char* message;
  };
  using namespace std::string_view_literals;
  static constexpr std::array<StandIn, 2> kStandIns{{
      {"\0GITCRYPT"sv, "this file is still encrypted by git-crypt; run 'git-crypt unlock'"},
      {"version https://git-lfs", "this is a Git LFS pointer, not the file; run 'git lfs pull'"},
  }};
  bytes.remove_prefix(leading_space(bytes));
  for (const auto& [signature, message] : kStandIns) {
    if (bytes.starts_with(signature)) throw ParseError({}, message);
  }
}

}  // namespace

std::string replaced(std::string_view text, std::string_view old, std::string_view fresh) {
  std::string result;
  for (std::size_t at = text.find(old); at != kNowhere; at = text.find(old)) {
    result.append(text.substr(0, at)).append(fresh);
    text.remove_prefix(at + old.size());
  }
  return result.append(text);
}

bool is_one_of(std::string_view word, std::string_view names) {
  while (!names.empty()) {
    const std::string_view name = names.substr(0, names.find(' '));
    if (word.size() == name.size() && starts_with_any_case(word, name)) return true;
    names.remove_prefix(std::min(name.size() + 1, names.size()));
  }
  return false;
}

std::optional<char32_t> take_character(std::string_view& text) {
  const auto lead = static_cast<unsigned char>(text.front());
  text.remove_prefix(1);
  if (lead < 0x80) return lead;
  const std::size_t more = std::countl_one(lead) - 1;
  if (more < 1 || more > 3 || more > text.size()) return std::nullopt;
  char32_t code = lead & (0x3FU >> more);
  for (const char byte : text.substr(0, more)) {
    if ((byte & 0xC0) != 0x80) return std::nullopt;
    code = code << 6 | (byte & 0x3FU);
  }
  // A character written with more bytes than it needs could hide a control.
  constexpr std::array<char32_t, 3> kLeast{0x80, 0x800, 0x10000};
  if (code < kLeast[more - 1] || code > 0x10FFFF) return std::nullopt;
  text.remove_prefix(more);
  return code;
}

std::string_view take_characters(std::string_view& text, std::size_t count) {
  const char* const begin = text.data();
  for (; count > 0 && !text.empty(); --count) take_character(text);
  return {begin, static_cast<std::size_t>(text.data() - begin)};
}

std::size_t leading_escape(std::string_view text) {
  if (!text.starts_with("\x1b[")) return 0;
  const std::size_t last = text.find_first_not_of("0123456789;:?", 2);
  return last != kNowhere && is_letter(text[last]) ? last + 1 : 0;
}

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
  const auto is_line_end = [](char c) { return c == '\n' || c == '\r'; };
  const std::string_view line =
      text.substr(0, std::find_if(text.begin(), text.end(), is_line_end) - text.begin());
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
    std::string_view line = take_line(text);
    if (part.data() > line.data() + line.size()) continue;
    std::size_t column = 1;
    for (; line.data() < part.data(); ++column) take_character(line);
    return {number, column};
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
  reject_stand_in(bytes);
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
