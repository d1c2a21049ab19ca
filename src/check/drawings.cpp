// A drawing is a block of lines with one symbol for each cell of the grid. The route is the cells
// that look different from the others: by their character, their colour, or brackets around them.

#include <algorithm>
#include <array>

#include "check/reading.hpp"
#include "parse/text.hpp"

namespace clumsy_crucible {
namespace {

constexpr std::string_view kBetweenCells = " \t,;|\"'()[]{}";

struct Symbol {
  /// ASCII stands for itself, and any arrow is one of ">v<^". Other characters are numbered.
  char glyph;
  /// 0 for plain text.
  std::uint8_t style;
};

/// Lines that have the same number of symbols.
struct Block {
  std::string_view text;
  std::vector<std::vector<Symbol>> lines;

  int height() const { return static_cast<int>(lines.size()); }
  int width() const { return static_cast<int>(lines.front().size()); }
};

/// In a packed drawing nothing separates the cells, so even those of kBetweenCells are symbols.
struct SymbolReader {
  bool is_packed;
  std::uint8_t style = 0;
  std::vector<std::string_view> seen = {};

  /// Removes up to `most` symbols from the front of `line`.
  std::vector<Symbol> take(std::string_view& line, std::size_t most = kNowhere) {
    std::vector<Symbol> symbols;
    for (char before = 0; !line.empty() && symbols.size() < most;) {
      const char c = line[0];
      if (is_digit(c)) {
        const bool is_bracketed = (before == '[' || before == '(') && line.size() > 1 &&
                                  (line[1] == ']' || line[1] == ')');
        symbols.push_back({c, is_bracketed ? number_for("[]") : style});
        line.remove_prefix(1);
      } else if (const std::size_t size = leading_escape(line); size > 0) {
        const std::string_view code = take_characters(line, size).substr(2);
        style = is_one_of(code, "m 0m 00m 22m 27m 39m 49m") ? 0 : number_for(code);
      } else {
        const bool is_invisible =
            c != ' ' && (leading_space(line) > 0 || line.starts_with("\uFE0F"));
        const std::string_view character = take_characters(line, 1);
        if (!is_invisible && (is_packed || kBetweenCells.find(c) == kNowhere)) {
          symbols.push_back({glyph_of(character), style});
        }
      }
      before = c;
    }
    return symbols;
  }

  char glyph_of(std::string_view character) {
    if (character.size() == 1 && character[0] != 'V') return character[0];
    if (const auto move = take_move(character, Alphabet::kArrows)) return arrow(*move);
    return static_cast<char>(0x80 + number_for(character));
  }

