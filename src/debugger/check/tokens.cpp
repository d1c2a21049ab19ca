#include "debugger/check/tokens.hpp"

#include <algorithm>
#include <array>

#include "debugger/check/check.hpp"
#include "debugger/check/numbers.hpp"
#include "solver/parse/text.hpp"

namespace clumsy_crucible {
namespace {

using Kind = Token::Kind;

struct Spelling {
  Kind kind;
  /// In the order of kDirections, and in lower case.
  std::array<std::string_view, 4> moves;
};

constexpr std::array<Spelling, 6> kSpellings{{
    {Kind::kArrows, {">", "v", "<", "^"}},
    {Kind::kLetters, {"r", "d", "l", "u"}},
    {Kind::kCompass, {"e", "s", "w", "n"}},
    {Kind::kWords, {"right", "down", "left", "up"}},
    {Kind::kWords, {"east", "south", "west", "north"}},
    {Kind::kArrows, {"\u2192", "\u2193", "\u2190", "\u2191"}},
}};

constexpr std::array<std::pair<std::string_view, Label>, 18> kLabels{{{"row", Label::kRow},
                                                                      {"r", Label::kRow},
                                                                      {"dr", Label::kRow},
                                                                      {"col", Label::kCol},
                                                                      {"c", Label::kCol},
                                                                      {"dc", Label::kCol},
                                                                      {"column", Label::kCol},
                                                                      {"y", Label::kY},
                                                                      {"dy", Label::kY},
                                                                      {"x", Label::kX},
                                                                      {"dx", Label::kX},
                                                                      {"heat", Label::kTotal},
                                                                      {"loss", Label::kTotal},
                                                                      {"heatloss", Label::kTotal},
                                                                      {"cost", Label::kTotal},
                                                                      {"answer", Label::kTotal},
                                                                      {"total", Label::kTotal},
                                                                      {"result", Label::kTotal}}};

/// What can stand between two numbers, from the weakest to the strongest.
enum class Separator : std::uint8_t { kComma, kOther, kSpace, kCommaAndSpace, kArrow, kLineEnd };

std::optional<Kind> spelling_of(std::string_view word) {
  for (const Kind kind : {Kind::kWords, Kind::kLetters, Kind::kCompass}) {
    std::string_view rest = word;
    while (take_move(rest, kind)) continue;
    if (rest.empty()) return kind;
  }
  return std::nullopt;
}

/// Whether `text` begins with the j of Python's 1j, or the i of Go's (0+1i).
bool is_imaginary_unit(std::string_view text) {
  return leading_word(text) == "j" || text.starts_with("i)");
}

bool has_imaginary_number(std::string_view text) {
  for (std::size_t at = 1; at < text.size(); ++at) {
    if ((text[at] == 'j' || text[at] == 'i') && is_digit(text[at - 1]) &&
        is_imaginary_unit(text.substr(at)))
      return true;
  }
  return false;
}

class Tokenizer {
 public:
  explicit Tokenizer(std::string_view text) : text_(text) {
    tokens.reserve(std::min(text.size() / 2, kMaxRouteSteps) + 1);
  }

  void read(std::size_t begin, std::size_t end) {
    at_ = after_word_ = begin;
    next_.starts_line = next_.starts_section = true;
    while (at_ < end) {
      const char c = text_[at_];
      if (is_digit(c)) {
        take_number();
      } else if (c == '\n' || c == '\r') {
        take_line_end();
      } else if (!take_separator() && !take_arrows()) {
        is_letter(c) ? take_word() : take_other();
      }
    }
  }

  std::vector<Token> tokens;

 private:
  std::string_view rest() const { return text_.substr(at_); }

  void count(std::size_t values) {
    values_ += values;
    line_.values += values;
    if (values_ <= kMaxRouteSteps) return;
    throw ParseError({},
                     "this is over the limit of 10 million numbers and moves; print the route "
                     "and nothing else");
  }

  /// Adds the text from `begin` to here as a token.
  void add(Kind kind, std::size_t begin, std::int64_t number) {
    if (next_.starts_line) next_.starts_section |= line_.first_word != line_before_.first_word;
    next_.begin = static_cast<std::uint32_t>(begin);
    next_.end = static_cast<std::uint32_t>(at_);
    next_.number = static_cast<int>(number);
    next_.kind = kind;
    tokens.push_back(next_);
    count(1);
    next_ = {.separation = kind == Kind::kNumber ? Separation{0} : next_.separation,
             .starts_section = kind == Kind::kPart};
    after_word_ = at_;
    last_word_ = {};
  }

