// The parts of `stress` that need no process. cli/stress_test.cpp has the rest.

#include <algorithm>

#include "stress/numbers.hpp"
#include "stress/shrink.hpp"
#include "support/catch.hpp"
#include "support/samples.hpp"

namespace clumsy_crucible::test {
namespace {

/// Learns from the output for the example, and reads another. -1 is no answer.
HeatLoss picked(Part part, std::string_view on_example, std::string_view output) {
  const std::vector<Number> numbers = numbers_in(output);
  const Number* const number =
      learn_pick(numbers_in(on_example), example_grid(), part).among(numbers);
  return number ? number->value.value_or(-1) : -1;
}

TEST_CASE("the answer is the number that was right on the example") {
  CHECK(picked(Part::kOne, "102\n94\n", "7\n8\n") == 7);
  CHECK(picked(Part::kTwo, "102\n94\n", "7\n8\n") == 8);
  CHECK(picked(Part::kOne, "(102, 94) 31", "(7, 8) 5") == 7);
  CHECK(picked(Part::kTwo, "Day 17 part 2: 94.0 (94 ms)", "Day 17 part 2: 8.0 (1.5s)") == 8);
  CHECK(picked(Part::kTwo, "[94 \u00B5s] 94", "[2 ms] 8") == 8);
  CHECK(picked(Part::kOne, "\x1b[1;32m102\x1b[0m", "\x1b[1;32m7\x1b[0m") == 7);
}

TEST_CASE("debugging output that grows with the grid does not move the answer") {
  CHECK(picked(Part::kOne, "1\n2\n3\n4\n102\n94\n", "1\n7\n8\n") == 7);
  CHECK(picked(Part::kOne, "102\n0,1\n0,2\n", "7\n0,1\n") == 7);
  CHECK(picked(Part::kOne, "at 1\nat 2\nloss 102\nat 3\n", "loss 7\nat 1\nat 2\n") == 7);
}

TEST_CASE("with no right number, a label or a known mistake decides, or else the last is taken") {
  CHECK(picked(Part::kOne, "Part 1: 500\nPart 2: 600\n", "Part 1: 7\nPart 2: 8\n") == 7);
  CHECK(picked(Part::kOne, "97\n94\n", "7\n8\n") == 7);
  CHECK(picked(Part::kOne, "500 600\nin 3 ms", "7 8\nin 4 ms") == 8);
}

TEST_CASE("the usual ways to say no route keep their place") {
  for (const char* output : {"None 8", "inf 8", "-1 8", "2147483647 8", "18446744073709551615 8"}) {
    CHECK(picked(Part::kOne, "102 94", output) == -1);
    CHECK(picked(Part::kTwo, "102 94", output) == 8);
  }
}

TEST_CASE("trial grids are like real inputs") {
  CHECK(example_grid() == input("example.txt"));
  int rectangles = 0;
  for (int index = 0; index < 200; ++index) {
    const Grid grid = random_grid(index, Shapes::kSquares);
    const Grid any = random_grid(index, Shapes::kAny);
    CAPTURE(index);
    REQUIRE((grid.rows() == grid.cols() && grid.rows() <= 20));
    REQUIRE(std::ranges::min(grid.digits()) >= 1);
    REQUIRE((has_both_routes(grid) && has_both_routes(any)));
    rectangles += any.rows() != any.cols() ? 1 : 0;
  }
  CHECK(rectangles > 50);
}

TEST_CASE("shrinking keeps only what the failure needs") {
  const Grid large = random_grid(174, Shapes::kSquares);
  const auto has_a_seven = [](const Grid& grid) {
    return std::ranges::count(grid.digits(), 7) > 0;
  };
  const Grid small = shrink(large, Shapes::kSquares, has_a_seven);
  CHECK(small.digits().size() == 25);
  CHECK(std::ranges::count(small.digits(), 1) == 24);
  CHECK(has_a_seven(small));

  const auto is_wide = [](const Grid& grid) { return grid.cols() >= 12; };
  CHECK(shrink(large, Shapes::kSquares, is_wide) == filled(12, 12, 1));
  CHECK(shrink(large, Shapes::kAny, is_wide) == filled(5, 12, 1));
}

}  // namespace
}  // namespace clumsy_crucible::test
