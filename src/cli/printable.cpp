#include "cli/printable.hpp"

#include <algorithm>
#include <array>

#include "parse/text.hpp"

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
