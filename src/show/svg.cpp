#include "show/svg.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <vector>

#include "show/palette.hpp"
#include "show/svg_layout.hpp"
#include "show/words.hpp"
#include "solver/puzzle/geometry.hpp"

namespace clumsy_crucible {
namespace svg {
namespace {

using palette::Colour;

/// Of a route. This bounds the file's size.
constexpr std::size_t kMostPoints = 20'000;

constexpr double kSmallestCellWithDigit = 16;
constexpr double kSmallestVisibleTurn = 2;
constexpr double kMargin = 20;
constexpr double kLegendLine = 26;
constexpr double kLegendWidth = 520;
constexpr std::array kRouteWidths{6.0, 2.5};

std::string start_mark(Point at) {
  return fmt::format(
      R"(<circle cx="{:.1f}" cy="{:.1f}" r="6" fill="{}" stroke="{}" stroke-width="2"/>{})", at.x,
      at.y, palette::kLight, palette::kDark, '\n');
}

std::string goal_mark(Point at) {
  return fmt::format(
      R"(<path d="M{:.1f} {:.1f}l8 8-8 8-8-8z" fill="{}" stroke="{}" stroke-width="2"/>{})", at.x,
      at.y - 8, palette::kLight, palette::kDark, '\n');
}

std::string label(Point at, std::string_view text) {
  return fmt::format("<text x=\"{:.1f}\" y=\"{:.1f}\">{}</text>\n", at.x, at.y + 5, text);
}

std::string swatch(Point at, int length, Colour colour, double width) {
  return fmt::format("<path d=\"M{:.1f} {:.1f}h{}\" stroke=\"{}\" stroke-width=\"{}\"/>\n", at.x,
                     at.y, length, colour, width);
}

class Picture {
 public:
  explicit Picture(const Report& report)
      : report_(report), layout_(report.grid), x_(layout_.x()), y_(layout_.y()) {}

  std::string text() const {
    const double legend_lines = static_cast<double>(report_.answers.size()) + 2;
    const std::string map = heat_map() + routes() + (shows_digits() ? digits() : "");
    return fmt::format(
        R"svg(<svg xmlns="http://www.w3.org/2000/svg" width="{0:.0f}" height="{1:.0f}" viewBox="0 0 {0:.0f} {1:.0f}" font-family="sans-serif" font-size="14">
<title>Routes of least heat loss</title>
<rect width="100%" height="100%" rx="10" fill="{2}"/>
<g transform="translate({3} {3})" fill="{4}">
{5}{6}{7}{8}</g>
</svg>
)svg",
        std::max(layout_.size().x, kLegendWidth) + 2 * kMargin,
        layout_.size().y + legend_lines * kLegendLine + 2 * kMargin, palette::kDark, kMargin,
        palette::kLight, layout_.bands() == 1 ? map : in_bands(map),
        start_mark(layout_.place_of(report_.trip.from)),
        goal_mark(layout_.place_of(report_.trip.to)), legend());
  }

 private:
  double smallest_cell_size() const { return std::min(x_.cell_size, y_.cell_size); }
  bool shows_digits() const { return smallest_cell_size() >= kSmallestCellWithDigit; }

  /// Each band is a window on the one map.
  std::string in_bands(const std::string& map) const {
    std::string svg = fmt::format("<defs><g id=\"map\">\n{}</g></defs>\n", map);
    for (int index = 0; index < layout_.bands(); ++index) {
      const auto [first, last, source, place, size] = layout_.band(index);
      svg += fmt::format(R"(<svg x="{0:.1f}" y="{1:.1f}" width="{2:.1f}" height="{3:.1f}" )"
                         R"(viewBox="{4:.1f} {5:.1f} {2:.1f} {3:.1f}"><use href="#map"/></svg>{6})",
                         place.x, place.y, size.x, size.y, source.x, source.y, '\n');
      svg += layout_.is_wide()
                 ? label({0, place.y - 12}, fmt::format("Columns {} to {}", first, last))
                 : fmt::format(
                       "<text transform=\"translate({:.1f}) rotate(-90)\" "
                       "text-anchor=\"end\">Rows {} to {}</text>\n",
                       place.x - 6, first, last);
    }
    return svg;
  }

  int mean_heat(int block_row, int block_col) const {
    int sum = 0;
    int cells = 0;
    for (int row = y_.first_cell(block_row); row < y_.first_cell(block_row + 1); ++row) {
      for (int col = x_.first_cell(block_col); col < x_.first_cell(block_col + 1); ++col, ++cells) {
        sum += report_.grid[{row, col}];
      }
    }
    return (sum + cells / 2) / std::max(cells, 1);
  }

  /// One path for each heat, with a stroke of one unit for each block.
  std::string heat_map() const {
    std::array<std::string, 10> strokes;
    for (int row = 0; row < y_.blocks; ++row) {
      for (int col = 0; col < x_.blocks; ++col) {
        strokes[mean_heat(row, col)] += fmt::format("M{} {}h1", col, row);
      }
    }
    std::string svg = fmt::format(
        "<g transform=\"scale({:.5f} {:.5f}) translate(0 .5)\" shape-rendering=\"crispEdges\">\n",
        x_.size() / x_.blocks, y_.size() / y_.blocks);
    for (int heat = 0; heat <= 9; ++heat) {
      if (strokes[heat].empty()) continue;
      svg += fmt::format("<path stroke=\"{}\" d=\"{}\"/>\n", palette::kHeat[heat], strokes[heat]);
    }
    return svg + "</g>\n";
  }

