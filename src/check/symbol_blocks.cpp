#include "check/symbol_blocks.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "check/route_tokens.hpp"
#include "parse/text.hpp"

namespace clumsy_crucible {
namespace {

class SymbolReader {
 public:
  explicit SymbolReader(bool is_packed) : is_packed_(is_packed) {}

  std::vector<Symbol> read(std::string_view line) {
    std::vector<Symbol> symbols;
    symbols.reserve(line.size());
    for (std::size_t at = 0, size = 1; at < line.size(); at += size) {
      const char c = line[at];
      const std::string_view rest = line.substr(at);
      size = 1;
      if (is_digit(c)) {
        const bool is_bracketed = at > 0 && rest.size() > 1 &&
                                  (line[at - 1] == '[' || line[at - 1] == '(') &&
                                  (rest[1] == ']' || rest[1] == ')');
        symbols.push_back({c, is_bracketed ? number_for("[]") : style_});
      } else if (const std::size_t escape = leading_escape(rest); escape > 0) {
        size = escape;
        style_ = resets_style(rest.substr(0, size)) ? 0 : number_for(rest.substr(0, size));
      } else if (is_packed_ || kBetweenCells.find(c) == kNowhere) {
        std::string_view after = rest;
        size = take_characters(after, 1).size();
        const bool is_invisible =
            c != ' ' && (leading_space(rest) > 0 || rest.starts_with("\uFE0F"));
        if (!is_invisible) symbols.push_back({glyph_of(rest.substr(0, size)), style_});
      }
    }
    return symbols;
  }

 private:
  static bool resets_style(std::string_view escape) {
    constexpr std::array<std::string_view, 7> kEnds{"[m",   "[0m",  "[00m", "[22m",
                                                    "[27m", "[39m", "[49m"};
    return std::find(kEnds.begin(), kEnds.end(), escape.substr(1)) != kEnds.end();
  }

  char glyph_of(std::string_view character) {
    if (character.size() == 1 && character[0] != 'V') return character[0];
    if (const auto move = take_move(character, Alphabet::kArrows)) return arrow(*move);
    return static_cast<char>(0x80 + number_for(character));
  }

  /// From 1 to 101. No drawing needs more.
  std::uint8_t number_for(std::string_view text) {
    const auto index = std::find(seen_.begin(), seen_.end(), text) - seen_.begin();
    if (index == std::ssize(seen_) && index < 100) seen_.push_back(text);
    return static_cast<std::uint8_t>(index + 1);
  }

  bool is_packed_;
  std::uint8_t style_ = 0;
  std::vector<std::string_view> seen_;
};

std::string_view joined(std::string_view first, std::string_view last) {
  return {first.data(), last.size() + (last.data() - first.data())};
}

}  // namespace

std::vector<SymbolBlock> blocks_in(std::string_view text, bool is_packed) {
  std::vector<SymbolBlock> blocks;
  SymbolReader reader(is_packed);
  for (std::size_t width = 0; !text.empty();) {
    const std::string_view line = take_line(text);
    std::vector<Symbol> symbols = reader.read(line);
    if (std::exchange(width, symbols.size()) != symbols.size() && width > 0)
      blocks.push_back({line, {}});
    if (width == 0) continue;
    blocks.back().text = joined(blocks.back().text, line);
    blocks.back().lines.push_back(std::move(symbols));
  }
  return blocks;
}

void join_panels(std::vector<SymbolBlock>& blocks, const Grid& grid) {
  constexpr int kNarrowestPanel = 16;
  SymbolBlock* whole = nullptr;
  for (SymbolBlock& block : blocks) {
    if (block.height() != grid.rows() || block.width() < kNarrowestPanel) continue;
    if (whole == nullptr || whole->width() + block.width() > grid.cols()) {
      whole = &block;
      continue;
    }
    whole->text = joined(whole->text, block.text);
    for (int row = 0; row < grid.rows(); ++row) {
      whole->lines[row].insert(whole->lines[row].end(), block.lines[row].begin(),
                               block.lines[row].end());
    }
    block.lines.clear();
  }
  std::erase_if(blocks, [](const SymbolBlock& block) { return block.lines.empty(); });
}

}  // namespace clumsy_crucible
