// The parts of `stress` that need no process. Time here is only a number that a run returns.

#include "debugger/stress/judge.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "clumsy_crucible/solve.hpp"
#include "debugger/stress/grids.hpp"
#include "debugger/stress/solver_output.hpp"
#include "solver/puzzle/generate.hpp"
#include "solver/puzzle/make_grid.hpp"
#include "support/catch.hpp"
#include "support/samples.hpp"

namespace clumsy_crucible::test {
namespace {

using Change = std::function<void(const Grid&, SolverAnswer&, Outcome&)>;

/// A solver that prints both parts. `change` alters its answer to part 2, or how it ends. With no
/// answer, it does not get as far as printing it.
RunSolver pretend(const Change& change) {
  return [=](const Grid& grid, Seconds timeout) {
    Outcome outcome{.time = Seconds(0.01), .printed_at = Seconds(0.01)};
    SolverAnswer second = right_answer(grid, Part::kTwo);
    change(grid, second, outcome);
    outcome.output = fmt::format("{}\n", right_answer(grid, Part::kOne).value_or(-1));
    if (outcome.time > timeout)
      return Outcome{.ending = Ending::kTimedOut, .time = timeout * 1.001};
    if (outcome.ending == Ending::kTimedOut) outcome.time = timeout * 1.001;
    if (second) outcome.output += std::to_string(*second);
    return outcome;
  };
}

StressOptions for_part_2() {
  return {.part = Part::kTwo, .runs = 40, .own_grid = generate({72, 72, Style::kUniform, 7})};
}

StressResult judged(const Change& change, const StressOptions& options) {
  const RunSolver run = pretend(change);
  const SolverProfile profile = learn_profile(run, options);
  REQUIRE(!profile.format.readers.empty());
  return judge(run, profile, options);
}

PartResult part_2_of(const Change& change) { return judged(change, for_part_2()).parts.at(0); }

void crash(SolverAnswer& answer, Outcome& outcome) {
  answer.reset();
  outcome.ending = Ending::kCrashed;
}

TEST_CASE("an assert on a known answer is not blamed, and any other is a crash") {
  const auto failing_with = [](const char* errors) {
    return part_2_of([=](const Grid& grid, SolverAnswer& answer, Outcome& outcome) {
      if (grid.rows() < 30) return;
      crash(answer, outcome);
      outcome.errors = errors;
    });
  };
  for (const char* errors :
       {"  assert best == 1263\nAssertionError", "  assert best == EXPECTED[2]\nAssertionError",
        "assertion `left == right` failed\n  left: 57\n right: 94",
        "a.c:9: main: Assertion `best==102' failed.",
        "AssertionError [ERR_ASSERTION]: 57 !== 102"}) {
    CAPTURE(errors);
    CHECK_THROWS_AS(failing_with(errors), Refusal);
  }
  for (const char* errors :
       {"line 102\n  assert run == 3\nAssertionError",
        "a.c:102: push: Assertion `size < 1000' failed.", "  if seen[at] == 999:\nIndexError"}) {
    CAPTURE(errors);
    CHECK(failing_with(errors).failure.value().outcome.ending == Ending::kCrashed);
  }
}

TEST_CASE("a jump from quick to the time limit is a hang") {
  for (const int side : {9, 26, 70}) {
    CAPTURE(side);
    const PartResult result = part_2_of([=](const Grid& grid, auto&, Outcome& outcome) {
      if (grid.rows() >= side) outcome.time = Seconds(1e9);
    });
    CHECK(result.failure.value().outcome.ending == Ending::kTimedOut);
    CHECK(result.failure->grid.rows() >= side);
    CHECK(result.growth.value().side < side);
  }
}

TEST_CASE("one slow run on a busy machine is no hang") {
  bool was_busy = false;
  const PartResult result = part_2_of([&](const Grid& grid, auto&, Outcome& outcome) {
    if (grid.rows() == 30 && !std::exchange(was_busy, true)) outcome.time = Seconds(1e9);
  });
  CHECK((was_busy && !result.failure && !result.is_slow));
  CHECK(result.largest_side_right == 72);
}

TEST_CASE("a solver that gets slower by degrees is not blamed, and its growth is measured") {
  for (const double factor : {2.0, 4.0, 12.0}) {
    CAPTURE(factor);
    const PartResult result = part_2_of([=](const Grid& grid, auto&, Outcome& outcome) {
      outcome.time += Seconds(0.03 * std::pow(factor, grid.rows() - 8));
    });
    CHECK((!result.failure && result.is_slow));
    CHECK(result.growth.value().is_exponential());
  }
  for (const double power : {2.0, 3.0, 4.0}) {
    CAPTURE(power);
    const auto change = [=](const Grid& grid, auto&, Outcome& outcome) {
      outcome.time += Seconds(100 * std::pow(grid.rows() / 141.0, power));
    };
    const PartResult result = judged(change, {.part = Part::kTwo, .runs = 1}).parts.at(0);
    CHECK((!result.failure && result.is_slow));
    CHECK(std::abs(result.growth.value().power.value() - power) < 0.3);
    CHECK(std::abs(std::log2(result.growth->on_real_input.count() / 100)) < 1);
  }
}

TEST_CASE("a slow solver's fault is found on a small grid, whatever the timeout") {
  for (const double timeout : {0.5, 10.0, 1000.0}) {
    StressOptions options = for_part_2();
    options.timeout = Seconds(timeout);
    Seconds waited{};
    const RunSolver slow = pretend([](const Grid& grid, SolverAnswer& answer, Outcome& outcome) {
      answer = heat_loss_of(best_route(grid, Crucible(5, 11), corner_to_corner(grid))).value_or(-1);
      outcome.time = Seconds(0.02 * std::pow(8, grid.rows() - 8) + 0.01);
    });
    const RunSolver run = [&](const Grid& grid, Seconds limit) {
      Outcome outcome = slow(grid, limit);
      waited += outcome.time;
      return outcome;
    };
    CAPTURE(timeout);
    CHECK(judge(run, learn_profile(run, options), options).parts.at(0).failure.value().answer);
    CHECK(waited < Seconds(100));
  }
}

TEST_CASE("a right answer counts, however the run then ends") {
  for (const Ending ending : {Ending::kCrashed, Ending::kTimedOut}) {
    for (const bool is_always : {true, false}) {
      const StressResult result = judged(
          [=](const Grid& grid, auto&, Outcome& outcome) {
            if (is_always || grid.rows() == 9) outcome.ending = ending;
          },
          for_part_2());
      CHECK((!result.parts.at(0).failure && !result.parts.at(0).is_slow));
      CHECK(result.parts.at(0).largest_side_right >= 72);
      CHECK(result.bad_ending.value().ending == ending);
    }
    CHECK(part_2_of([=](const Grid&, SolverAnswer& answer, Outcome& outcome) {
            outcome.ending = ending;
            ++*answer;
          }).verdict == Verdict::kTooHigh);
  }
}

TEST_CASE("a missing answer is not replaced by the other part's") {
  const PartResult result = part_2_of([](const Grid& grid, SolverAnswer& answer, auto&) {
    if (grid.rows() == 9) answer.reset();
  });
  CHECK(!result.failure.value().answer);
}

TEST_CASE("an answer of 0 means no route") {
  const PartResult result = part_2_of([](const Grid& grid, SolverAnswer& answer, auto&) {
    if (grid.rows() == 9) answer = 0;
  });
  CHECK(result.failure.value().answer.value() == std::nullopt);
  CHECK(result.verdict == Verdict::kTooHigh);
}

TEST_CASE("a solver that needs a minimum size, or one size, is tested there") {
  for (const SizeLimits sizes :
       {SizeLimits{{7, 7}}, {{11, 11}}, {{17, 17}}, {{13, 13}, true}, {{72, 72}, true}}) {
    for (const HeatLoss error : {0, 3}) {
      const RunSolver run = pretend([=](const Grid& grid, SolverAnswer& answer, Outcome& outcome) {
        *answer += error;
        if (sizes.allow(size_of(grid))) return;
        crash(answer, outcome);
      });
      const RunSolver prints_one = [&](const Grid& grid, Seconds timeout) {
        Outcome outcome = run(grid, timeout);
        outcome.output.erase(0, outcome.output.find('\n'));
        return outcome;
      };
      const SolverProfile profile =
          learn_profile(sizes.smallest.rows < 8 ? run : prints_one, for_part_2());
      CAPTURE(sizes.smallest.rows, error);
      CHECK(profile.sizes.smallest == sizes.smallest);
      CHECK(profile.sizes.is_fixed == sizes.is_fixed);
    }
  }
  // This one reads past the end of a smaller grid, and prints a number all the same.
  const RunSolver padding = pretend([](const Grid& grid, SolverAnswer& answer, auto&) {
    const auto digit = [&](Cell cell) { return grid.contains(cell) ? grid[cell] : 0; };
    answer = right_answer(make_grid(72, 72, digit), Part::kTwo);
  });
  CHECK(learn_profile(padding, for_part_2()).sizes.is_fixed);
}

TEST_CASE("what a solver prints before a crash does not hide its answer") {
  const RunSolver run = [](const Grid& grid, Seconds) {
    if (grid == corridor_grids(size_of(grid)).back()) return Outcome{Ending::kCrashed, "", "3"};
    return Outcome{Ending::kFinished, "", fmt::format("3\n{}", *right_answer(grid, Part::kOne))};
  };
  const SolverProfile profile = learn_profile(run, {});
  REQUIRE(profile.format.readers.size() == 1);
  CHECK(profile.format.readers.front().part == Part::kOne);
}

TEST_CASE("only rectangles show a solver that assumes a square") {
  const auto change = [](const Grid& grid, SolverAnswer& answer, auto&) {
    *answer += grid.rows() - grid.cols();
  };
  StressOptions options = for_part_2();
  CHECK(!judged(change, options).parts.at(0).failure);
  options.tries_rectangles = true;
  CHECK(judged(change, options).parts.at(0).failure);
}

TEST_CASE("a flaky solver is called flaky") {
  int runs = 0;
  CHECK(part_2_of([&](auto&, SolverAnswer& answer, auto&) {
          *answer += ++runs > 6 ? runs % 2 : 0;
        }).other_run);
}

TEST_CASE("with no part, both are judged from the same runs") {
  StressOptions options = for_part_2();
  options.part.reset();
  std::vector<Grid> grids;
  const StressResult right = judged(
      [&](const Grid& grid, auto&, auto&) {
        CHECK(std::ranges::count(grids, grid) == 0);
        grids.push_back(grid);
      },
      options);
  CHECK((!right.parts.at(0).failure && !right.parts.at(1).failure));

  const StressResult with_crash = judged(
      [](const Grid& grid, SolverAnswer& answer, Outcome& outcome) {
        if (grid.rows() == 9) crash(answer, outcome);
      },
      options);
  CHECK(!with_crash.parts.at(0).failure);
  CHECK(with_crash.parts.at(1).failure.value().outcome.ending == Ending::kCrashed);
}

TEST_CASE("it says when the time ran out before the grid was small") {
  for (const double seconds : {0.01, 9.0}) {
    const PartResult result =
        part_2_of([=](const Grid& grid, SolverAnswer& answer, Outcome& outcome) {
          outcome.time = Seconds(seconds);
          if (grid.rows() >= 30 && grid[{1, 1}] != 9) crash(answer, outcome);
          if (grid.rows() == 30) crash(answer, outcome);
        });
    CHECK(result.could_be_smaller == (seconds > 1));
  }
}

TEST_CASE("an excerpt has the error's own line, wherever the stack trace is") {
  const auto shown = [](const std::string& errors) {
    return excerpt_of({.errors = errors}).errors;
  };
  std::string trace;
  for (int line = 0; line < 20; ++line) trace += "    at onError (node:internal/main:1:1)\n";
  CHECK(contains(shown("day17.js:9\n\nTypeError: x is undefined\n" + trace + "Node.js v20\n"),
                 "day17.js:9\nTypeError: x is undefined\n"));
  CHECK(shown(trace + "IndexError: out of range\n").ends_with("IndexError: out of range\n"));
  CHECK(std::ranges::count(shown(trace), '\n') == 8);
}

TEST_CASE("trial grids are like real inputs, and of a size that the solver can read") {
  int rectangles = 0;
  for (int index = 0; index < 200; ++index) {
    const Grid grid = trial_grid(Part::kTwo, index, false, {});
    const Grid any = trial_grid(Part::kOne, index, true, {});
    CAPTURE(index);
    REQUIRE((grid.rows() == grid.cols() && is_small(grid)));
    REQUIRE(std::ranges::min(grid.digits()) >= 1);
    REQUIRE((has_both_routes(grid) && has_both_routes(any)));
    rectangles += any.rows() != any.cols() ? 1 : 0;
    for (const SizeLimits sizes : {SizeLimits{{11, 11}}, {{13, 13}, true}, {{5, 12}, true}}) {
      REQUIRE(sizes.allow(size_of(trial_grid(Part::kTwo, index, true, sizes))));
    }
  }
  CHECK(rectangles > 50);
}

}  // namespace
}  // namespace clumsy_crucible::test