  void add_moves(Kind kind, std::size_t size) {
    std::string_view moves = rest().substr(0, size);
    at_ += size;
    add(kind, at_ - size, ordinal(take_move(moves, kind).value_or(Direction{})));
    while (take_move(moves, kind)) count(1);
  }

  void add_separator(Separator separator) {
    const int separation = 8 * std::max(7 - depth_, 0) + static_cast<int>(separator);
    next_.separation = std::max(next_.separation, static_cast<Separation>(separation));
  }

  void take_line_end() {
    at_ += rest().starts_with("\r\n") ? 2 : 1;
    add_separator(Separator::kLineEnd);
    if (depth_ > 0) return;
    next_.starts_line = true;
    next_.label = Label::kNone;
    last_word_ = {};
    const Line line = std::exchange(line_, {.follows_blank = line_.values == 0});
    // An empty line ends a section, unless the text is double-spaced, as Python's CSV often is.
    const bool is_spacing =
        line.values == 0 && line.first_word.empty() && line_before_.follows_blank;
    if (is_spacing) return;
    next_.starts_section |= line.values == 0;
    line_before_ = line;
  }

  bool take_separator() {
    const char c = text_[at_];
    const bool is_before_space = at_ + 1 < text_.size() && text_[at_ + 1] == ' ';
    if (c == ' ' || c == '\t') {
      add_separator(Separator::kSpace);
    } else if (c == ',') {
      add_separator(is_before_space ? Separator::kCommaAndSpace : Separator::kComma);
    } else if (c == ';' || c == '|') {
      add_separator(is_before_space ? Separator::kArrow : Separator::kOther);
    } else if (const int change = bracket_change(c); change != 0) {
      if (change > 0) add_separator(Separator::kComma);
      depth_ = std::max(depth_ + change, 0);
      add_separator(Separator::kComma);
    } else {
      return false;
    }
    ++at_;
    return true;
  }

  /// Any other character, or a colour code.
  void take_other() {
    std::string_view after = rest();
    const std::size_t colour = leading_escape(after);
    if (colour == 0)
      add_separator(leading_space(after) > 0 ? Separator::kSpace : Separator::kOther);
    at_ += colour > 0 ? colour : take_characters(after, 1).size();
  }

  /// Takes the number whose digits begin here. It has no value if it is a fraction, or huge.
  PrintedNumber take_value() {
    PrintedNumber number = next_number(text_, after_word_).value_or(PrintedNumber{});
    at_ = after_word_ = number.end();
    if (number.value < -Grid::kMaxCells || number.value > Grid::kMaxCells) number.value.reset();
    return number;
  }

  void take_number() {
    const auto [digits, begin, value] = take_value();
    if (!value) return;
    // In a list of complex numbers, Python writes 3, 4j or (3+4j).
    const std::string_view after = rest();
    const bool is_sum =
        after.size() > 1 && (after[0] == '+' || after[0] == '-') && is_digit(after[1]);
    const bool is_imaginary = is_complex_ && is_imaginary_unit(after);
    add(Kind::kNumber, begin, is_imaginary ? 0 : *value);
    if (!is_complex_ || (!is_sum && !is_imaginary && depth_ == 0)) return;
    std::int64_t imaginary = is_imaginary ? *value : 0;
    if (is_sum) imaginary = (after[0] == '-' ? -1 : 1) * take_value().value.value_or(0);
    if (is_imaginary_unit(rest())) ++at_;
    add(Kind::kNumber, at_, imaginary);
  }

  bool take_arrows() {
    const std::string_view here = rest();
    if (is_letter(here[0]) && here[0] != 'v' && here[0] != 'V') return false;
    const bool joins =
        (here.starts_with("->") || here.starts_with("=>") || here.starts_with("<-")) &&
        here.substr(2, 1).find_first_of("<>^v") == kNowhere;
    if (joins) {
      add_separator(Separator::kArrow);
      at_ = after_word_ = at_ + 2;
      return true;
    }
    std::string_view after = here;
    while (!after.empty() && here.size() - after.size() <= 3 * kMaxRouteSteps) {
      const std::string_view word = leading_word(after);  // "value" has no arrow.
      if (word.find_first_not_of("vV") != kNowhere) break;
      after.remove_prefix(word.size());
      if (word.empty() && !take_move(after, Kind::kArrows)) break;
    }
    if (after.size() == here.size()) return false;
    add_moves(Kind::kArrows, here.size() - after.size());
    return true;
  }

