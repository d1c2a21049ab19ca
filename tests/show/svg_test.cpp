#include "show/svg.hpp"

#include <algorithm>
#include <cmath>

#include "show/palette.hpp"
#include "show/reports.hpp"
#include "show/svg_layout.hpp"
#include "solver/puzzle/generate.hpp"
#include "support/catch.hpp"
#include "support/samples.hpp"

namespace clumsy_crucible::test {
namespace {

/// How much red, green and blue add to the lightness that someone sees.
using Eye = std::array<double, 3>;

/// Full colour vision, then no red cones, then no green cones (Viénot, Brettel and Mollon's model).
constexpr std::array kEyes{Eye{0.213, 0.715, 0.072}, Eye{0.104, 0.824, 0.072},
                           Eye{0.270, 0.660, 0.070}};

/// WCAG's ratio. It is above 1 when `light` is the lighter.
double contrast(palette::Colour light, palette::Colour dark, const Eye& eye) {
  const auto luminance = [&](palette::Colour colour) {
    double sum = 0.05;
    for (int channel = 0; channel < 3; ++channel) {
      const int value = std::stoi(std::string(colour.substr(1 + 2 * channel, 2)), nullptr, 16);
      sum += eye[channel] * std::pow(value / 255.0, 2.2);
    }
    return sum;
  };
  return luminance(light) / luminance(dark);
}

std::string picture_of(int rows, int cols) {
  const Grid grid = generate({rows, cols, Style::kUniform, 1});
  return to_svg(both_parts(grid));
}

TEST_CASE("the colours differ in lightness, with or without colour blindness") {
  for (const Eye& eye : kEyes) {
    for (int heat = 0; heat <= 9; ++heat) {
      CAPTURE(eye, heat);
      if (heat > 0) CHECK(contrast(palette::kHeat[heat], palette::kHeat[heat - 1], eye) > 1.1);
      const double digit = contrast(palette::on_heat(heat), palette::kHeat[heat], eye);
      CHECK(std::max(digit, 1 / digit) > 3.5);
    }
    CHECK(contrast(palette::kRoutes[0], palette::kDark, eye) > 4.5);
    CHECK(contrast(palette::kRoutes[1], palette::kRoutes[0], eye) > 2);
    CHECK(contrast(palette::kWrong, palette::kRoutes[0], eye) > 1.5);
  }
}

TEST_CASE("a small picture has digits, the route's corners and a legend") {
  const std::string svg = to_svg(both_parts(kHook));
  CHECK(contains(svg, ">9</text>"));
  CHECK(contains(svg, palette::kHeat[9]));
  CHECK(contains(svg, R"(points="20.0,20.0 100.0,20.0 100.0,100.0 ")"));
  CHECK(contains(svg, "Part 1, runs of 1 to 3 cells: heat loss 4"));
  CHECK(contains(svg, "Part 2, runs of 4 to 10 cells: no route"));
}

TEST_CASE("a picture of any grid is under 2 MB") {
  for (const Recipe recipe : {Recipe{600, 600, Style::kUniform, 1},
                              {5, 120'000, Style::kUniform, 1},
                              {6'000, 60, Style::kUniform, 1}}) {
    const Grid grid = generate(recipe);
    const std::string svg = to_svg(both_parts(grid));
    CHECK(svg.size() < 2'000'000);
    CHECK(contains(svg, "averaged in blocks"));
  }
}

TEST_CASE("a thin grid is cut into bands, so that its digits can be read") {
  const std::string wide = picture_of(5, 200);
  CHECK(contains(wide, ">9</text>"));
  CHECK(contains(wide, "Columns 0 to 33"));
  CHECK(contains(wide, "Columns 170 to 199"));
  CHECK(contains(picture_of(200, 5), "Rows 170 to 199"));
  CHECK(!contains(picture_of(1, 18), "Columns"));
  CHECK(!contains(picture_of(21, 61), "Columns"));
}

TEST_CASE("every cell of a grid of any shape has a place inside a picture of a page's size") {
  for (const int rows : {1, 2, 5, 19, 141, 1000}) {
    for (const int cols : {1, 2, 5, 19, 141, 1000}) {
      CAPTURE(rows, cols);
      const svg::Layout layout(Grid(rows, cols, std::vector<std::uint8_t>(rows * cols)));
      const svg::Point size = layout.size();
      CHECK(std::max(size.x, size.y) < 1000);
      CHECK(std::min(size.x, size.y) >= 40);
      for (int tenth = 0; tenth <= 10; ++tenth) {
        const auto [x, y] = layout.place_of({(rows - 1) * tenth / 10, (cols - 1) * tenth / 10});
        CHECK((x > 0 && x < size.x && y > 0 && y < size.y));
      }
    }
  }
}

}  // namespace
}  // namespace clumsy_crucible::test
