// The parts of `stress` that need no process. cli/stress_test.cpp has the rest.

#include <algorithm>

#include "diagnose/rule_search.hpp"
#include "stress/excerpt.hpp"
#include "stress/shrink.hpp"
#include "stress/trial.hpp"
#include "support/catch.hpp"
#include "support/samples.hpp"

namespace clumsy_crucible::test {
namespace {

constexpr HeatLoss kNoRoute = -1;
constexpr HeatLoss kUnreadable = -2;

/// Learns from four grids, and gives the error in what it then reads for a fifth. In `pattern`, {0}
/// and {1} are the right answers, {2} and {3} are 1 too high, and {4} is the grid's side.
HeatLoss error_read(Part part, const std::string& pattern, bool is_on_errors = false) {
  const auto outcome_on = [&](const Grid& grid) {
    const HeatLoss one = right_answer(grid, Part::kOne).value();
    const HeatLoss two = right_answer(grid, Part::kTwo).value();
    Outcome outcome{Ending::kFinished};
    (is_on_errors ? outcome.errors : outcome.output) =
        fmt::format(fmt::runtime(pattern), one, two, one + 1, two + 1, grid.rows());
    return outcome;
  };
  std::vector<Sample> samples;
  for (const Grid& grid :
       {example_grid(), plain_grid({7, 7}, 1), plain_grid({8, 8}, 2), plain_grid({9, 9}, 3)}) {
    samples.push_back({grid, printed_in(outcome_on(grid))});
  }
  const Grid grid = plain_grid({10, 10}, 4);
  const Trial trial = OutcomeReader(part, learn_picks(samples, part)).read(grid, outcome_on(grid));
  if (!trial.has_answer()) return kUnreadable;
  return trial.answer() ? *trial.answer() - trial.right.value() : kNoRoute;
}

TEST_CASE("the answer is found among labels, times and other numbers") {
  for (const Part part : {Part::kOne, Part::kTwo}) {
    for (const char* pattern :
         {"{0}\n{1}\n", "{1} {0}", "({0}, {1}) {4}", "Day 17 part 1: {0}.0 (94 ms) part 2: {1}n",
          "[{1} \u00B5s] {0} {1}", "\x1b[1;32m{0}\x1b[0m \x1b[1m{1}", "102\n94\n{0}\n{1}\n102\n94",
          "Part 1: {0}\nPart 1: {1}", "Part 1\n-----\n{0}\nPart 2\n-----\n{1}\nNone",
          "part 1: {2}\npart 1: {0}\npart 2: {3}\npart 2: {1}\n"}) {
      CAPTURE(number(part), pattern);
      CHECK(error_read(part, pattern) == 0);
      CHECK(error_read(part, pattern, true) == 0);
    }
  }
}

TEST_CASE("a wrong answer is not mistaken for another number") {
  for (const char* pattern : {"{0}\n{3}", "{3}\n{0}", "{3} in {4} rounds", "example: 94\n{3}",
                              "table: 3 {1} 7\npart 2: {3}", "94 {3}"}) {
    CAPTURE(pattern);
    CHECK(error_read(Part::kTwo, pattern) == 1);
  }
}

TEST_CASE("no route is told apart from output that cannot be read") {
  for (const std::string word : {"None", "inf", "-1", "2147483647", "18446744073709551615",
                                 "1000000000", "1.797e+308", "no path found"}) {
    CAPTURE(word);
    CHECK(error_read(Part::kTwo, "{0}\n" + word) == kNoRoute);
    CHECK(error_read(Part::kTwo, word + "\n{1}") == 0);
  }
  for (const char* pattern : {"done", "2413432311323", "Part 1: {0}", "94"}) {
    CAPTURE(pattern);
    CHECK(error_read(Part::kTwo, pattern) == kUnreadable);
  }
}

TEST_CASE("a thousands separator does not split a number") {
  CHECK(numbers_in("1,263").front().value == 1263);
  CHECK(numbers_in("871,998").size() == 2);
}

TEST_CASE("the lowest of several candidates can be the answer") {
  std::vector<Sample> samples;
  for (int side = 7; side <= 10; ++side) {
    const Grid grid = plain_grid({side, side}, side);
    std::vector<Number> numbers(4, {500 + side, "candidate"});
    numbers[side % 4].value = right_answer(grid, Part::kOne);
    samples.push_back({grid, {numbers, {}}});
  }
  CHECK(learn_picks(samples, Part::kOne).at(0).position == Pick::kLeast);
}

TEST_CASE("an excerpt has the error's own line, wherever the stack trace is") {
  std::string trace;
  for (int line = 0; line < 20; ++line) trace += "    at onError (node:internal/main:1:1)\n";
  CHECK(contains(excerpt_of("day17.js:9\n\nTypeError: x is undefined\n" + trace + "Node.js v20\n"),
                 "day17.js:9\nTypeError: x is undefined\n"));
  CHECK(excerpt_of(trace + "IndexError: out of range\n").ends_with("IndexError: out of range\n"));
  CHECK(std::ranges::count(excerpt_of(trace), '\n') == 8);
}

TEST_CASE("trial grids are like real inputs, and of a size that the solver can read") {
  CHECK(example_grid() == input("example.txt"));
  int rectangles = 0;
  for (int index = 0; index < 200; ++index) {
    const Grid grid = trial_grid(Part::kTwo, index, Shapes::kSquares, {});
    const Grid any = trial_grid(Part::kOne, index, Shapes::kAny, {});
    CAPTURE(index);
    REQUIRE((grid.rows() == grid.cols() && is_small(grid)));
    REQUIRE(std::ranges::min(grid.digits()) >= 1);
    REQUIRE((has_both_routes(grid) && has_both_routes(any)));
    rectangles += any.rows() != any.cols() ? 1 : 0;
    for (const SizeLimits sizes : {SizeLimits{{11, 11}}, {{13, 13}, true}, {{5, 12}, true}}) {
      REQUIRE(sizes.allow(size_of(trial_grid(Part::kTwo, index, Shapes::kAny, sizes))));
    }
  }
  CHECK(rectangles > 50);
}

TEST_CASE("shrinking keeps only what the failure needs") {
  const Grid large = plain_grid({20, 20}, 1);
  const auto has_a_seven = [](const Grid& grid) {
    return std::ranges::count(grid.digits(), 7) > 0;
  };
  const Grid small = shrink(large, {has_a_seven});
  CHECK(small.digits().size() == 25);
  CHECK(std::ranges::count(small.digits(), 1) == 24);
  CHECK(has_a_seven(small));

  const auto is_wide = [](const Grid& grid) { return grid.cols() >= 12; };
  CHECK(shrink(large, {is_wide}) == filled(12, 12, 1));
  CHECK(shrink(large, {is_wide, Shapes::kAny}) == filled(5, 12, 1));
  CHECK(shrink(large, {is_wide, Shapes::kSquares, {{14, 14}}}) == filled(14, 14, 1));
}

}  // namespace
}  // namespace clumsy_crucible::test
