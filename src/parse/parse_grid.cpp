// A grid file is any titles, then rows of one width, then perhaps a closing fence. Whatever else
// turns up is an error: a lax parser gives a wrong number with no warning.

#include "clumsy_crucible/parse.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include "parse/other_lines.hpp"
#include "parse/text.hpp"

namespace clumsy_crucible {
namespace {

constexpr std::string_view kSeparators = " \t,;";

bool all_digits(std::string_view text) {
  std::uint8_t highest = 0;  // With no early exit, this loop vectorises.
  for (const char c : text) highest = std::max(highest, static_cast<std::uint8_t>(c - '0'));
  return highest <= 9;
}

std::size_t count_digits(std::string_view line) {
  return std::count_if(line.begin(), line.end(), is_digit);
}

/// Where a line first holds something other than digits and separators.
std::size_t find_stray(std::string_view line) {
  for (std::size_t at = 0; at < line.size();) {
    const bool fits = is_digit(line[at]) || line[at] == ',' || line[at] == ';';
    const std::size_t size = fits ? 1 : leading_space(line.substr(at));
    if (size == 0) return at;
    at += size;
  }
  return kNowhere;
}

bool is_row(std::string_view line) { return find_stray(line) == kNowhere; }

/// The next line without its white space, or the empty cells with which a spreadsheet ends it.
std::string_view take_content(std::string_view& text) {
  const std::string_view line = trimmed(take_line(text));
  return line.substr(0, line.find_last_not_of(kSeparators) + 1);
}

class Parser {
 public:
  explicit Parser(std::string_view text) : text_(text), rest_(text) {}

  ParsedGrid parse() {
    require_text(text_);
    find_first_row();
    digits_.reserve(std::min<std::size_t>(text_.size(), Grid::kMaxCells));
    add_row(first_row_);
    while (!rest_.empty()) {
      if (take_clean_row()) continue;
      const std::string_view line = take_content(rest_);
      if (is_fence(line)) {
        require_end();
      } else if (!line.empty()) {
        add_row(line);
      } else if (!skip_blank_lines()) {
        note_once(noted_gap_, line, "skipped a blank line between rows");
      }
    }
    const auto rows = static_cast<int>(digits_.size() / width_);
    return {Grid(rows, static_cast<int>(width_), std::move(digits_)), std::move(notes_)};
  }

 private:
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
      if (could_be_damaged_row(line, width_))
        fail_on_stray(line, ", or delete the line if it is a title");
      note_once(noted_title, line, "skipped a title above the grid");
    }
    if (noted_title && first_row_.empty()) {
      fail(text_, "there is text here but no row of digits; give the file that holds the grid");
    }
    if (first_row_.empty()) fail(text_, "the input is empty; save the grid in it, one row a line");
  }

  /// The fast path, for a row that is nothing but the right number of digits.
  bool take_clean_row() {
    if (separated_ || rest_.size() <= width_) return false;
    const std::string_view row = rest_.substr(0, width_);
    if ((rest_[width_] != '\n' && rest_[width_] != '\r') || !all_digits(row)) return false;
    std::transform(row.begin(), row.end(), make_room(row), [](char c) { return c - '0'; });
    rest_.remove_prefix(width_);
    take_line(rest_);
    return true;
  }

  void add_row(std::string_view line) {
    if (!is_row(line)) fail_on_stray(line, ", or delete the line if it is no row");
    const bool separated = !all_digits(line);
    if (separated) require_single_digits(line);
    if (count_digits(line) != width_) fail_on_odd_row();
    if (separated != separated_) {
      fail(line, "some rows separate their digits and others do not; write them all one way");
    }
    auto out = make_room(line);
    for (const char c : line) {
      if (is_digit(c)) *out++ = static_cast<std::uint8_t>(c - '0');
    }
  }

  std::vector<std::uint8_t>::iterator make_room(std::string_view row) {
    if (digits_.size() + width_ > Grid::kMaxCells) {
      fail(row, "the grid passes the limit of 100 million cells here; use a smaller grid");
    }
    digits_.resize(digits_.size() + width_);
    return digits_.end() - static_cast<std::ptrdiff_t>(width_);
  }

  void require_single_digits(std::string_view line) const {
    bool cell_is_due = true;
    for (std::size_t at = 0; at < line.size(); ++at) {
      if (is_digit(line[at])) {
        cell_is_due = false;
        if (at + 1 < line.size() && is_digit(line[at + 1])) {
          fail(line.substr(at),
               "a group of digits is ambiguous: it may be one number or several cells; write the "
               "row with no separators, or with one after every digit");
        }
      } else if ((line[at] == ',' || line[at] == ';') && std::exchange(cell_is_due, true)) {
        fail(line.substr(at), "a cell is empty; put a digit before this separator, or remove it");
      }
    }
  }

  /// Returns whether that was the end of the grid.
  bool skip_blank_lines() {
    for (std::string_view ahead = rest_; !ahead.empty(); rest_ = ahead) {
      if (const std::string_view line = take_content(ahead); !line.empty()) return is_fence(line);
    }
    return true;
  }

  void require_end() {
    while (!rest_.empty()) {
      if (const std::string_view line = take_content(rest_); !line.empty()) {
        fail(line, "text follows the grid's closing fence; keep one grid, and delete the rest");
      }
    }
  }

  void note_once(bool& noted, std::string_view line, const char* message) {
    if (!std::exchange(noted, true)) notes_.push_back({position_in(text_, line).line, message});
  }

  /// The commonest width is taken to be right, so the first row may be the odd one.
  [[noreturn]] void fail_on_odd_row() const {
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
    const std::size_t width = count_digits(odd);
    const char* const fix = odd.data() == first_row_.data()
                                ? "mend it, or delete the line if it is a size or a title"
                                : "mend it, or copy the grid again";
    fail(odd.substr(at), "this row has " + std::to_string(width) +
                             (width == 1 ? " digit" : " digits") + " where others have " +
                             std::to_string(usual) + "; " + fix);
  }

  [[noreturn]] void fail_on_stray(std::string_view line, std::string_view other_fix) const {
    const std::string_view stray = line.substr(find_stray(line));
    if (stray.starts_with('\0'))
      fail(stray, "binary data begins here; copy the grid again, as text");
    fail(stray, describe_character(stray)
                    .append(" is not a digit; make it one from 0 to 9")
                    .append(other_fix));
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
