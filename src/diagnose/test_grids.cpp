#include "diagnose/test_grids.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <random>
#include <utility>
#include <vector>

#include "puzzle/make_grid.hpp"

namespace clumsy_crucible {
namespace {

/// The standard distributions differ between platforms. The generator does not.
class Dice {
 public:
  explicit Dice(int seed) : bits_(seed) {}

  int between(int low, int high) { return low + static_cast<int>(bits_() % (high - low + 1)); }

 private:
  std::mt19937 bits_;
};

/// Draws a corridor of 1s through 9s, from the top left.
class Corridor {
 public:
  explicit Corridor(GridSize size)
      : size_(size), digits_(static_cast<std::size_t>(size.rows) * size.cols, 9) {
    digits_.front() = 1;
  }

  /// It stops at the edge.
  void add(Run run) {
    for (int step = 0; step < run.length; ++step) {
      const Cell next = moved(end_, run.direction);
      if (next.row < 0 || next.col < 0 || next.row >= size_.rows || next.col >= size_.cols) return;
      end_ = next;
      digits_[end_.row * size_.cols + end_.col] = 1;
    }
  }

  Grid grid() const { return {size_.rows, size_.cols, digits_}; }

 private:
  GridSize size_;
  std::vector<std::uint8_t> digits_;
  Cell end_;
};

/// Runs of about the legal lengths, some of them too short or too long, and some away from the
/// goal.
Grid random_corridor(Part part, GridSize size, Dice& dice) {
  const Crucible crucible = crucible_of(part);
  Corridor corridor(size);
  const int first = dice.between(0, 1);
  for (int turn = first; turn < size.rows + size.cols; ++turn) {
    const Direction forward = kDirections[turn % 2];
    const Direction direction = dice.between(0, 4) == 0 ? opposite(forward) : forward;
    const int length = dice.between(std::max(crucible.min_run() - 2, 1), crucible.max_run() + 2);
    corridor.add({direction, length});
  }
  return corridor.grid();
}

/// On a grid of only 1s and 9s, different mistakes often give the same answer.
Grid with_noise(const Grid& grid, Dice& dice) {
  const Trip trip = corner_to_corner(grid);
  return make_grid(grid.rows(), grid.cols(), [&](Cell cell) {
    if (cell == trip.from || cell == trip.to) return dice.between(1, 9);
    return grid[cell] == 1 ? 1 + dice.between(0, 3) / 3 : dice.between(7, 9);
  });
}

}  // namespace

Grid fitted(const Grid& grid, SizeLimits limits, Corner corner) {
  if (limits.allow(size_of(grid))) return grid;
  const int rows = limits.smallest.rows;
  const int cols = limits.smallest.cols;
  const Cell offset =
      corner == Corner::kStart ? Cell{0, 0} : Cell{rows - grid.rows(), cols - grid.cols()};
  return make_grid(rows, cols, [&](Cell cell) {
    const Cell inside{cell.row - offset.row, cell.col - offset.col};
    if (grid.contains(inside)) return grid[inside];
    const auto diagonal_col = static_cast<int>(std::int64_t{cell.row} * cols / rows);
    return std::abs(cell.col - diagonal_col) <= 3 ? 1 : 9;
  });
}

Grid to_grid(const Specimen& specimen) {
  Corridor corridor({specimen.side, specimen.side});
  const std::string_view text = specimen.corridor;
  for (const char* next = text.data(); next < text.data() + text.size(); ++next) {
    Run run{kDirections[std::string_view("RDLU").find(*next)]};
    next = std::from_chars(next + 1, text.data() + text.size(), run.length).ptr;
    corridor.add(run);
  }
  return corridor.grid();
}

Grid random_grid(Part part, GridSize size, int index) {
  Dice dice(index);
  if (index % 3 == 0) {
    return make_grid(size.rows, size.cols, [&](Cell) { return dice.between(1, 9); });
  }
  if (index % 3 == 1) return with_noise(random_corridor(part, size, dice), dice);
  // On a small grid, a long way round is only worth it when cells are very cheap or very expensive.
  return with_noise(
      make_grid(size.rows, size.cols, [&](Cell) { return dice.between(1, 9) <= 5 ? 1 : 9; }), dice);
}

Grid small_grid(Part part, int index) {
  if (index % 4 == 3) {
    const std::vector<const Mistake*> mistakes = mistakes_of(part);
    const Specimen& specimen = mistakes[index / 4 % mistakes.size()]->specimen(part);
    Dice dice(index);
    if (specimen.side > 0) return with_noise(to_grid(specimen), dice);
  }
  const int side = kSmallestSide + (index - index / 4) % 8;
  return random_grid(part, {side, side}, index);
}

Grid all_round_grid(Part part) {
  constexpr std::array kDigits{
      "176919493979122255611914199894656733114118188198219942997591172969939981"
      "118189975814997161919557539127892199975289918133949195996877289111311123",
      "781613593199384993911912165111959691181913118198991259797289215929474981"
      "626163121818959131291526939968282732981219549633949969769524786416916598"};
  return make_grid(
      12, 12, [&](Cell cell) { return kDigits[number(part) - 1][12 * cell.row + cell.col] - '0'; });
}

Grid mutated(const Grid& grid, int seed) {
  Dice dice(seed);
  std::vector<std::uint8_t> digits(grid.digits().begin(), grid.digits().end());
  for (int change = dice.between(1, grid.rows()); change > 0; --change) {
    const int place = dice.between(0, static_cast<int>(digits.size()) - 1);
    digits[place] = static_cast<std::uint8_t>(std::clamp(dice.between(-2, 12), 1, 9));
  }
  return {grid.rows(), grid.cols(), std::move(digits)};
}

}  // namespace clumsy_crucible
