#include "show/svg.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <vector>

#include "puzzle/geometry.hpp"
#include "show/words.hpp"

namespace clumsy_crucible {
namespace {

// These two bound the file's size.
constexpr int kMostBlocksASide = 250;
constexpr std::size_t kMostCorners = 20'000;

constexpr double kLongestSide = 720;
constexpr double kLargestCell = 40;
constexpr double kSmallestCellWithDigit = 16;
constexpr double kMargin = 20;
constexpr double kLegendLine = 26;
constexpr double kLegendWidth = 520;

/// Blue and orange from Okabe and Ito's palette, over greys. They differ in lightness and width as
/// well as hue, and the narrow one shows where they overlap.
struct Pen {
  std::string_view colour;
  double width;
};
constexpr std::array kPens{Pen{"#0072b2", 6}, Pen{"#e69f00", 3}};

std::string grey(int heat) { return fmt::format("#{0:02x}{0:02x}{0:02x}", 250 - 21 * heat); }

/// One side of the grid, as it is drawn. A very thin side is stretched, so that it can be seen.
struct Scale {
  int cells;
  double cell_size;

  Scale(int cells_here, const Grid& grid)
      : cells(cells_here),
        cell_size(std::clamp(kLongestSide / std::max(grid.rows(), grid.cols()),
                             kLargestCell / cells, kLargestCell)) {}

  double size() const { return cells * cell_size; }
  double centre(int cell) const { return (cell + 0.5) * cell_size; }
  int blocks() const { return std::min(cells, kMostBlocksASide); }
  int first_cell(int block) const {
    return static_cast<int>(std::int64_t{block} * cells / blocks());
  }
};

std::vector<Cell> corners_of(Cell start, const std::vector<Direction>& moves) {
  std::vector<Cell> corners{start};
  for (std::size_t i = 0; i < moves.size(); ++i) {
    if (i == 0 || moves[i] != moves[i - 1]) corners.push_back(corners.back());
    corners.back() = moved(corners.back(), moves[i]);
  }
  return corners;
}

class Picture {
 public:
  explicit Picture(const Report& report)
      : report_(report), x_(report.grid.cols(), report.grid), y_(report.grid.rows(), report.grid) {}

  std::string svg() const {
    const double legend_lines = static_cast<double>(report_.answers.size()) + 2;
    return fmt::format(
        R"svg(<svg xmlns="http://www.w3.org/2000/svg" width="{0:.0f}" height="{1:.0f}" viewBox="0 0 {0:.0f} {1:.0f}" font-family="sans-serif" font-size="14">
<title>Routes of least heat loss</title>
<rect width="100%" height="100%" fill="#fff"/>
<g transform="translate({2} {2})">
{3}{4}{5}{6}</g>
</svg>
)svg",
        std::max(x_.size(), kLegendWidth) + 2 * kMargin,
        y_.size() + legend_lines * kLegendLine + 2 * kMargin, kMargin, heat_map(), routes(),
        shows_digits() ? digits() : "", legend());
  }

 private:
  bool shows_digits() const {
    return std::min(x_.cell_size, y_.cell_size) >= kSmallestCellWithDigit;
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
    for (int row = 0; row < y_.blocks(); ++row) {
      for (int col = 0; col < x_.blocks(); ++col) {
        strokes[mean_heat(row, col)] += fmt::format("M{} {}h1", col, row);
      }
    }
    std::string svg = fmt::format(
        "<g transform=\"scale({:.5f} {:.5f}) translate(0 .5)\" shape-rendering=\"crispEdges\">\n",
        x_.size() / x_.blocks(), y_.size() / y_.blocks());
    for (int heat = 0; heat <= 9; ++heat) {
      if (strokes[heat].empty()) continue;
      svg += fmt::format("<path stroke=\"{}\" d=\"{}\"/>\n", grey(heat), strokes[heat]);
    }
    return svg + "</g>\n";
  }

  /// In a corner of each cell, clear of the routes.
  std::string digits() const {
    const double size = std::min(x_.cell_size, y_.cell_size);
    std::string svg =
        fmt::format("<g font-size=\"{:.1f}\" text-anchor=\"middle\">\n", 5.5 + size / 5);
    for (int row = 0; row < y_.cells; ++row) {
      for (int col = 0; col < x_.cells; ++col) {
        const int heat = report_.grid[{row, col}];
        svg += fmt::format(R"(<text x="{:.1f}" y="{:.1f}" fill="{}">{}</text>)",
                           x_.centre(col) - 0.29 * size, y_.centre(row) - 0.11 * size,
                           heat > 5 ? "#fff" : "#000", heat);
      }
      svg += '\n';
    }
    return svg + "</g>\n";
  }

