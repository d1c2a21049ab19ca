// Where a grid goes in a picture. A long, thin grid is cut into bands, as text is cut into lines.
#pragma once

#include <cstdint>

#include "clumsy_crucible/grid.hpp"

namespace clumsy_crucible::svg {

struct Point {
  double x = 0;
  double y = 0;
};

/// The rows or the columns, before any cutting.
struct Side {
  int cells = 0;
  double cell_size = 0;
  /// Cells too small to see are averaged in blocks, which bounds the file's size.
  int blocks = 0;

  double size() const { return cells * cell_size; }
  double centre(double cell) const { return (cell + 0.5) * cell_size; }
  int first_cell(int block) const { return static_cast<int>(std::int64_t{block} * cells / blocks); }
};

struct Band {
  /// The columns that it holds, or the rows if the grid is tall.
  int first = 0;
  int last = 0;
  /// Its top left corner in the uncut map, and in the picture.
  Point source;
  Point place;
  Point size;
};

class Layout {
 public:
  explicit Layout(const Grid& grid);

  const Side& x() const { return is_wide_ ? along_ : across_; }
  const Side& y() const { return is_wide_ ? across_ : along_; }
  bool is_wide() const { return is_wide_; }

  int bands() const { return (along_.cells - 1) / cells_per_band_ + 1; }
  Band band(int index) const;

  /// The centre of a cell, in the picture.
  Point place_of(Cell cell) const;
  Point size() const;

 private:
  bool is_wide_;
  int cells_per_band_;
  Side along_;
  Side across_;
};

}  // namespace clumsy_crucible::svg
