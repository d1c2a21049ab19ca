#include "show/map.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "show/judgement.hpp"
#include "show/words.hpp"
#include "solver/parse/text.hpp"
#include "solver/puzzle/geometry.hpp"

namespace clumsy_crucible {
namespace {

constexpr char kBadStep = 'X';

/// Every cell sets both its colours, from the fixed part of the 256, so the theme plays no part.
/// Heat goes from black to red, and the route is the one bright thing.
std::string colours_of(char symbol) {
  constexpr std::array kHeat{16, 232, 234, 236, 238, 52, 88, 124, 160, 166};
  if (symbol == kBadStep) return "\x1b[1;38;5;16;48;5;226m";
  if (!is_digit(symbol)) return "\x1b[1;38;5;16;48;5;87m";
  return fmt::format("\x1b[0;38;5;{};48;5;{}m", symbol < '5' ? 245 : 217, kHeat[symbol - '0']);
}

std::string coloured(std::string_view symbols) {
  std::string line;
  for (char previous = 0; const char symbol : symbols) {
    if (symbol != previous) line += colours_of(symbol);
    line += previous = symbol;
  }
  return line + "\x1b[0m";
}

/// One character for each cell.
std::string symbols_of(const Grid& grid, Cell start, std::span<const Direction> moves) {
  std::string symbols(grid.digits().begin(), grid.digits().end());
  for (char& symbol : symbols) symbol += '0';
  for (Cell cell = start; const Direction move : moves) {
    cell = moved(cell, move);
    symbols[grid.index(cell)] = arrow(move);
  }
  return symbols;
}

std::string lay_out(const Grid& grid, const std::string& symbols, MapStyle style) {
  const int panels = (grid.cols() - 1) / style.width + 1;
  const int panel_width = (grid.cols() - 1) / panels + 1;
  std::string text;
  for (int left = 0; left < grid.cols(); left += panel_width) {
    const int width = std::min(panel_width, grid.cols() - left);
    if (panels > 1) text += fmt::format("Columns {} to {}\n", left, left + width - 1);
    for (int row = 0; row < grid.rows(); ++row) {
      const std::string line = symbols.substr(grid.index({row, left}), width);
      text += style.has_colour ? coloured(line) : line;
      text += '\n';
    }
  }
  return text;
}

}  // namespace

std::string draw(const Grid& grid, Cell start, std::span<const Direction> moves, MapStyle style) {
  return lay_out(grid, symbols_of(grid, start, moves), style);
}

std::string to_map(const CheckedRoute& checked, const Problem& problem, MapStyle style) {
  const Grid& grid = problem.grid;
  std::string symbols = symbols_of(grid, problem.trip.from, checked.moves);
  std::string legend;
  if (const std::optional<Step> step = bad_step(checked.judgement)) {
    const Cell cell = grid.contains(step->to) ? step->to : step->from;
    symbols[grid.index(cell)] = kBadStep;
    legend = fmt::format("{} marks {}.\n", kBadStep, to_string(cell));
  }
  return lay_out(grid, symbols, style) + to_text(checked, problem) + legend;
}

std::string to_map(const Report& report, MapStyle style) {
  std::string text;
  for (const Answer& answer : report.answers) {
    if (!answer.route) continue;
    if (!text.empty()) text += '\n';
    text += draw(report.grid, report.trip.from, answer.route->moves, style);
    text += heat_loss_line(report, answer);
  }
  return text;
}

}  // namespace clumsy_crucible
