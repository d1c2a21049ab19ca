#include "show/svg_layout.hpp"

#include <algorithm>
#include <cmath>

namespace clumsy_crucible::svg {
namespace {

constexpr int kMostBands = 8;
constexpr int kMostBlocksASide = 250;

constexpr double kLongestSide = 720;
/// A thinner grid is stretched to this, so that a route can be seen to move across it.
constexpr double kShortestSide = 64;
constexpr double kLargestCell = 40;
/// Before each band, with its label in it.
constexpr double kGap = 28;

/// As many as make the picture about square, if the cells do not fit at their largest size.
int bands_wanted(int long_side, int short_side) {
  const double to_be_square = std::sqrt(static_cast<double>(long_side) / short_side);
  const double to_fit = std::ceil(long_side * kLargestCell / kLongestSide);
  return std::min(static_cast<int>(std::min(to_be_square, to_fit)), kMostBands);
}

}  // namespace

Layout::Layout(const Grid& grid) : is_wide_(grid.cols() >= grid.rows()) {
  const int long_side = std::max(grid.rows(), grid.cols());
  const int short_side = std::min(grid.rows(), grid.cols());
  cells_per_band_ = (long_side - 1) / bands_wanted(long_side, short_side) + 1;
  const double cell_size = std::min(kLongestSide / cells_per_band_, kLargestCell);
  along_ = {long_side, cell_size, 0};
  along_.blocks = std::min(long_side, kMostBlocksASide * bands());
  across_ = {short_side, std::min(std::max(cell_size, kShortestSide / short_side), kLargestCell),
             std::min(short_side, kMostBlocksASide / bands())};
}

Band Layout::band(int index) const {
  const auto point = [&](double along, double across) {
    return is_wide_ ? Point{along, across} : Point{across, along};
  };
  const int first = index * cells_per_band_;
  const int cells = std::min(cells_per_band_, along_.cells - first);
  const double gap = bands() > 1 ? kGap : 0;
  return {first, first + cells - 1, point(first * along_.cell_size, 0),
          point(0, gap + index * (across_.size() + gap)),
          point(cells * along_.cell_size, across_.size())};
}

Point Layout::place_of(Cell cell) const {
  const Band holder = band((is_wide_ ? cell.col : cell.row) / cells_per_band_);
  return {x().centre(cell.col) - holder.source.x + holder.place.x,
          y().centre(cell.row) - holder.source.y + holder.place.y};
}

Point Layout::size() const {
  const Point last_place = band(bands() - 1).place;
  const Point full_size = band(0).size;
  return {last_place.x + full_size.x, last_place.y + full_size.y};
}

}  // namespace clumsy_crucible::svg