  /// In a corner of each cell, clear of the routes.
  std::string digits() const {
    const double size = smallest_cell_size();
    std::string svg =
        fmt::format("<g font-size=\"{:.1f}\" text-anchor=\"middle\">\n", 5.5 + size / 5);
    for (int row = 0; row < y_.cells; ++row) {
      for (int col = 0; col < x_.cells; ++col) {
        const int heat = report_.grid[{row, col}];
        svg += fmt::format(R"(<text x="{:.1f}" y="{:.1f}" fill="{}">{}</text>)",
                           x_.centre(col) - 0.3 * size, y_.centre(row) - 0.11 * size,
                           palette::on_heat(heat), heat);
      }
      svg += '\n';
    }
    return svg + "</g>\n";
  }

  /// Thinner where the cells are small, to keep the turns apart.
  std::string routes() const {
    const double thinning = std::clamp(smallest_cell_size() / kSmallestCellWithDigit / 2, 0.6, 1.0);
    std::string outlines;
    std::string lines;
    for (std::size_t i = 0; i < report_.answers.size(); ++i) {
      const std::optional<Route>& route = report_.answers[i].route;
      if (!route) continue;
      const auto polyline = [points = points_of(route->moves)](Colour colour, double width) {
        return fmt::format("<polyline stroke=\"{}\" stroke-width=\"{:.1f}\" points=\"{}\"/>\n",
                           colour, width, points);
      };
      const double width = kRouteWidths.at(i) * thinning;
      outlines += polyline(palette::kDark, width + 2);
      lines += polyline(palette::kRoutes.at(i), width);
    }
    return fmt::format("<g fill=\"none\" stroke-linejoin=\"round\">\n{}{}</g>\n", outlines, lines);
  }

  /// How many cells of a route to average, where its turns are too close to see and would smear.
  /// A stretched grid needs more, as its turns are wider.
  std::size_t smoothing() const {
    if (smallest_cell_size() >= kSmallestVisibleTurn) return 1;
    const double length = 2 * std::max({x_.cell_size, y_.cell_size, kSmallestVisibleTurn / 2});
    return static_cast<std::size_t>(length / smallest_cell_size());
  }

  /// The route's corners, or else the mean of every few cells.
  std::string points_of(const std::vector<Direction>& moves) const {
    const std::size_t cells_per_point = std::max(moves.size() / kMostPoints + 1, smoothing());
    const auto point = [&](double row, double col) {
      return fmt::format("{:.1f},{:.1f} ", x_.centre(col), y_.centre(row));
    };
    Cell cell = report_.trip.from;
    std::string points = point(cell.row, cell.col);
    Point sum;
    for (std::size_t step = 1; step < moves.size(); ++step) {
      cell = moved(cell, moves[step - 1]);
      sum = {sum.x + cell.col, sum.y + cell.row};
      if (step % cells_per_point != 0) continue;
      if (cells_per_point > 1 || moves[step] != moves[step - 1]) {
        const auto count = static_cast<double>(cells_per_point);
        points += point(sum.y / count, sum.x / count);
      }
      sum = {};
    }
    return points + point(report_.trip.to.row, report_.trip.to.col);
  }

  std::string legend() const {
    std::string svg;
    double y = layout_.size().y + kLegendLine;
    for (std::size_t i = 0; i < report_.answers.size(); ++i, y += kLegendLine) {
      const Answer& answer = report_.answers[i];
      const std::string result =
          answer.route ? fmt::format("heat loss {}", answer.route->heat_loss) : "no route";
      svg += swatch({0, y}, 30, palette::kRoutes.at(i), kRouteWidths.at(i));
      svg += label({40, y}, fmt::format("{}, runs of {}: {}", title(answer),
                                        run_limits(answer.crucible), result));
    }
    svg += start_mark({15, y}) + label({40, y}, "Start " + to_string(report_.trip.from));
    svg += goal_mark({215, y}) + label({230, y}, "Goal " + to_string(report_.trip.to));
    y += kLegendLine;
    for (int heat = 0; heat <= 9; ++heat) {
      svg += swatch({14.0 * heat, y}, 14, palette::kHeat[heat], 14);
    }
    const bool is_averaged = x_.blocks < x_.cells || y_.blocks < y_.cells;
    return svg + label({150, y}, fmt::format("Heat 0 to 9 of {}x{} cells{}", y_.cells, x_.cells,
                                             is_averaged ? ", averaged in blocks" : ""));
  }

  const Report& report_;
  Layout layout_;
  Side x_;
  Side y_;
};

}  // namespace
}  // namespace svg

std::string to_svg(const Report& report) { return svg::Picture(report).text(); }

}  // namespace clumsy_crucible
