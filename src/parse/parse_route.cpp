#include "parse/parse_route.hpp"

#include <charconv>
#include <string>

#include "parse/text.hpp"

namespace clumsy_crucible {
namespace {

constexpr std::string_view kQuotes = "\"'";
/// What lists and strings are printed with.
constexpr std::string_view kPunctuation = "\r\n,;()[]{}\"'`";

/// The ways to write each of kDirections.
constexpr std::array<std::array<std::string_view, 4>, 4> kSpellings{{
    {">", "R", "r", "\u2192"},
    {"v", "D", "d", "\u2193"},
    {"<", "L", "l", "\u2190"},
    {"^", "U", "u", "\u2191"},
}};

class RouteParser {
 public:
  explicit RouteParser(std::string_view text) : text_(text), rest_(text) {}

  WrittenRoute parse() {
    require_text(text_);
    skip(kPunctuation);
    if (is_at_number()) return cells();
    return runs();
  }

 private:
  std::vector<Run> runs() {
    std::vector<Run> runs;
    while (!rest_.empty()) {
      const Direction direction = take_direction();
      // Python prints a move with a count as ('R', 2).
      skip(",\"'");
      const std::string_view count_at = rest_;
      const int count = is_at_number() ? take_number() : 1;
      if (count < 1) fail(count_at, "a count must be 1 or more; leave out a move of no cells");
      runs.push_back({direction, count});
      skip(kPunctuation);
    }
    return runs;
  }

  std::vector<Cell> cells() {
    std::vector<Cell> cells;
    while (!rest_.empty()) {
      cells.push_back(take_cell());
      skip(kPunctuation);
      if (take("->")) skip(kPunctuation);
    }
    return cells;
  }

  Direction take_direction() {
    for (const Direction direction : kDirections) {
      for (const std::string_view spelling : kSpellings[ordinal(direction)]) {
        if (take(spelling)) return direction;
      }
    }
    fail(rest_, describe_character(rest_) +
                    " is not a move; write > < ^ v, or U D L R with any count after the letter");
  }

  Cell take_cell() {
    const std::string_view cell_at = rest_;
    if (!is_at_number()) {
      fail(rest_, describe_character(rest_) + " is not a number; write each cell as row,col");
    }
    const int row = take_number();
    skip(kQuotes);
    const bool has_comma = take(",");
    // Only after a comma may a cell go on to the next line, as in indented JSON.
    skip(has_comma ? "\r\n\"'" : ";\"'");
    if (!is_at_number()) {
      fail(cell_at,
           "no column follows this row; write each cell as row,col, or each move as in R2");
    }
    const int col = take_number();

    // A state such as (row, col, direction, run) must not pass for two cells.
    skip(kQuotes);
    const bool goes_on = take(has_comma ? "," : ";") || !has_comma;
    skip(kQuotes);
    if (goes_on && is_at_number()) {
      fail(cell_at, "this has more than two numbers; write only row,col, in brackets or on a line");
    }
    return {row, col};
  }

  bool is_at_number() const {
    const std::string_view digits = rest_.substr(rest_.starts_with('-') ? 1 : 0);
    return !digits.empty() && is_digit(digits.front());
  }

  int take_number() {
    int number = 0;
    const auto [end, error] = std::from_chars(rest_.data(), rest_.data() + rest_.size(), number);
    if (error != std::errc{} || number > Grid::kMaxCells || number < -Grid::kMaxCells) {
      fail(rest_, "this number is larger than any grid; check how the route was printed");
    }
    rest_.remove_prefix(end - rest_.data());
    return number;
  }

  bool take(std::string_view word) {
    if (!rest_.starts_with(word)) return false;
    rest_.remove_prefix(word.size());
    return true;
  }

  /// Skips white space and any of `characters`.
  void skip(std::string_view characters) {
    while (!rest_.empty()) {
      const bool is_listed = characters.find(rest_.front()) != std::string_view::npos;
      const std::size_t size = is_listed ? 1 : leading_space(rest_);
      if (size == 0) return;
      rest_.remove_prefix(size);
    }
  }

  [[noreturn]] void fail(std::string_view at, const std::string& message) const {
    throw ParseError(position_in(text_, at), message);
  }

  std::string_view text_;
  std::string_view rest_;
};

}  // namespace

WrittenRoute parse_route(std::string_view text) { return RouteParser(text).parse(); }

}  // namespace clumsy_crucible
