#include "cli/printable.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <optional>

namespace clumsy_crucible::cli {
namespace {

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

/// Removes one character from the front, or one byte if no UTF-8 character begins there.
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

bool is_safe(char32_t code) {
  return code == '\n' || std::ranges::none_of(kUnsafe, [&](CodeRange range) {
           return range.first <= code && code <= range.last;
         });
}

}  // namespace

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

}  // namespace clumsy_crucible::cli
