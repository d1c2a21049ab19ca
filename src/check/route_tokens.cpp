#include "check/route_tokens.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <utility>

#include "parse/text.hpp"

namespace clumsy_crucible {
namespace {

struct Spelling {
  Alphabet alphabet;
  /// In the order of kDirections, and in lower case.
  std::array<std::string_view, 4> moves;
};

constexpr std::array<Spelling, 10> kSpellings{{
    {Alphabet::kArrows, {">", "v", "<", "^"}},
    {Alphabet::kArrows, {"\u2192", "\u2193", "\u2190", "\u2191"}},
    {Alphabet::kArrows, {"\u21D2", "\u21D3", "\u21D0", "\u21D1"}},
    {Alphabet::kArrows, {"\u25B6", "\u25BC", "\u25C0", "\u25B2"}},
    {Alphabet::kArrows, {"\u27A1", "\u2B07", "\u2B05", "\u2B06"}},
    {Alphabet::kLetters, {"r", "d", "l", "u"}},
    {Alphabet::kLetters, {">", "v", "<", "^"}},
    {Alphabet::kCompass, {"e", "s", "w", "n"}},
    {Alphabet::kWords, {"right", "down", "left", "up"}},
    {Alphabet::kWords, {"east", "south", "west", "north"}},
}};

std::optional<Alphabet> alphabet_of(std::string_view word) {
  for (const Alphabet alphabet :
       {Alphabet::kArrows, Alphabet::kWords, Alphabet::kLetters, Alphabet::kCompass}) {
    std::string_view rest = word;
    while (take_move(rest, alphabet)) continue;
    if (rest.empty()) return alphabet;
  }
  return std::nullopt;
}

/// The letters at the front of `text`. "MoveRight" is two words.
std::string_view leading_word(std::string_view text) {
  std::size_t size = 0;
  while (size < text.size() && is_letter(text[size])) {
    if (size > 0 && is_lower_case(text[size - 1]) && !is_lower_case(text[size])) break;
    ++size;
  }
  return text.substr(0, size);
}

/// Whether `text` has a number such as Python's 1j.
bool has_imaginary_number(std::string_view text) {
  for (std::size_t at = text.find('j', 1); at != kNowhere; at = text.find('j', at + 1)) {
    if (is_digit(text[at - 1]) && leading_word(text.substr(at)).size() == 1) return true;
  }
  return false;
}

/// Removes a number from the front of `text`. Gives nothing if it is a fraction or huge.
std::optional<int> take_integer(std::string_view& text) {
  if (text.starts_with('+')) text.remove_prefix(1);
  int number = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  text.remove_prefix(end - text.data());
  bool fits = error == std::errc{} && number <= Grid::kMaxCells && number >= -Grid::kMaxCells;
  if (text.starts_with('.')) {
    for (text.remove_prefix(1); !text.empty() && is_digit(text[0]); text.remove_prefix(1)) {
      fits = fits && text[0] == '0';
    }
  }
  return fits ? std::optional(number) : std::nullopt;
}

bool starts_with_number(std::string_view text) {
  if (text.starts_with('-') || text.starts_with('+')) text.remove_prefix(1);
  return !text.empty() && is_digit(text[0]);
}

class Tokenizer {
 public:
  Tokenizer(std::string_view text, std::vector<Token>& tokens, const Grid& grid)
      : rest_(text), tokens_(tokens), grid_(grid), is_complex_(has_imaginary_number(text)) {}

  void run() {
    while (!rest_.empty()) {
      if (const std::size_t size = leading_space(rest_) + leading_escape(rest_); size > 0) {
        follows_space_ = follows_space_ || leading_space(rest_) > 0;
        rest_.remove_prefix(size);
      } else if (rest_[0] == '\n' || rest_[0] == '\r') {
        add(Kind::kLineEnd, rest_.starts_with("\r\n") ? 2 : 1);
      } else if (!take_complex() && !take_number() && !take_false_arrow() && !take_arrows()) {
        is_letter(rest_[0]) ? take_word() : take_character();
      }
    }
  }

 private:
  using Kind = Token::Kind;

  Token& add(Kind kind, std::size_t size) {
    require_room_for(tokens_.size() + 1, grid_);
    tokens_.push_back({.text = rest_.substr(0, size),
                       .kind = kind,
                       .follows_space = std::exchange(follows_space_, false),
                       .depth = depth_});
    rest_.remove_prefix(size);
    return tokens_.back();
  }

  std::size_t size_up_to(std::string_view later) const { return rest_.size() - later.size(); }

  /// In "0-1" and "R-2" the hyphen is not a sign.
  bool is_at_number() const {
    if (!starts_with_number(rest_)) return false;
    if (is_digit(rest_[0]) || tokens_.empty()) return true;
    const Token& last = tokens_.back();
    const bool touches = last.text.data() + last.text.size() == rest_.data();
    return !touches || (last.kind != Kind::kNumber && last.kind != Kind::kMoves);
  }

  bool take_number() {
    if (!is_at_number()) return false;
    std::string_view after = rest_;
    const std::optional number = take_integer(after);
    add(number ? Kind::kNumber : Kind::kWord, size_up_to(after)).number = number.value_or(0);
    return true;
  }

