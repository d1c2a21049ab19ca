// A drawing is a block of lines with one symbol for each cell of the grid. The route is the cells
// that look different from the others: by their character, their colour, or brackets around them.

#include <algorithm>
#include <array>

#include "debugger/check/marked_cells.hpp"
#include "debugger/check/reading.hpp"
#include "solver/parse/text.hpp"

namespace clumsy_crucible {
namespace {

/// One character for each cell, row by row.
struct Picture {
  /// ASCII stands for itself, any arrow is one of ">v<^", and other characters are numbered.
  std::string glyphs;
  /// Colours are numbered too, and 0 is plain text.
  std::string styles;
};

std::optional<Direction> direction_of_arrow(char glyph) {
  const std::size_t index = std::string_view(">v<^").find(glyph);
  return index == kNowhere ? std::nullopt : std::optional(Direction(index));
}

class RowReader {
 public:
  /// Adds the cells of `line` to `picture`, if it has just `width`.
  bool add_row(std::string_view line, std::size_t width, Picture& picture) {
    const std::size_t size = picture.glyphs.size();
    const bool is_heading = line.find(':') != kNowhere || line.find_first_not_of("-=") == kNowhere;
    for (char before = 0; !is_heading && !line.empty() && picture.glyphs.size() <= size + width;) {
      const char c = line[0];
      if (const std::size_t length = c == '\x1b' ? leading_escape(line) : 0; length > 0) {
        const std::string_view code = take_characters(line, length).substr(2);
        style_ = is_one_of(code, "m 0m 00m 22m 27m 39m 49m") ? '\0' : id_of(code);
      } else if (const std::optional glyph = take_glyph(line)) {
        const bool is_bracketed =
            (before == '[' || before == '(') && line.starts_with(before == '[' ? ']' : ')');
        picture.glyphs += *glyph;
        picture.styles += is_bracketed ? id_of("[]") : style_;
      }
      before = c;
    }
    if (picture.glyphs.size() == size + width) return true;
    picture.glyphs.resize(size);
    picture.styles.resize(size);
    return false;
  }

 private:
  /// Nothing for a character that only stands between cells.
  std::optional<char> take_glyph(std::string_view& line) {
    if (const char c = line[0]; static_cast<unsigned char>(c) < 0x80) {
      line.remove_prefix(1);
      const bool is_between =
          c <= ' ' || c == ',' || c == ';' || c == '"' || c == '\'' || bracket_change(c) != 0;
      return is_between ? std::nullopt : std::optional(c == 'V' ? 'v' : c);
    }
    if (const auto move = take_move(line, Token::Kind::kArrows)) return arrow(*move);
    const std::string_view character = take_characters(line, 1);
    if (leading_space(character) > 0 || character == "\uFE0F") return std::nullopt;
    return id_of(character);
  }

  /// Gives each colour or non-ASCII character a byte outside ASCII. After 100, the rest share one.
  char id_of(std::string_view text) {
    const auto index = std::find(seen_.begin(), seen_.end(), text) - seen_.begin();
    if (index == std::ssize(seen_) && index < 100) seen_.push_back(text);
    return static_cast<char>(0x80 + index);
  }

