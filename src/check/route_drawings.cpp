// A drawing is a block of lines with one symbol for each cell of the grid. The route is the cells
// that look different from the others: by their character, their colour, or brackets around them.

#include "check/route_drawings.hpp"

#include <algorithm>
#include <array>
#include <functional>
#include <iterator>
#include <string>
#include <utility>

#include "check/route_tracing.hpp"
#include "check/symbol_blocks.hpp"
#include "parse/text.hpp"

namespace clumsy_crucible {
namespace {

bool is_background(Symbol symbol, int digit) {
  return symbol.glyph == '0' + digit || symbol.glyph == '.';
}

/// One symbol for each cell of the grid.
struct Picture {
  std::vector<Symbol> symbols;
  std::size_t background_cells = 0;
};

/// Cuts off any frame, heading or row numbers. Gives nothing if the block is of another size.
std::optional<Picture> picture_in(const SymbolBlock& block, const Grid& grid) {
  const int extra_rows = block.height() - grid.rows();
  const int extra_cols = block.width() - grid.cols();
  if (extra_rows > 2 || extra_cols > (grid.cols() < 8 ? 0 : 4)) return std::nullopt;
  std::optional<Picture> best;
  for (int top = 0; top <= extra_rows; ++top) {
    for (int left = 0; left <= extra_cols; ++left) {
      Picture picture;
      picture.symbols.reserve(grid.digits().size());
      for (int row = 0; row < grid.rows(); ++row) {
        const auto line = block.lines[top + row].begin() + left;
        picture.symbols.insert(picture.symbols.end(), line, line + grid.cols());
      }
      for (std::size_t i = 0; i < picture.symbols.size(); ++i) {
        picture.background_cells += is_background(picture.symbols[i], grid.digits()[i]) ? 1 : 0;
      }
      if (!best || picture.background_cells > best->background_cells) best = std::move(picture);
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

/// Tries each way to tell the route from the background, until one leads to the goal.
class PictureReader {
 public:
  PictureReader(const Picture& picture, const Problem& problem)
      : symbols_(picture.symbols), problem_(problem) {}

  std::vector<Reading> read() {
    const std::size_t cells = symbols_.size();
    const bool is_thin = std::min(problem_.grid.rows(), problem_.grid.cols()) < 3;
    const auto is_symbol = [](Symbol symbol, int /*digit*/) {
      return !is_digit(symbol.glyph) && symbol.glyph != '.' && symbol.glyph != ' ';
    };
    if (finds_goal(cells, [](Symbol symbol, int) { return is_arrow(symbol.glyph); }) ||
        finds_goal(is_thin ? cells : cells - 2, is_symbol) || problem_.grid.cols() < 4) {
      return std::move(readings_);
    }
    // These would also match a background, so the route must be the smaller part.
    const Symbol goal = symbols_[problem_.grid.index(problem_.trip.to)];
    const Symbol usual{most_common(symbols_, &Symbol::glyph),
                       most_common(symbols_, &Symbol::style)};
    const bool is_mask = !is_digit(usual.glyph) || has_other_digits();
    const std::array<std::function<bool(Symbol, int)>, 6> looks{
        [&](Symbol symbol, int) { return symbol.style != usual.style; },
        [&](Symbol symbol, int) { return symbol.style == goal.style; },
        [&](Symbol symbol, int digit) { return symbol.glyph != '0' + digit; },
        [&](Symbol symbol, int digit) { return symbol.glyph == '0' + digit; },
        [&](Symbol symbol, int) { return is_mask && symbol.glyph != usual.glyph; },
        [&](Symbol symbol, int) { return symbol.glyph == goal.glyph && !is_digit(goal.glyph); }};
    for (const auto& look : looks) {
      if (finds_goal((cells + 1) / 2, look)) break;
    }
    return std::move(readings_);
  }

  bool found_goal() const { return found_goal_; }

 private:
  bool has_other_digits() const {
    return !std::equal(symbols_.begin(), symbols_.end(), problem_.grid.digits().begin(),
                       [](Symbol symbol, int digit) {
                         return !is_digit(symbol.glyph) || symbol.glyph == '0' + digit;
                       });
  }

  template <class IsMarked>
  bool finds_goal(std::size_t most_marks, const IsMarked& is_marked) {
    Marks marks(symbols_.size(), kNoMark);
    std::size_t count = 0;
    for (std::size_t i = 0; i < symbols_.size(); ++i) {
      if (!is_marked(symbols_[i], problem_.grid.digits()[i])) continue;
      marks[i] = symbols_[i].glyph == kNoMark ? '#' : symbols_[i].glyph;
      ++count;
    }
    if (count > most_marks || (count == 0 && problem_.trip.from != problem_.trip.to)) return false;
    std::vector<Reading> traced = trace(marks, problem_);
    found_goal_ = !traced.empty() && ends_at_goal(traced.front().route, problem_.trip);
    if (found_goal_ || readings_.empty()) readings_ = std::move(traced);
    return found_goal_;
  }

  const std::vector<Symbol>& symbols_;
  const Problem& problem_;
  std::vector<Reading> readings_;
  bool found_goal_ = false;
};

/// The routes in a block, or nothing if it is not a drawing. A short list can have a small grid's
/// shape by chance.
std::optional<std::vector<Reading>> read_block(const SymbolBlock& block, const Problem& problem) {
  const std::optional<Picture> picture = picture_in(block, problem.grid);
  if (!picture) return std::nullopt;
  PictureReader reader(*picture, problem);
  std::vector<Reading> readings = reader.read();
  const std::size_t cells = picture->symbols.size();
  const std::size_t background = picture->background_cells;
  const bool is_drawing = reader.found_goal()
                              ? background > 0 || cells >= 9
                              : cells >= 12 && background > cells / (cells < 64 ? 2 : 8);
  if (!is_drawing) return std::nullopt;
  for (Reading& reading : readings) reading.source = block.text;
  return readings;
}

bool is_of_another_grid(const SymbolBlock& block, const Grid& grid) {
  if (block.height() == grid.rows() && block.width() == grid.cols()) return false;
  std::string_view text = block.text;
  const std::string_view line = trimmed(take_line(text));
  const int digits = static_cast<int>(
      std::count_if(line.begin(), line.end(), [](char c) { return is_digit(c) || c == '.'; }));
  return block.height() >= 4 && block.width() >= 4 && 4 * digits >= block.width() &&
         line.find_first_of(kBetweenCells) == kNowhere;
}

Drawings drawings_in(std::string_view text, const Problem& problem, bool is_packed) {
  const auto size_of = [](int rows, int cols) {
    return std::to_string(rows) + "x" + std::to_string(cols);
  };
  std::vector<SymbolBlock> blocks = blocks_in(text, is_packed);
  join_panels(blocks, problem.grid);
  Drawings drawings;
  std::string_view rest = text;
  for (const SymbolBlock& block : blocks) {
    if (block.text.data() < rest.data()) continue;  // A heading between two panels.
    if (std::optional readings = read_block(block, problem)) {
      drawings.other_text.push_back(rest.substr(0, block.text.data() - rest.data()));
      rest.remove_prefix(drawings.other_text.back().size() + block.text.size());
      std::move(readings->begin(), readings->end(), std::back_inserter(drawings.readings));
      const bool is_bare_grid =
          picture_in(block, problem.grid)->background_cells == problem.grid.digits().size();
      if (!readings->empty() || is_bare_grid || drawings.refusal) continue;
      drawings.refusal.emplace(position_in(text, block.text),
                               "the marks on this drawing do not join into one route from the "
                               "start; print the route as a list of cells or moves");
    } else if (is_of_another_grid(block, problem.grid) && !drawings.refusal) {
      drawings.refusal.emplace(position_in(text, block.text),
                               "this drawing is " + size_of(block.height(), block.width()) +
                                   ", but the grid is " +
                                   size_of(problem.grid.rows(), problem.grid.cols()) +
                                   "; give the grid that the route was found on");
    }
  }
  drawings.other_text.push_back(rest);
  return drawings;
}

}  // namespace

Drawings read_drawings(std::string_view text, const Problem& problem) {
  Drawings drawings = drawings_in(text, problem, false);
  if (!drawings.readings.empty() || text.find_first_of(" |") == kNowhere || problem.grid.cols() < 4)
    return drawings;
  Drawings packed = drawings_in(text, problem, true);
  return packed.readings.empty() ? drawings : packed;
}

}  // namespace clumsy_crucible
