// Finding a solver's answer in all that it prints.

#include <fmt/format.h>

#include <random>

#include "diagnose/answer.hpp"
#include "puzzle/grid_text.hpp"
#include "stress/trial.hpp"
#include "support/catch.hpp"
#include "support/faulty_solver.hpp"
#include "support/samples.hpp"

namespace clumsy_crucible::test {
namespace {

enum class Reading : std::uint8_t { kRead, kAsked, kRefused, kMisjudged };

/// A solver, as the fields that it prints. {a} and {b} are its answers to the two parts, {A} and
/// {B} are the right ones, and the others are in output_on().
struct Printer {
  std::string pattern;
  /// Those of solve_with_faults(), or "pays-half".
  std::string faults = {};
  bool is_on_errors = false;
  /// It fails with this message after it has printed.
  std::string last_words = {};

  SolverAnswer answer_on(const Grid& grid, Part part) const {
    const SolverAnswer right = right_answer(grid, part);
    if (faults == "pays-half") return *right / 2;
    return faults.empty() ? right : solve_with_faults(to_text(grid), number(part), faults);
  }

  Outcome output_on(const Grid& grid) const {
    const auto text = [](SolverAnswer answer) { return answer ? std::to_string(*answer) : "None"; };
    const SolverAnswer first = answer_on(grid, Part::kOne);
    const SolverAnswer second = answer_on(grid, Part::kTwo);
    const SolverAnswer right_second = right_answer(grid, Part::kTwo);
    const HeatLoss total = second.value_or(0);
    std::minstd_rand noise(std::hash<std::string>()(to_text(grid)) % 1000 + 1);
    std::string trace;
    for (int step = 1; step <= grid.rows(); ++step) {
      trace += fmt::format("pop ({}, {}) cost={}\n", step, noise() % 9, total * step / grid.rows());
    }
    const std::string all = fmt::format(
        fmt::runtime(pattern), fmt::arg("a", text(first)), fmt::arg("b", text(second)),
        fmt::arg("A", text(right_answer(grid, Part::kOne))), fmt::arg("B", text(right_second)),
        fmt::arg("less", total * 3 / 4), fmt::arg("more", total + 1 + noise() % 9),
        fmt::arg("plus", total + 2), fmt::arg("side", grid.rows()),
        fmt::arg("noise", noise() % 300), fmt::arg("states", total * grid.rows() + noise() % 7),
        fmt::arg("map", to_text(grid)), fmt::arg("trace", trace),
        fmt::arg("dearer", right_second.value_or(0) + 5));
    Outcome outcome{last_words.empty() ? Ending::kFinished : Ending::kCrashed};
    (is_on_errors ? outcome.errors : outcome.output) = all;
    if (!last_words.empty()) outcome.errors += "  File \"day17.py\", line 60\n" + last_words;
    return outcome;
  }