  /// From 1 to 101. No drawing needs more.
  std::uint8_t number_for(std::string_view text) {
    const auto index = std::find(seen.begin(), seen.end(), text) - seen.begin();
    if (index == std::ssize(seen) && index < 100) seen.push_back(text);
    return static_cast<std::uint8_t>(index + 1);
  }
};

std::vector<Block> blocks_in(std::string_view text, const Grid& grid, bool is_packed) {
  std::vector<Block> blocks;
  SymbolReader reader{is_packed};
  for (std::size_t width = 0; !text.empty();) {
    const std::string_view line = take_line(text);
    std::string_view rest = line;
    std::vector<Symbol> symbols = reader.take(rest);
    if (symbols.size() != width && !symbols.empty()) blocks.push_back({line, {}});
    width = symbols.size();
    if (width == 0) continue;
    blocks.back().text = through(blocks.back().text, line);
    blocks.back().lines.push_back(std::move(symbols));
  }
  // On a terminal, our own map of a wide grid is cut into panels. Put them side by side again.
  constexpr int kNarrowestPanel = 16;
  Block* whole = nullptr;
  for (Block& block : blocks) {
    if (block.height() != grid.rows() || block.width() < kNarrowestPanel) continue;
    if (whole == nullptr || whole->width() + block.width() > grid.cols()) {
      whole = &block;
      continue;
    }
    whole->text = through(whole->text, block.text);
    for (int row = 0; row < grid.rows(); ++row) {
      whole->lines[row].insert(whole->lines[row].end(), block.lines[row].begin(),
                               block.lines[row].end());
    }
    block.lines.clear();
  }
  std::erase_if(blocks, [](const Block& block) { return block.lines.empty(); });
  return blocks;
}

/// One symbol for each cell of the grid.
struct Picture {
  std::vector<Symbol> symbols;
  /// Where it begins in its block.
  Cell corner;
  /// How many cells show their own digit or a dot.
  std::size_t background = 0;
};

/// Cuts off any frame, heading or row numbers. Gives nothing if the block is of another size.
std::optional<Picture> picture_in(const Block& block, const Grid& grid) {
  const int extra_rows = block.height() - grid.rows();
  const int extra_cols = block.width() - grid.cols();
  if (extra_rows > 2 || extra_cols > (grid.cols() < 8 ? 0 : 4)) return std::nullopt;
  std::optional<Picture> best;
  for (int top = 0; top <= extra_rows; ++top) {
    for (int left = 0; left <= extra_cols; ++left) {
      Picture picture{{}, {top, left}};
      for (int row = 0; row < grid.rows(); ++row) {
        const auto line = block.lines[top + row].begin() + left;
        picture.symbols.insert(picture.symbols.end(), line, line + grid.cols());
      }
      for (std::size_t i = 0; const Symbol symbol : picture.symbols) {
        picture.background +=
            symbol.glyph == '0' + grid.digits()[i++] || symbol.glyph == '.' ? 1 : 0;
      }
      if (!best || picture.background > best->background) best = std::move(picture);
    }
  }
  return best;
}

template <class Look>
Look most_common(const std::vector<Symbol>& symbols, Look Symbol::*look) {
  std::array<std::size_t, 256> counts{};
  for (const Symbol symbol : symbols) ++counts[static_cast<std::uint8_t>(symbol.*look)];
  return static_cast<Look>(std::max_element(counts.begin(), counts.end()) - counts.begin());
}

/// The ways in which a picture may tell its route from the background, the likeliest first.
auto looks_in(const std::vector<Symbol>& symbols, const Problem& problem) {
  const Grid& grid = problem.grid;
  const Symbol goal = symbols[grid.index(problem.trip.to)];
  const Symbol usual{most_common(symbols, &Symbol::glyph), most_common(symbols, &Symbol::style)};
  const auto is_own = [](Symbol s, int digit) {
    return !is_digit(s.glyph) || s.glyph == '0' + digit;
  };
  const bool is_mask = !is_digit(usual.glyph) ||
                       !std::equal(symbols.begin(), symbols.end(), grid.digits().begin(), is_own);
  return [=](Symbol s, int digit) {
    return std::array{!is_digit(s.glyph) && s.glyph != '.' && s.glyph != ' ',
                      is_arrow(s.glyph),
                      s.style != usual.style,
                      s.style == goal.style,
                      s.glyph != '0' + digit,
                      s.glyph == '0' + digit,
                      is_mask && s.glyph != usual.glyph,
                      s.glyph == goal.glyph && !is_digit(s.glyph)};
  };
}

/// Tries each look, until one leads to the goal.
Traced trace_picture(const std::vector<Symbol>& symbols, const Problem& problem,
                     const Reading& common) {
  const Grid& grid = problem.grid;
  const auto looks_of = looks_in(symbols, problem);
  // After signs and arrows, a look would also match a background, so the route must be the smaller
  // part.
  const std::size_t cells = symbols.size();
  const std::array most_marks{std::min(grid.rows(), grid.cols()) < 3 ? cells : cells - 2, cells,
                              (cells + 1) / 2};
  Traced best;
  const std::size_t looks = grid.cols() < 4 ? 2 : looks_of({}, 0).size();
  for (std::size_t look = 0; look < looks; ++look) {
    Marks marks(cells, kNoMark);
    for (std::size_t i = 0; i < cells; ++i) {
      if (!looks_of(symbols[i], grid.digits()[i])[look]) continue;
      marks[i] = is_arrow(symbols[i].glyph) ? symbols[i].glyph : '#';
    }
    const std::size_t count = cells - std::count(marks.begin(), marks.end(), kNoMark);
    if (count > most_marks[std::min(look, most_marks.size() - 1)]) continue;
    if (count == 0 && problem.trip.from != problem.trip.to) continue;
    Traced traced = trace(marks, problem, common);
    if (traced.stray_arrow && best.readings.empty()) return traced;
    if (traced.readings.empty()) continue;
    if (miss_of(traced.readings[0].written, problem.trip) == 0) return traced;
    if (best.readings.empty()) best = std::move(traced);
  }
  return best;
}

/// With an arrow in every cell, they lead on from the start, or back from the goal. But a solver
/// has several states in each cell, so if they break a rule, the fault may be the drawing's alone.
std::vector<Reading> follow_arrows(const std::vector<Symbol>& symbols, const Problem& problem,
                                   Reading reading) {
  reading.notes.push_back(Note::kArrowsFollowed);
  std::vector<Reading> readings;
  for (const auto& [from_goal, is_against] :
       {std::pair(false, false), {true, false}, {true, true}}) {
    auto [at, end] = problem.trip;
    if (from_goal) std::swap(at, end);
    std::vector<Run> runs;
    while (at != end && problem.grid.contains(at) && runs.size() < symbols.size()) {
      const std::optional way = way_of(symbols[problem.grid.index(at)].glyph);
      if (!way) break;
      runs.push_back({is_against ? opposite(*way) : *way, 1});
      at = moved(at, runs.back().direction);
    }
    if (at != end) continue;
    if (from_goal) turn_round(runs);
    reading.written = {runs};
    if (follow_written(problem, reading.written).illegal) return {};
    readings.push_back(reading);
  }
  return readings;
}

/// The character that stands for `cell`. In a map that is cut into panels, its line.
std::string_view place_of(Cell cell, const Block& block, const Picture& picture, bool is_packed) {
  std::string_view text = block.text;
  for (int row = 0; row < picture.corner.row + cell.row; ++row) take_line(text);
  const std::string_view line = take_line(text);
  std::string_view rest = line;
  const std::size_t count = picture.corner.col + cell.col + 1;
  if (SymbolReader{is_packed}.take(rest, count).size() < count) return line;
  const std::size_t last = line.size() - rest.size() - 1;
  return line.substr(static_cast<unsigned char>(line[last]) < 0x80 ? last : last - 2);
}

/// Adds to `all`, unless the block is not a drawing. A short list can have a small grid's shape by
/// chance.
bool read_block(const Block& block, const Problem& problem, bool is_packed, Drawings& all) {
  const std::optional<Picture> picture = picture_in(block, problem.grid);
  if (!picture) return false;
  const std::vector<Symbol>& symbols = picture->symbols;
  const std::size_t cells = symbols.size();
  const Reading common{.source = block.text, .explained = cells, .is_evident = true};
  auto [readings, stray] = trace_picture(symbols, problem, common);
  const auto has_arrow = [](Symbol symbol) { return is_arrow(symbol.glyph); };
  const bool is_all_arrows =
      cells >= 12 &&
      2 * std::count_if(symbols.begin(), symbols.end(), has_arrow) > std::ssize(symbols);
  if (readings.empty() && is_all_arrows && !stray)
    readings = follow_arrows(symbols, problem, common);
  const bool ends_at_goal = !readings.empty() && miss_of(readings[0].written, problem.trip) == 0;
  const std::size_t background = picture->background;
  const bool is_drawing = ends_at_goal
                              ? background > 0 || cells >= 9
                              : (cells >= 12 || stray) && background > cells / (cells < 64 ? 2 : 8);
  if (!is_drawing && !is_all_arrows) return false;
  for (Reading& reading : readings) all.readings.push_back(std::move(reading));
  if (!readings.empty() || background == cells || all.refusal) return true;

  all.refusal = {
      block.text,
      is_all_arrows
          ? "the marks on this drawing are arrows in most cells, and do not show one route"
          : "the marks on this drawing do not join into one route from the start"};
  if (stray) {
    all.refusal = {place_of(*stray, block, *picture, is_packed),
                   "this arrow, in cell " + std::to_string(stray->row) + "," +
                       std::to_string(stray->col) + ", does not point along the route"};
  }
  all.refusal->message += "; print the route as a list of cells or moves";
  return true;
}

std::optional<Refusal> wrong_size(const Block& block, const Grid& grid) {
  std::string_view text = block.text;
  const std::string_view line = trimmed(take_line(text));
  const auto digits =
      std::count_if(line.begin(), line.end(), [](char c) { return is_digit(c) || c == '.'; });
  if ((block.height() == grid.rows() && block.width() == grid.cols()) || block.height() < 4 ||
      block.width() < 4 || 4 * digits < block.width() ||
      line.find_first_of(kBetweenCells) != kNowhere) {
    return std::nullopt;
  }
  const auto size = [](int rows, int cols) {
    return std::to_string(rows) + "x" + std::to_string(cols);
  };
  return Refusal{block.text, "this drawing is " + size(block.height(), block.width()) +
                                 ", but the grid is " + size(grid.rows(), grid.cols()) +
                                 "; give the grid that the route was found on"};
}

Drawings drawings_in(std::string_view text, const Problem& problem, bool is_packed) {
  Drawings all;
  for (const Block& block : blocks_in(text, problem.grid, is_packed)) {
    if (block.text.data() < text.data()) continue;  // A heading between two panels.
    if (read_block(block, problem, is_packed, all)) {
      all.other_text.push_back(text.substr(0, block.text.data() - text.data()));
      text.remove_prefix(all.other_text.back().size() + block.text.size());
    } else if (!all.refusal) {
      all.refusal = wrong_size(block, problem.grid);
    }
  }
  all.other_text.push_back(text);
  return all;
}

}  // namespace

Drawings read_drawings(std::string_view text, const Problem& problem) {
  Drawings drawings = drawings_in(text, problem, false);
  const bool may_be_packed = text.find_first_of(" |") != kNowhere && problem.grid.cols() >= 4;
  if (!drawings.readings.empty() || !may_be_packed) return drawings;
  Drawings packed = drawings_in(text, problem, true);
  return packed.readings.empty() ? drawings : packed;
}

}  // namespace clumsy_crucible
