// The parts of `stress` that need no process. Time here is only a number that a run returns.

#include "stress/stress.hpp"

#include <algorithm>
#include <cmath>

#include "diagnose/answer.hpp"
#include "puzzle/make_grid.hpp"
#include "stress/excerpt.hpp"
#include "support/catch.hpp"
#include "support/samples.hpp"

namespace clumsy_crucible::test {
namespace {

/// A solver that prints both parts. `change` alters its answers, or what it does with them.
StressOptions pretend(const std::function<void(const Grid&, SolverAnswer&, Outcome&)>& change) {
  const auto run = [=](const Grid& grid, Seconds timeout) {
    Outcome outcome{.ending = Ending::kFinished, .time = Seconds(0.01)};
    SolverAnswer second = right_answer(grid, Part::kTwo);
    change(grid, second, outcome);
    if (outcome.time > timeout) return Outcome{.ending = Ending::kHung, .time = timeout * 1.001};
    outcome.output = fmt::format("{}\n", right_answer(grid, Part::kOne).value_or(-1));
    if (outcome.ending == Ending::kFinished) outcome.output += std::to_string(second.value_or(-1));
    return outcome;
  };
  return {.run = run, .part = Part::kTwo, .runs = 50, .own_grid = plain_grid({72, 72}, 1)};
}

std::vector<PartResult> results_of(const StressOptions& options) {
  Habits habits = learn_habits(options, options.run(example_grid(), options.timeout));
  return stress(habits, options);
}

TEST_CASE("one reader takes every way to write a number or no route") {
  for (const char* text : {"nil", "undefined", "Inf", "+Inf", "18446744073709551615", "no route",
                           "No path found", " None ", "-1", "2147483647", "1e9", "1.797e+308"}) {
    CAPTURE(text);
    CHECK(parse_answer(text) == std::nullopt);
  }
  for (const char* text : {"1,019", "1019", "1019.0", "1019n"}) CHECK(parse_answer(text) == 1019);
  CHECK(parse_answer("1,000,000") == 1'000'000);
  for (const char* text : {"", "-", "1.5", "9x", "10,19", "1,0190", "1e3", "no", "info", "1 2"}) {
    CAPTURE(text);
    CHECK_THROWS_AS(parse_answer(text), std::invalid_argument);
  }
  CHECK(Printed("1,263", "").find({})->value == 1263);
  CHECK(Printed("871,998", "").find({})->value == 998);
  CHECK(Printed("Day 17: 7 in 3 ms, 4 \u00b5s, 5\u00b5s", "").find({})->value == 7);
}

TEST_CASE("a jump from quick to the time limit is a hang") {
  const PartResult result = results_of(pretend([](const Grid& grid, auto&, Outcome& outcome) {
                              if (grid.rows() > 25) outcome.time = Seconds(1e9);
                            })).at(0);
  REQUIRE(result.failed);
  CHECK(result.failed->trial.result() == TrialResult::kTimedOut);
  CHECK(result.failed->trial.side() == 26);
  CHECK(result.failed->quick_run.value().side() == 25);
  CHECK(result.unfinished.size() == 1);
  CHECK(result.not_tried.back() == plain_grid({72, 72}, 1));
}

TEST_CASE("one slow run on a busy machine does not hide a hang") {
  const auto change = [was_busy = false](const Grid& grid, auto&, Outcome& outcome) mutable {
    if (grid.rows() > 27) outcome.time = Seconds(1e9);
    if (grid.rows() == 27 && !std::exchange(was_busy, true)) outcome.time = Seconds(3);
  };
  CHECK(results_of(pretend(change)).at(0).failed.value().trial.side() == 28);
}

TEST_CASE("a solver that gets slower by degrees is not blamed") {
  for (const double growth : {1.15, 1.5, 2.0, 4.0}) {
    CAPTURE(growth);
    const PartResult result = results_of(pretend([=](const Grid& grid, auto&, Outcome& outcome) {
                                outcome.time += Seconds(0.03 * std::pow(growth, grid.rows() - 13));
                              })).at(0);
    CHECK(!result.failed);
    REQUIRE(result.slow());
    CHECK(result.slow()->result() == TrialResult::kTimedOut);
  }
}

TEST_CASE("a solver's own infinity means no route") {
  for (const HeatLoss infinity : {0, 1500, 100'000, 123'456}) {
    const auto failed = results_of(pretend([=](const Grid& grid, SolverAnswer& answer, auto&) {
                          if (grid.rows() == 9) answer = infinity;
                        }))
                            .at(0)
                            .failed;
    CHECK(failed.value().trial.infinity == infinity);
    CHECK(failed->trial.answer.value() == std::nullopt);
  }
  const auto capped = results_of(pretend([](auto&, SolverAnswer& answer, auto&) {
                        answer = std::min<HeatLoss>(*answer, 999);
                      }))
                          .at(0)
                          .failed;
  CHECK(capped.value().trial.infinity == 999);
  // A round number that moves with the grid is an answer like any other.
  const auto round =
      results_of(pretend([](auto&, SolverAnswer& answer, auto&) { *answer += 1492; })).at(0).failed;
  CHECK(round.value().trial.answer.value() == *round->trial.right + 1492);
}

TEST_CASE("a solver that needs a minimum size, or one size, is tested there") {
  for (const SizeLimits sizes :
       {SizeLimits{{7, 7}}, {{11, 11}}, {{17, 17}}, {{13, 13}, true}, {{72, 72}, true}}) {
    for (const HeatLoss error : {0, 3}) {
      const StressOptions options = pretend([=](const Grid& grid, auto& answer, Outcome& outcome) {
        *answer += error;
        if (!sizes.allow(size_of(grid))) outcome.ending = Ending::kCrashed;
      });
      const Habits habits = learn_habits(options, options.run(example_grid(), options.timeout));
      CAPTURE(sizes.smallest.rows, error);
      CHECK(habits.sizes.smallest == sizes.smallest);
      CHECK(habits.sizes.is_fixed == sizes.is_fixed);
    }
  }
  // This one reads past the end of a smaller grid, and prints a number all the same.
  const StressOptions padding = pretend([](const Grid& grid, SolverAnswer& answer, auto&) {
    const auto digit = [&](Cell cell) { return grid.contains(cell) ? grid[cell] : 0; };
    answer = right_answer(make_grid(72, 72, digit), Part::kTwo);
  });
  CHECK(learn_habits(padding, padding.run(example_grid(), padding.timeout)).sizes.is_fixed);
}

TEST_CASE("what a solver prints before a crash does not hide its answer") {
  const auto run = [](const Grid& grid, Seconds) {
    if (grid == corridor_grids(size_of(grid)).back()) return Outcome{Ending::kCrashed, "", "3"};
    return Outcome{Ending::kFinished, "", fmt::format("3\n{}", *right_answer(grid, Part::kOne))};
  };
  const Habits habits = learn_habits({.run = run}, run(example_grid(), {}));
  REQUIRE(habits.readers.size() == 1);
  CHECK(habits.readers.front().part() == Part::kOne);
}

TEST_CASE("only rectangles show a solver that assumes a square") {
  StressOptions options = pretend(
      [](const Grid& grid, SolverAnswer& answer, auto&) { *answer += grid.rows() - grid.cols(); });
  CHECK(!results_of(options).at(0).failed);
  options.shapes = Shapes::kAny;
  CHECK(results_of(options).at(0).failed.value().needs_squares);
}

TEST_CASE("a flaky solver is called flaky") {
  const auto failed = results_of(pretend([runs = 0](auto&, SolverAnswer& answer, auto&) mutable {
                        *answer += ++runs % 2;
                      }))
                          .at(0)
                          .failed;
  CHECK(failed.value().other_run);
}

TEST_CASE("with no part, both are judged from the same runs") {
  StressOptions options = pretend([](auto&, auto&, auto&) {});
  options.part.reset();
  std::vector<Grid> grids;
  options.run = [&, run = options.run](const Grid& grid, Seconds timeout) {
    CHECK(std::ranges::count(grids, grid) == 0);
    grids.push_back(grid);
    return run(grid, timeout);
  };
  const std::vector<PartResult> results = results_of(options);
  REQUIRE(results.size() == 2);
  CHECK((!results[0].failed && !results[1].failed));

  options = pretend([](const Grid& grid, auto&, Outcome& outcome) {
    if (grid.rows() == 9) outcome.ending = Ending::kCrashed;
  });
  options.part.reset();
  const std::vector<PartResult> with_crash = results_of(options);
  CHECK(!with_crash.at(0).failed);
  CHECK(with_crash.at(1).failed.value().trial.result() == TrialResult::kCrashed);
}

TEST_CASE("it says when the time ran out before the grid was small") {
  for (const double seconds : {0.01, 4.0}) {
    const auto failed = results_of(pretend([=](const Grid& grid, auto&, Outcome& outcome) {
                          outcome.time = Seconds(seconds);
                          if (grid.rows() == 9) outcome.ending = Ending::kCrashed;
                        }))
                            .at(0)
                            .failed;
    CHECK(failed.value().could_be_smaller == (seconds > 1));
  }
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

}  // namespace
}  // namespace clumsy_crucible::test