  /// Takes 3, 4j or (3+4j).
  bool take_complex() {
    if (!is_complex_) return false;
    const bool is_bracketed = rest_.starts_with('(');
    std::string_view after = rest_.substr(is_bracketed ? 1 : 0);
    std::optional<int> real = 0;
    std::optional<int> imaginary = 0;
    if (!starts_with_number(after)) return false;
    do {
      const std::optional number = take_integer(after);
      const bool is_imaginary = after.starts_with('j');
      (is_imaginary ? imaginary : real) = number;
      after.remove_prefix(is_imaginary ? 1 : 0);
    } while (starts_with_number(after));
    if (!real || !imaginary || (is_bracketed && !after.starts_with(')'))) return false;
    add(Kind::kNumber, size_up_to(after) + (is_bracketed ? 1 : 0)).number = *real;
    add(Kind::kNumber, 0).number = *imaginary;
    return true;
  }

  /// Takes what only looks like a move: "->" between items, or the ends of "<Dir.UP: 1>".
  bool take_false_arrow() {
    if (rest_.starts_with("->") || rest_.starts_with("=>") || rest_.starts_with("<-")) {
      if (rest_.size() > 2 && std::string_view("<>^v").find(rest_[2]) != kNowhere) return false;
      add(Kind::kPunctuation, 2);
      return true;
    }
    const bool opens = rest_[0] == '<' && !alphabet_of(leading_word(rest_.substr(1)));
    if (!opens && !(is_in_angles_ && rest_[0] == '>')) return false;
    is_in_angles_ = opens;
    add(Kind::kPunctuation, 1);
    return true;
  }

  bool take_arrows() {
    std::string_view after = rest_;
    while (!after.empty()) {
      const std::string_view word =
          leading_word(after);  // There is no arrow in "value" or "V2 0 1".
      if (word.find_first_not_of("vV") != kNowhere || after.starts_with("V2 ")) break;
      after.remove_prefix(word.size());
      if (word.empty() && !take_move(after, Alphabet::kArrows)) break;
    }
    if (size_up_to(after) == 0) return false;
    add(Kind::kMoves, size_up_to(after));
    return true;
  }

  void take_word() {
    std::string_view word = leading_word(rest_);
    const std::string_view after = rest_.substr(word.size());
    const bool is_field_name = word.size() == 1 && is_lower_case(word[0]) &&
                               (after.starts_with('=') || after.starts_with(':') ||
                                after.starts_with("\":") || after.starts_with("':"));
    if (const std::optional alphabet = alphabet_of(word);
        alphabet && alphabet != Alphabet::kArrows && !is_field_name) {
      add(Kind::kMoves, word.size()).alphabet = *alphabet;
      return;
    }
    // The digits of "int64" and "V2" belong to the name, but not those of "x1" or "row1".
    if (!axis_named(word))
      word = rest_.substr(0, rest_.find_first_not_of("0123456789", word.size()));
    add(Kind::kWord, word.size());
  }

  void take_character() {
    const char c = rest_[0];
    if ((c == ')' || c == ']' || c == '}') && depth_ > 0) --depth_;
    std::string_view after = rest_;
    const std::size_t size = take_characters(after, 1).size();
    add(size > 1 ? Kind::kWord : Kind::kPunctuation, size);
    if (c == '(' || c == '[' || c == '{') ++depth_;
  }

  std::string_view rest_;
  std::vector<Token>& tokens_;
  const Grid& grid_;
  bool is_complex_;
  bool is_in_angles_ = false;
  bool follows_space_ = false;
  std::uint8_t depth_ = 0;
};

}  // namespace

std::optional<Axis> axis_named(std::string_view word) {
  const auto is = [&](std::string_view name) {
    return word.size() == name.size() && starts_with_any_case(word, name);
  };
  if (is("row") || is("r") || is("y") || is("dy")) return Axis::kVertical;
  if (is("col") || is("column") || is("c") || is("x") || is("dx")) return Axis::kHorizontal;
  return std::nullopt;
}

void require_room_for(std::size_t count, const Grid& grid) {
  if (count <= std::max<std::size_t>(16'000'000, 16 * grid.digits().size())) return;
  throw ParseError({},
                   "this has far more numbers, words and signs than a route on this grid needs; "
                   "print the route as one string of arrows");
}

std::optional<Direction> take_move(std::string_view& text, Alphabet alphabet) {
  for (const Spelling& spelling : kSpellings) {
    if (spelling.alphabet != alphabet) continue;
    for (const Direction direction : kDirections) {
      const std::string_view move = spelling.moves[ordinal(direction)];
      if (!starts_with_any_case(text, move)) continue;
      text.remove_prefix(move.size());
      return direction;
    }
  }
  return std::nullopt;
}

std::vector<Token> tokenize(std::span<const std::string_view> texts, const Grid& grid) {
  std::vector<Token> tokens;
  for (const std::string_view text : texts) Tokenizer(text, tokens, grid).run();
  return tokens;
}

}  // namespace clumsy_crucible