  char style_ = 0;
  std::vector<std::string_view> seen_;
};

/// The commonest character that is not an arrow, and its count.
std::pair<char, std::size_t> commonest_in(std::string_view characters) {
  std::array<std::size_t, 256> counts{};
  for (const char c : characters) ++counts[static_cast<unsigned char>(c)];
  for (const Direction direction : kDirections) counts[arrow(direction)] = 0;
  const auto* const most = std::max_element(counts.begin(), counts.end());
  return {static_cast<char>(most - counts.begin()), *most};
}

/// The background is the grid's own digits, or else one character such as a dot. The marks are
/// the other characters or, if there are none, the cells in another style. The start is left out.
std::vector<Cell> marks_in(const Picture& picture, const Problem& problem) {
  const Grid& grid = problem.grid;
  std::size_t own_digits = 0;
  for (std::size_t i = 0; const int digit : grid.digits())
    own_digits += picture.glyphs[i++] == '0' + digit ? 1 : 0;
  const auto [usual, usual_count] = commonest_in(picture.glyphs);
  const char usual_style = commonest_in(picture.styles).first;
  std::vector<Cell> marks;
  for (int i = 0; i < std::ssize(picture.glyphs) && marks.size() <= kMaxRouteSteps; ++i) {
    const Cell cell{i / grid.cols(), i % grid.cols()};
    const char glyph = picture.glyphs[i];
    bool is_marked = own_digits < usual_count
                         ? glyph != usual
                         : glyph != '0' + grid[cell] && (!is_digit(glyph) || glyph == '0');
    if (own_digits == picture.glyphs.size()) is_marked = picture.styles[i] != usual_style;
    if (is_marked && cell != problem.trip.from) marks.push_back(cell);
  }
  return marks;
}

/// An arrow shows the move out of its cell, or the move into it, as in the puzzle. With
/// kInAndOnToGoal the goal has no mark, and the route takes one more step to reach it.
enum class Tracing : std::uint8_t { kOut, kInAndOnToGoal, kIn };

/// Every route that enters each mark once, and agrees with the arrows.
std::vector<std::vector<Run>> trace(std::string_view glyphs, const Problem& problem,
                                    std::vector<Cell> marks, Tracing tracing) {
  const Grid& grid = problem.grid;
  const auto is_marked = [&](Cell cell) {
    return std::binary_search(marks.begin(), marks.end(), cell, is_before);
  };
  std::optional<Cell> unmarked_end;
  if (tracing == Tracing::kInAndOnToGoal) {
    if (is_marked(problem.trip.to)) return {};
    unmarked_end = problem.trip.to;
  }
  for (const Cell cell : marks) {
    const std::optional way = direction_of_arrow(glyphs[grid.index(cell)]);
    const Cell next = way ? moved(cell, *way) : cell;
    if (tracing == Tracing::kOut && grid.contains(next) && !is_marked(next)) unmarked_end = next;
  }
  if (unmarked_end) marks.push_back(*unmarked_end);
  return routes_through(grid, problem.trip, marks, [&](Cell from, Direction direction) {
    const Cell cell = tracing == Tracing::kOut ? from : moved(from, direction);
    return direction_of_arrow(glyphs[grid.index(cell)]).value_or(direction) == direction;
  });
}

/// Returns false if the lines only happen to have the grid's shape.
bool read_picture(const Picture& picture, std::string_view source, const Problem& problem,
                  std::vector<Reading>& readings) {
  const std::string& glyphs = picture.glyphs;
  const std::vector<Cell> marks = marks_in(picture, problem);
  // For a tiny grid, ordinary text can have the right shape by chance.
  const bool is_small = glyphs.size() < 12;
  if (marks.empty() && problem.trip.from != problem.trip.to) return !is_small;
  const Reading blank{Reading::Form::kDrawing, source, glyphs.size(), {problem.trip.from}};
  Reading reading = blank;
  reading.doubt = {source,
                   "the marks on this drawing do not form one line, with each arrow along it"};
  for (const Tracing tracing : {Tracing::kOut, Tracing::kInAndOnToGoal, Tracing::kIn}) {
    Reading traced = blank;
    if (!use_first_route(problem, trace(glyphs, problem, marks, tracing), traced)) continue;
    if (tracing == Tracing::kInAndOnToGoal) traced.notes.push_back(Note::kLastStepAdded);
    if (traced.is_complete ||
        (reading.doubt && !traced.doubt && tracing != Tracing::kInAndOnToGoal))
      reading = traced;
    if (reading.is_complete) break;
  }
  const bool has_background = 2 * marks.size() < glyphs.size();
  const bool is_all_arrows =
      2 * std::count_if(glyphs.begin(), glyphs.end(), direction_of_arrow) > std::ssize(glyphs);
  if (!reading.is_complete && (is_small || !(has_background || is_all_arrows))) return false;
  add_reading(readings, reading);
  return true;
}

}  // namespace

std::vector<std::string_view> read_drawings(std::string_view text, const Problem& problem,
                                            std::vector<Reading>& readings) {
  std::vector<std::string_view> drawings;
  RowReader reader;
  Picture picture;
  while (!text.empty()) {
    const char* const begin = text.data();
    std::string_view block;
    int rows = 0;
    for (std::string_view line; !text.empty(); ++rows) {
      if (rows == 0 || rows > problem.grid.rows()) picture.glyphs.clear(), picture.styles.clear();
      if (!reader.add_row(line = take_line(text), problem.grid.cols(), picture)) break;
      block = {begin, line.size() + (line.data() - begin)};
    }
    if (rows == problem.grid.rows() && read_picture(picture, block, problem, readings))
      drawings.push_back(block);
  }
  return drawings;
}

}  // namespace clumsy_crucible