  void take_word() {
    const std::string_view word = leading_word(rest());
    const std::string_view after = rest().substr(word.size());
    const bool is_field_name =
        word.size() <= 4 && is_lower_case(word[0]) &&
        (after.starts_with('=') || after.starts_with(':') || after.starts_with(" =") ||
         after.starts_with("\":") || after.starts_with("':"));
    Label label = label_named(word);
    if (const auto kind = spelling_of(word); kind && (!is_field_name || kind == Kind::kWords)) {
      add_moves(*kind, word.size());
      next_.label = label;  // The r of "r0 c1".
      return;
    }
    if (line_.values == 0 && line_.first_word.empty()) line_.first_word = word;
    if (word.size() == 4 && starts_with_any_case(word, "part") && take_part(after)) return;
    // After another word, as in "queue total", a total is not a heat loss.
    if (!last_word_.empty() && word == "total") label = Label::kNone;
    if (word != "is" && word != "of") next_.label = label;
    last_word_ = word;
    // The digits of "Item1" and "Day 17" belong to the name, but not those of "x1".
    const std::size_t space = (word == "Day" || word == "day") && after.starts_with(' ') ? 1 : 0;
    const std::size_t digits =
        std::find_if_not(after.begin() + space, after.end(), is_digit) - after.begin();
    at_ = after_word_ = at_ + word.size() + (label == Label::kNone ? digits : 0);
  }

  /// Takes a label such as "Part 2" or "part_two". `after` is the text after "part".
  bool take_part(std::string_view after) {
    after.remove_prefix(std::min(after.find_first_not_of(" _#\"':="), after.size()));
    const std::string_view name = after.substr(
        0, std::max(leading_word(after).size(), after.find_first_not_of("0123456789")));
    if (!is_one_of(name, "1 one 2 two")) return false;
    const std::size_t begin = std::exchange(at_, text_.size() - after.size() + name.size());
    add(Kind::kPart, begin, is_one_of(name, "1 one") ? 1 : 2);
    next_.label = Label::kTotal;
    return true;
  }

  struct Line {
    /// Empty if a number or a move comes before any other word.
    std::string_view first_word = {};
    std::size_t values = 0;
    /// Whether the line above has no numbers or moves, or there is none.
    bool follows_blank = true;
  };

  std::string_view text_;
  bool is_complex_ = has_imaginary_number(text_);
  std::size_t at_ = 0;
  /// Where the last word or token ended. Only signs and colour codes lie between there and `at_`.
  std::size_t after_word_ = 0;
  /// Empty at the start of a line, and after a token.
  std::string_view last_word_;
  /// What is known so far about the next token.
  Token next_;
  Line line_;
  Line line_before_;
  /// How many brackets are open.
  int depth_ = 0;
  std::size_t values_ = 0;
};

}  // namespace

std::vector<Token> tokenize(std::string_view text, std::span<const std::string_view> drawings) {
  Tokenizer tokenizer(text);
  std::size_t begin = 0;
  for (const std::string_view drawing : drawings) {
    const auto end = static_cast<std::size_t>(drawing.data() - text.data());
    tokenizer.read(begin, end);
    begin = end + drawing.size();
  }
  tokenizer.read(begin, text.size());
  return std::move(tokenizer.tokens);
}

std::optional<Direction> take_move(std::string_view& text, Token::Kind kind) {
  if (text.empty()) return std::nullopt;
  const char first = is_letter(text[0]) ? static_cast<char>(text[0] | 0x20) : text[0];
  for (const Spelling& spelling : kSpellings) {
    if (spelling.kind != kind) continue;
    for (const Direction direction : kDirections) {
      const std::string_view move = spelling.moves[ordinal(direction)];
      if (move[0] != first || !starts_with_any_case(text, move)) continue;
      text.remove_prefix(move.size());
      return direction;
    }
  }
  return std::nullopt;
}

std::string_view leading_word(std::string_view text) {
  std::size_t size = 0;
  while (size < text.size() && is_letter(text[size])) {
    if (size > 0 && is_lower_case(text[size - 1]) && !is_lower_case(text[size])) break;
    ++size;
  }
  return text.substr(0, size);
}

Label label_named(std::string_view word) {
  for (const auto& [name, label] : kLabels) {
    if (word.size() == name.size() && starts_with_any_case(word, name)) return label;
  }
  return Label::kNone;
}

}  // namespace clumsy_crucible