  /// Whether what is read on new grids is the solver's own answer. With no `part`, `parts` says how
  /// many must be found.
  Reading reading(std::optional<Part> part, std::size_t parts = 1) const try {
    const StressOptions options{.run = [&](const Grid& grid, Seconds) { return output_on(grid); },
                                .part = part,
                                .own_grid = plain_grid({21, 21}, 1)};
    Habits habits = learn_habits(options, output_on(example_grid()));
    Trials trials(habits, options);
    for (const AnswerReader& reader : habits.readers) {
      for (const int side : {5, 6, 9, 12}) {
        const Grid grid = plain_grid({side, side}, side);
        const Trial& trial = trials.on(grid, reader.part(), options.timeout);
        if (!trial.answer || *trial.answer != answer_on(grid, reader.part())) {
          UNSCOPED_INFO("part " << number(reader.part()) << " on a side of " << side);
          return Reading::kMisjudged;
        }
      }
    }
    return habits.readers.size() > parts   ? Reading::kMisjudged
           : habits.readers.size() < parts ? Reading::kRefused
                                           : Reading::kRead;
  } catch (const TwoAnswers&) {
    return Reading::kAsked;
  } catch (const NoAnswer&) {
    return Reading::kRefused;
  }
};

TEST_CASE("the answer is the number that follows a corridor, whatever its label says") {
  for (const char* pattern :
       {"Part 2: 71 so far\nAnswer: {b}", "Part 2: {less} so far\nAnswer: {b}",
        "part 1 / part 2\n{a} / {b}", "{b} (part 2)\n{a} (part 1)", "Part 2: None\nresult {b}",
        "day17.py {b}\n.  [100%]\n1 passed in 0.03s", "{b}\n{trace}", "{map}{a}\n{b}\n{map}",
        "Part 1: {a}\nPart 1: {b}", "Day 17 part 1: {a}.0 (94 ms) part 2: {b}n",
        "\x1b[1;32m{a}\x1b[0m \x1b[1m{b}", "Part 1\n-----\n{a}\nPart 2\n-----\n{b}\nNone"}) {
    for (const char* faults : {"", "counts-start-cell"}) {
      CAPTURE(pattern, faults);
      CHECK(Printer{pattern, faults}.reading(Part::kTwo) == Reading::kRead);
    }
  }
}

TEST_CASE("the answer of a solver with any known mistake is found") {
  for (const Fault& fault : kFaults) {
    for (const Part part : {Part::kOne, Part::kTwo}) {
      CAPTURE(fault.id, number(part));
      CHECK(Printer{"Part 1: {a}\nPart 2: {b}\n{noise}", fault.id}.reading(part) == Reading::kRead);
      CHECK(Printer{part == Part::kOne ? "{a}" : "{b}", fault.id}.reading(part) == Reading::kRead);
    }
  }
}

TEST_CASE("of several candidates, the right one is meant") {
  for (const char* pattern : {"{more}\n{b}", "[{b}, {plus}, {more}]", "found {b}\nfound {more}"}) {
    CAPTURE(pattern);
    CHECK(Printer{pattern}.reading(Part::kTwo) == Reading::kRead);
  }
}

TEST_CASE("a right number in the working does not excuse a wrong answer") {
  CHECK(Printer{"table: 3 {B} 7\npart 2: {b}", "plus-one"}.reading(Part::kTwo) == Reading::kRead);
  for (const char* pattern :
       {"part 2: {b}\ntable: 3 {B} 7", "(4, 4) {B}\n{b}", "x {b}\ny {plus}"}) {
    CAPTURE(pattern);
    CHECK(Printer{pattern, "plus-one"}.reading(Part::kTwo) == Reading::kAsked);
  }
}

TEST_CASE("working that follows the corridor better is not taken for the result") {
  CHECK(Printer{"(4, 4) {B}\nPart 2: {b}", "skipped-cells-free"}.reading(Part::kTwo) ==
        Reading::kRead);
  CHECK(Printer{"(4, 4) {dearer}\n{b}", "skipped-cells-free"}.reading(Part::kTwo) ==
        Reading::kAsked);
}

TEST_CASE("a solver that prints no answer is not judged") {
  for (const char* pattern : {"done", "{map}", "Part 1: {a}", "94", "None", "{side} {noise}"}) {
    CAPTURE(pattern);
    CHECK(Printer{pattern}.reading(Part::kTwo) == Reading::kRefused);
  }
}

TEST_CASE("random solvers are never misjudged, and nearly all are read") {
  constexpr int kSolvers = 400;
  std::mt19937 random(17);
  const auto any = [&](std::initializer_list<const char*> choices) -> std::string {
    return std::data(choices)[random() % choices.size()];
  };
  const auto clutter = [&] {
    return any({"", "", "{map}", "{trace}", "took {noise} ms\n", "--- Day 17 ---\n", "{noise}\n",
                "grid is {side}x{side}\n", "explored {states} states\n", "102\n94\n", "None\n",
                "Part 2: {less} so far\n", "Part 1: 102\nPart 2: 94\n", "[100%]\n", "(0, -1)\n",
                "queue {noise}, seen {states}\n", "Part 2: None\n"});
  };
  int read = 0;
  for (int solver = 0; solver < kSolvers; ++solver) {
    const bool has_both = random() % 2 == 0;
    Printer printer{clutter()};
    printer.pattern +=
        has_both ? any({"{a}\n{b}\n", "{b}\n{a}\n", "({a}, {b})\n", "Part 1: {a}\nPart 2: {b}\n",
                        "{a} part1\n{b} part2\n", "p1={a} p2={b}\n", "one | two\n{a} | {b}\n",
                        "Part one\n{a}\nPart two\n{b}\n", "Answer 1: {a}\nAnswer 2: {b}\n"})
                 : any({"{b}\n", "Part 2: {b}\n", ">>> {b} <<<\n", "The answer is {b}.\n",
                        "least heat loss {b} after {states} steps\n", "Some({b})\n",
                        "{{\"day\": 17, \"result\": {b}}}\n", "({b}, [(0, 0), ({side}, 1)])\n"});
    printer.pattern += clutter();
    if (random() % 2 == 0) {
      printer.faults =
          any({"starts-east-only", "starts-south-only", "counts-start-cell", "pays-for-cell-left",
               "character-codes", "pays-half", "plus-one", "visited-by-position",
               "skipped-cells-free", "last-run-ignores-min", "min-run-too-long"});
    }
    printer.is_on_errors = random() % 8 == 0;
    if (random() % 6 == 0) printer.last_words = any({"AssertionError: 1263", "EOFError: EOF"});
    const Part part = has_both && random() % 2 == 0 ? Part::kOne : Part::kTwo;
    const Reading reading =
        random() % 3 == 0 ? printer.reading(std::nullopt, has_both ? 2 : 1) : printer.reading(part);
    CAPTURE(solver, printer.pattern, printer.faults, printer.last_words, number(part));
    CHECK(reading != Reading::kMisjudged);
    read += reading == Reading::kRead ? 1 : 0;
  }
  CHECK(read >= kSolvers * 97 / 100);
}

}  // namespace
}  // namespace clumsy_crucible::test
