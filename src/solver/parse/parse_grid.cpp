// A grid file is any titles, then rows of one width, then any comments. Anything that could be a
// damaged row is an error: a lax parser gives a wrong number with no warning.

#include "clumsy_crucible/parse.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include "solver/parse/other_lines.hpp"
#include "solver/parse/rows.hpp"
#include "solver/parse/text.hpp"

namespace clumsy_crucible {
namespace {

std::string width_against(std::size_t width, std::size_t usual) {
  return "has " + std::to_string(width) + (width == 1 ? " digit" : " digits") +
         " where others have " + std::to_string(usual);
}

class Parser {
 public:
  explicit Parser(std::string_view text) : text_(text), rest_(text) {}

  ParsedGrid parse() {
    require_text(text_);
    find_first_row();
    digits_.reserve(std::min<std::size_t>(text_.size(), Grid::kMaxCells));
    go_to(first_row_);
    while (!rest_.empty()) {
      if (take_clean_row()) continue;
      const std::string_view line = take_content(rest_);
      if (line.empty()) {
        skip_gap(line);
      } else if (is_whole_row(line)) {
        add_row(line);
      } else {
        skip_comments_from(line);
      }
    }
    const auto rows = static_cast<int>(digits_.size() / width_);
    return {Grid(rows, static_cast<int>(width_), std::move(digits_)), std::move(notes_)};
  }

 private:
  void go_to(std::string_view line) { rest_ = text_.substr(line.data() - text_.data()); }

  void find_first_row() {
    while (!rest_.empty() && first_row_.empty()) {
      if (const std::string_view line = take_content(rest_); is_row(line)) first_row_ = line;
    }
    std::string_view above =
        text_.substr(0, first_row_.empty() ? kNowhere : first_row_.data() - text_.data());
    reject_failed_download(above);
    width_ = count_digits(first_row_);
    separated_ = !all_digits(first_row_);

    bool noted_title = false;
    while (!above.empty()) {
      const std::string_view line = take_content(above);
      if (line.empty() || is_fence(line)) continue;
      if (could_be_damaged_row(line, width_)) fail_on_stray(line, "a title");
      note_once(noted_title, line, "skipped a title above the grid");
    }
    if (noted_title && first_row_.empty()) {
      reject_source_code(text_.substr(0, 200));
      fail(text_, "there is text here but no row of digits; give the file that holds the grid");
    }
    if (first_row_.empty())
      fail(text_, "the input is empty; save the grid in it, with one row on each line");
  }

  /// The fast path, for a row that is nothing but the right number of digits.
  bool take_clean_row() {
    if (separated_ || rest_.size() <= width_) return false;
    const std::string_view row = rest_.substr(0, width_);
    if (rest_[width_] != '\n' && rest_[width_] != '\r') return false;
    if (digits_.size() + width_ > Grid::kMaxCells) return false;
    if (!copy_digits(row, make_room())) {
      digits_.resize(digits_.size() - width_);
      return false;
    }
    const bool is_crlf = rest_.substr(width_).starts_with("\r\n");
    rest_.remove_prefix(width_ + (is_crlf ? 2 : 1));
    return true;
  }

  bool is_whole_row(std::string_view line) const {
    return is_row(line) && count_digits(line) == width_;
  }

  void add_row(std::string_view line) {
    const bool separated = !all_digits(line);
    if (separated) require_single_digits(line);
    if (separated != separated_) {
      fail(line, "some rows separate their digits and others do not; write them all the same way");
    }
    if (digits_.size() + width_ > Grid::kMaxCells) {
      fail(line, "the grid is over the limit of 100 million cells; use a smaller grid");
    }
    std::uint8_t* out = make_room();
    for (const char c : line) {
      if (is_digit(c)) *out++ = static_cast<std::uint8_t>(c - '0');
    }
  }

  std::uint8_t* make_room() {
    digits_.resize(digits_.size() + width_);
    return &digits_[digits_.size() - width_];
  }

  void require_single_digits(std::string_view line) const {
    bool cell_is_due = true;
    for (std::size_t at = 0; at < line.size(); ++at) {
      if (is_digit(line[at])) {
        cell_is_due = false;
        if (at + 1 < line.size() && is_digit(line[at + 1])) {
          fail(line.substr(at),
               "these digits could be one number or several cells; write the row with no "
               "separators, or with one after every digit");
        }
      } else if ((line[at] == ',' || line[at] == ';') && std::exchange(cell_is_due, true)) {
        fail(line.substr(at), "a cell is empty; put a digit before this separator, or remove it");
      }
    }
  }

  void skip_gap(std::string_view blank_line) {
    const std::string_view next = take_next_content(rest_);
    if (next.empty()) return;
    if (is_whole_row(next)) {
      if (!noted_gap_ && take_next_content(rest_).empty() && could_be_answer(next)) {
        fail(next,
             "this line could be an answer or the last row; delete it if it is an answer, or else "
             "delete the blank line above it");
      }
      note_once(noted_gap_, blank_line, "skipped a blank line between rows");
    }
    go_to(next);
  }