  /// Thinner on a large grid, to keep the turns apart, and cased in white, to show on any grey.
  std::string routes() const {
    std::string casings;
    std::string lines;
    for (std::size_t i = 0; i < report_.answers.size(); ++i) {
      const std::optional<Route>& route = report_.answers[i].route;
      if (!route) continue;
      const auto polyline = [points = points_of(*route)](std::string_view colour, double width) {
        return fmt::format("<polyline stroke=\"{}\" stroke-width=\"{}\" points=\"{}\"/>\n", colour,
                           width, points);
      };
      const Pen pen = kPens.at(i);
      const double width = shows_digits() ? pen.width : 0.5 + pen.width / 2;
      casings += polyline("#fff", width + 1.5);
      lines += polyline(pen.colour, width);
    }
    const auto [from, to] = report_.trip;
    return fmt::format("<g fill=\"none\" stroke-linejoin=\"round\">\n{}{}</g>\n{}{}", casings,
                       lines, start_mark(x_.centre(from.col), y_.centre(from.row)),
                       goal_mark(x_.centre(to.col), y_.centre(to.row)));
  }

  std::string points_of(const Route& route) const {
    const std::vector<Cell> corners = corners_of(report_.trip.from, route.moves);
    const std::size_t stride = corners.size() / kMostCorners + 1;
    std::string points;
    for (std::size_t i = 0; i < corners.size() + stride - 1; i += stride) {
      const Cell corner = corners[std::min(i, corners.size() - 1)];
      points += fmt::format("{:.1f},{:.1f} ", x_.centre(corner.col), y_.centre(corner.row));
    }
    return points;
  }

  static std::string start_mark(double x, double y) {
    return fmt::format(
        "<circle cx=\"{:.1f}\" cy=\"{:.1f}\" r=\"5\" fill=\"#fff\" stroke=\"#000\" "
        "stroke-width=\"2\"/>\n",
        x, y);
  }

  static std::string goal_mark(double x, double y) {
    return fmt::format(
        "<rect x=\"{:.1f}\" y=\"{:.1f}\" width=\"11\" height=\"11\" stroke=\"#fff\"/>\n", x - 5.5,
        y - 5.5);
  }

  static std::string label(double x, double y, std::string_view text) {
    return fmt::format("<text x=\"{:.1f}\" y=\"{:.1f}\">{}</text>\n", x, y + 5, text);
  }

  std::string legend() const {
    std::string svg;
    double y = y_.size() + kLegendLine;
    for (std::size_t i = 0; i < report_.answers.size(); ++i, y += kLegendLine) {
      const Answer& answer = report_.answers[i];
      const std::string result =
          answer.route ? fmt::format("heat loss {}", answer.route->heat_loss) : "no route";
      svg += fmt::format("<path d=\"M0 {:.1f}h30\" stroke=\"{}\" stroke-width=\"{}\"/>\n", y,
                         kPens.at(i).colour, kPens.at(i).width);
      svg += label(
          40, y,
          fmt::format("{}, runs of {}: {}", title(answer), run_limits(answer.crucible), result));
    }
    svg += start_mark(15, y) + label(40, y, fmt::format("Start {}", to_string(report_.trip.from)));
    svg += goal_mark(215, y) + label(230, y, fmt::format("Goal {}", to_string(report_.trip.to)));
    y += kLegendLine;
    for (int heat = 0; heat <= 9; ++heat) {
      svg += fmt::format("<path d=\"M{} {:.1f}h14\" stroke=\"{}\" stroke-width=\"14\"/>\n",
                         14 * heat, y, grey(heat));
    }
    const bool is_scaled_down = std::max(x_.cells, y_.cells) > kMostBlocksASide;
    return svg + label(150, y,
                       fmt::format("Heat 0 to 9 of {}x{} cells{}", y_.cells, x_.cells,
                                   is_scaled_down ? ", averaged in blocks" : ""));
  }

  const Report& report_;
  Scale x_;
  Scale y_;
};

}  // namespace

std::string to_svg(const Report& report) { return Picture(report).svg(); }

}  // namespace clumsy_crucible
