#include "check/tokens.hpp"

#include <algorithm>
#include <array>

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
  for (const Alphabet alphabet : {Alphabet::kWords, Alphabet::kLetters, Alphabet::kCompass}) {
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

bool starts_with_any(std::string_view text, std::initializer_list<std::string_view> prefixes) {
  return std::any_of(prefixes.begin(), prefixes.end(),
                     [&](std::string_view prefix) { return text.starts_with(prefix); });
}

bool starts_with_number(std::string_view text) {
  if (text.starts_with('-') || text.starts_with('+')) text.remove_prefix(1);
  return !text.empty() && is_digit(text[0]);
}

/// Whether `text` begins with the rest of a pair such as C#'s <1, 2>.
bool ends_angled_pair(std::string_view text) {
  const std::size_t end = text.find_first_not_of("0123456789-,; ");
  return end != kNowhere && text[end] == '>' && text.find_first_of(",;") < end &&
         is_digit(text[end - 1]);
}

/// Whether `text` has a number such as Python's 1j, or Go's (0+1i).
bool has_imaginary_number(std::string_view text) {
  for (std::size_t at = 1; at < text.size(); ++at) {
    const bool is_unit = text[at] == 'j' || (text[at] == 'i' && text.substr(at, 2) == "i)");
    if (is_unit && is_digit(text[at - 1]) && leading_word(text.substr(at)).size() == 1) return true;
  }
  return false;
}

/// Removes a number from the front of `text`. Gives nothing if it is a fraction or huge.
std::optional<int> take_integer(std::string_view& text) {
  if (text.starts_with('+')) text.remove_prefix(1);
  std::optional number = take_number<int>(text);
  if (number > Grid::kMaxCells || number < -Grid::kMaxCells) number.reset();
  if (!text.starts_with('.') || text.starts_with("..")) return number;
  for (text.remove_prefix(1); !text.empty() && is_digit(text[0]); text.remove_prefix(1)) {
    if (text[0] != '0') number.reset();
  }
  return number;
}

Shape shape_of(std::string_view text) {
  return static_cast<Shape>(std::hash<std::string_view>{}(text));
}

class Tokenizer {
 public:
  explicit Tokenizer(const Grid& grid) : grid_(grid) {}

  void read(std::string_view text) {
    rest_ = text;
    is_complex_ = has_imaginary_number(text);
    next_.starts_line = true;
    while (!rest_.empty()) {
      if (take_numeral() || take_separator() || take_ellipsis() || take_arrows()) continue;
      is_letter(rest_[0]) ? take_word() : take_other();
    }
  }

  std::vector<Token> tokens;

 private:
  using Kind = Token::Kind;

  Token& add(Kind kind, std::size_t size) {
    require_room_for(tokens.size() + 1, grid_);
    next_.text = rest_.substr(0, size);
    next_.kind = kind;
    if (next_.is_word()) add_label(is_letter(rest_[0]) ? next_.text : "?");
    const Token& before = tokens.empty() ? next_ : tokens.back();
    next_.axis = next_.is_number() && !before.is_number() ? axis_named(before.text) : std::nullopt;
    const bool follows_space =
        !tokens.empty() && std::find(before.end(), rest_.data(), ' ') != rest_.data();
    next_.lead_in =
        next_.shape - before.shape + 2 * static_cast<Shape>(kind) + (follows_space ? 1 : 0);
    if (std::string_view moves = next_.text; kind == Kind::kMoves)
      next_.number = ordinal(take_move(moves, next_.alphabet).value_or(Direction{}));
    tokens.push_back(next_);
    next_.starts_line = false;
    next_.alphabet = Alphabet::kArrows;
    next_.lowest_depth = next_.depth;
    rest_.remove_prefix(size);
    return tokens.back();
  }

  void add_label(std::string_view label) {
    next_.labels += shape_of(label);
    next_.shape += shape_of(label);
  }

  std::size_t size_up_to(std::string_view later) const { return rest_.size() - later.size(); }

  /// Takes 3, 4j or (3+4j).
  bool take_complex() {
    const bool is_bracketed = rest_.starts_with('(');
    std::string_view after = rest_.substr(is_bracketed ? 1 : 0);
    std::optional<int> real = 0;
    std::optional<int> imaginary = 0;
    bool is_imaginary = false;
    if (!starts_with_number(after)) return false;
    while (starts_with_number(after) && !is_imaginary) {
      const std::optional number = take_integer(after);
      is_imaginary = starts_with_any(after, {"j", "i)"});
      (is_imaginary ? imaginary : real) = number;
      after.remove_prefix(is_imaginary ? 1 : 0);
    }
    if (!real || !imaginary || (is_bracketed && !after.starts_with(')'))) return false;
    add(Kind::kNumber, size_up_to(after) + (is_bracketed ? 1 : 0)).number = *real;
    next_.shape += shape_of(is_imaginary ? "j" : "+");
    add(Kind::kNumber, 0).number = *imaginary;
    return true;
  }

  bool take_numeral() {
    if (is_complex_ && take_complex()) return true;
    // In "0-1" and "R-2" the hyphen is not a sign.
    const bool follows_value =
        !tokens.empty() && !tokens.back().is_word() && tokens.back().end() == rest_.data();
    if (!starts_with_number(rest_) || (follows_value && !is_digit(rest_[0]))) return false;
    std::string_view after = rest_;
    const std::optional number = take_integer(after);
    add(number ? Kind::kNumber : Kind::kWord, size_up_to(after)).number = number.value_or(0);
    return true;
  }

  /// Takes what any list may have between its values.
  bool take_separator() {
    const char c = rest_[0];
    if (c == '\n' || c == '\r') {
      take_line(rest_);
      next_.starts_line = true;
      next_.line += next_.depth == 0 ? 1 : 0;
      next_.shape += next_.depth == 0 ? shape_of("\n") : 0;
      return true;
    }
    if (std::string_view("()[]{},;\"'`").find(c) == kNowhere) {
      const std::size_t size = c == ' ' ? 1 : leading_space(rest_) + leading_escape(rest_);
      rest_.remove_prefix(size);
      return size > 0;
    }
    next_.depth = static_cast<std::uint8_t>(std::max(next_.depth + bracket_change(c), 0));
    next_.lowest_depth = std::min(next_.lowest_depth, next_.depth);
    next_.shape += shape_of(take_characters(rest_, 1));
    return true;
  }

  /// Takes what stands for items that were left out. The dots in "Solving..." do not.
  bool take_ellipsis() {
    const bool ends_phrase = !next_.starts_line && !tokens.empty() && tokens.back().is_word() &&
                             tokens.back().shape == next_.shape;
    if (!starts_with_any(rest_, {"..", "\u2026", "Array]", "Object]"})) return false;
    const std::size_t dots = std::min(rest_.find_first_not_of('.'), rest_.size());
    add(dots > 3 || (ends_phrase && dots > 0) ? Kind::kWord : Kind::kEllipsis, dots > 0 ? dots : 3);
    return true;
  }

  bool take_arrows() {
    // These only look like moves: "->" between items, and the ends of "<Dir.UP: 1>".
    const bool joins = starts_with_any(rest_, {"->", "=>", "<-"}) &&
                       !starts_with_any(rest_.substr(2), {"<", ">", "^", "v"});
    const bool opens = rest_[0] == '<' && (!alphabet_of(leading_word(rest_.substr(1))) ||
                                           ends_angled_pair(rest_.substr(1, 24)));
    if (joins || opens || (is_in_angles_ && rest_[0] == '>')) {
      if (!joins) is_in_angles_ = opens;
      add_label(take_characters(rest_, joins ? 2 : 1));
      return true;
    }
    std::string_view after = rest_;
    while (!after.empty()) {
      const std::string_view word = leading_word(after);  // "value" and "V2 0 1" have no arrow.
      if (word.find_first_not_of("vV") != kNowhere || after.starts_with("V2 ")) break;
      after.remove_prefix(word.size());
      if (word.empty() && !take_move(after, Alphabet::kArrows)) break;
    }
    if (size_up_to(after) == 0) return false;
    add(Kind::kMoves, size_up_to(after));
    return true;
  }

  void take_word() {
    const std::string_view word = leading_word(rest_);
    const std::string_view after = rest_.substr(word.size());
    if (take_part(word, after) || take_numpy_scalar()) return;
    const bool is_field_name =
        word.size() == 1 &&
        (after.starts_with(" = ") ||
         (is_lower_case(word[0]) && starts_with_any(after, {"=", ":", "\":", "':"})));
    if (const auto alphabet = alphabet_of(word); alphabet && !is_field_name && word != "V") {
      next_.alphabet = *alphabet;
      add(Kind::kMoves, word.size());
      return;
    }
    // The digits of "Item1" and "Day 17" belong to the name, but not those of "x1" or "row1".
    const std::size_t space = is_one_of(word, "day") && after.starts_with(' ') ? 1 : 0;
    const std::size_t digits = std::min(after.find_first_not_of("0123456789", space), after.size());
    add(Kind::kWord, word.size() + (axis_named(word) ? 0 : digits));
  }

  bool take_part(std::string_view word, std::string_view after) {
    if (!is_one_of(word, "part")) return false;
    after.remove_prefix(std::min(after.find_first_not_of(" _#\"':="), after.size()));
    const std::string_view name = after.substr(
        0, std::max(leading_word(after).size(), after.find_first_not_of("0123456789")));
    if (!is_one_of(name, "1 one 2 two")) return false;
    add(Kind::kPart, size_up_to(after) + name.size()).number = is_one_of(name, "1 one") ? 1 : 2;
    return true;
  }

  /// A list can mix np.int64(2) with a plain 2.
  bool take_numpy_scalar() {
    const std::size_t bracket = rest_.starts_with("np.") ? rest_.substr(0, 12).find('(') : kNowhere;
    if (bracket == kNowhere || !starts_with_number(rest_.substr(bracket + 1))) return false;
    rest_.remove_prefix(bracket + 1);
    take_numeral();
    if (rest_.starts_with(')')) rest_.remove_prefix(1);
    return true;
  }

  /// A sign outside ASCII is a word. Any other only labels the values near it.
  void take_other() {
    std::string_view after = rest_;
    const std::size_t size = take_characters(after, 1).size();
    if (size == 1) return add_label(take_characters(rest_, 1));
    add(Kind::kWord, size);
  }

  const Grid& grid_;
  std::string_view rest_;
  Token next_;
  bool is_complex_ = false;
  bool is_in_angles_ = false;
};

}  // namespace

std::vector<Token> tokenize(std::span<const std::string_view> texts, const Grid& grid) {
  Tokenizer tokenizer(grid);
  for (const std::string_view text : texts) tokenizer.read(text);
  return std::move(tokenizer.tokens);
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

std::optional<Axis> axis_named(std::string_view word) {
  if (is_one_of(word, "row r y dy")) return Axis::kVertical;
  if (is_one_of(word, "col column c x dx")) return Axis::kHorizontal;
  return std::nullopt;
}

}  // namespace clumsy_crucible