  /// Only a narrow grid has rows that are as short as its answer.
  bool could_be_answer(std::string_view row) const {
    const std::size_t rows = digits_.size() / width_;
    if (!all_digits(row) || width_ > 3 || rows < 2) return false;
    std::size_t number = 0;
    for (const char digit : row) number = 10 * number + (digit - '0');
    return number <= 9 * (rows + width_ - 2);
  }

  /// `first` is not a whole row, so the grid must end above it.
  void skip_comments_from(std::string_view first) {
    for (std::string_view ahead = rest_; !ahead.empty();) {
      if (is_whole_row(take_content(ahead))) fail_between_rows(first);
    }
    bool noted = false;
    for (std::string_view line = first; !line.empty(); line = take_next_content(rest_)) {
      if (is_fence(line)) continue;
      if (could_be_row_below(line)) fail_below_rows(line);
      note_once(noted, line, "skipped a comment below the grid");
    }
  }

  /// A download or a copy that is cut short leaves the beginning of a row.
  bool could_be_row_below(std::string_view line) const {
    return is_digit(line.front()) || line.find('\0') != kNowhere ||
           could_be_damaged_row(line, width_);
  }

  void note_once(bool& noted, std::string_view line, const char* message) {
    if (!std::exchange(noted, true)) notes_.push_back({position_in(text_, line).line, message});
  }

  [[noreturn]] void fail_between_rows(std::string_view line) const {
    if (is_row(line)) fail_on_odd_row(line);
    if (could_be_row_below(line)) fail_on_stray(line, "a comment");
    fail(line,
         "this text is between two rows; delete it if it is a comment, or keep only one grid if "
         "there are two");
  }

  [[noreturn]] void fail_below_rows(std::string_view line) const {
    if (!is_row(line)) fail_on_stray(line, "an answer or a comment");
    // With only one row above, or more lines like this one, the first row may be the odd one.
    const std::size_t width = count_digits(line);
    std::size_t alike = 1;
    for (std::string_view ahead = rest_; !ahead.empty();) {
      alike += count_digits(take_content(ahead)) == width ? 1 : 0;
    }
    const std::size_t rows = digits_.size() / width_;
    if (alike > std::max<std::size_t>(rows, 2) || (rows == 1 && width > width_))
      fail_on_odd_row(line);
    fail(line, "this line could be an answer or a damaged row: it " + width_against(width, width_) +
                   "; delete it if it is an answer, or else fix the row");
  }

  /// The most common width is taken to be right, so the first row may be the odd one.
  [[noreturn]] void fail_on_odd_row(std::string_view suspect) const {
    if (!all_digits(suspect)) require_single_digits(suspect);
    const std::string_view rows = text_.substr(first_row_.data() - text_.data());
    std::map<std::size_t, std::size_t> rows_of_width;
    std::size_t usual = width_;
    for (std::string_view rest = rows; !rest.empty();) {
      const std::string_view line = take_content(rest);
      if (line.empty() || !is_row(line)) continue;
      const std::size_t width = count_digits(line);
      const std::size_t count = ++rows_of_width[width];
      if (count > rows_of_width[usual]) usual = width;
    }
    std::string_view rest = rows;
    std::string_view odd = take_content(rest);
    while (odd.empty() || count_digits(odd) == usual) odd = take_content(rest);

    std::size_t at = 0;  // The first digit too many, or the end of a short row.
    for (std::size_t seen = 0; at < odd.size(); ++at) {
      if (is_digit(odd[at]) && ++seen > usual) break;
    }
    const char* const fix = odd.data() == first_row_.data()
                                ? "; fix it, or delete the line if it is a size or a title"
                                : "; fix it, or copy the grid again";
    fail(odd.substr(at), "this row " + width_against(count_digits(odd), usual) + fix);
  }

  /// The line may be a damaged row, or it may be `something_else`.
  [[noreturn]] void fail_on_stray(std::string_view line, const std::string& something_else) const {
    if (const std::size_t zero = line.find('\0'); zero != kNowhere) {
      fail(line.substr(zero), "binary data begins here; copy the grid again, as text");
    }
    reject_source_code(line);
    const std::string_view stray = line.substr(find_stray(line));
    const char* const fix = holds_whole_row(line, width_)
                                ? " is not a digit; keep only the digits if this line is a row"
                                : " is not a digit; fix it if this line is a damaged row";
    fail(stray,
         describe_character(stray) + fix + ", or delete the line if it is " + something_else);
  }

  void reject_source_code(std::string_view text) const {
    if (const std::size_t at = find_source_punctuation(text); at != kNowhere) {
      fail(text.substr(at),
           "these digits are in quotes or brackets, as in source code; remove the code around each "
           "row, and keep its digits on a line of their own");
    }
  }

  [[noreturn]] void fail(std::string_view at, const std::string& message) const {
    throw ParseError(position_in(text_, at), message);
  }

  std::string_view text_;
  std::string_view rest_;
  std::string_view first_row_;
  std::size_t width_ = 0;
  bool separated_ = false;
  bool noted_gap_ = false;
  std::vector<std::uint8_t> digits_;
  std::vector<ParseNote> notes_;
};

}  // namespace

ParsedGrid parse_grid(std::string_view text) { return Parser(text).parse(); }

}  // namespace clumsy_crucible
