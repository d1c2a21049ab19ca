// Finding a solver's answer in all that it prints.

#include <fmt/format.h>

#include <random>

#include "debugger/diagnose/answer.hpp"
#include "debugger/stress/trial_log.hpp"
#include "solver/puzzle/generate.hpp"
#include "solver/puzzle/grid_text.hpp"
#include "solver/puzzle/make_grid.hpp"
#include "support/catch.hpp"
#include "support/faulty_solver.hpp"
#include "support/samples.hpp"

namespace clumsy_crucible::test {
namespace {

enum class Reading : std::uint8_t { kRead, kAsked, kMisjudged };

Grid plain_grid(int side) { return generate({side, side, Style::kUniform, 1}); }

/// A solver, as the fields that it prints. {a} and {b} are its answers to the two parts, {A} and
/// {B} are the right ones, and the others are in output_on().
struct Printer {
  std::string pattern;
  /// Those of solve_with_faults(), or "pays-half".
  std::string faults = {};
  bool is_on_errors = false;
  /// It fails with this message after it has printed.
  std::string last_words = {};
  /// It stands between the thousands of its answers.
  std::string separator = {};

  SolverAnswer answer_on(const Grid& grid, Part part) const {
    const SolverAnswer right = right_answer(grid, part);
    if (faults == "plus-one") return *right + 1;
    if (faults == "pays-half") return *right / 2;
    return faults.empty() ? right : solve_with_faults(to_text(grid), number(part), faults);
  }

  Outcome output_on(const Grid& grid) const {
    const auto text = [&](SolverAnswer answer) {
      std::string digits = answer ? std::to_string(*answer) : "None";
      return answer > 999 ? digits.insert(digits.size() - 3, separator) : digits;
    };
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
        fmt::arg("map", to_text(grid)), fmt::arg("trace", trace), fmt::arg("tens", total / 10),
        fmt::arg("ones", total % 10), fmt::arg("dearer", right_second.value_or(0) + 5));
    Outcome outcome{last_words.empty() ? Ending::kFinished : Ending::kCrashed};
    (is_on_errors ? outcome.errors : outcome.output) = all;
    if (!last_words.empty()) outcome.errors += "  File \"day17.py\", line 60\n" + last_words;
    return outcome;
  }

  /// Whether what is read on new grids is the solver's own answer. With no `part`, `parts` says how
  /// many there are. To find fewer counts as asking, since the report says which were tested.
  Reading reading(std::optional<Part> part, std::size_t parts = 1,
                  std::optional<int> pick = {}) const try {
    const RunSolver run = [&](const Grid& grid, Seconds) { return output_on(grid); };
    const StressOptions options{.part = part, .pick = pick, .own_grid = plain_grid(21)};
    const SolverProfile profile = learn_profile(run, options);
    const std::vector<AnswerReader>& readers = profile.format.readers;
    if (readers.empty()) return Reading::kAsked;
    TrialLog log(run, profile, options);
    std::vector<Grid> grids{plain_grid(5), plain_grid(6), plain_grid(9), plain_grid(12)};
    if (!separator.empty()) grids.push_back(make_grid(60, 60, [](Cell) { return 9; }));
    for (const AnswerReader& reader : readers) {
      for (const Grid& grid : grids) {
        const Trial& trial = log.on(grid, reader.part, kUsualTimeout);
        const SolverAnswer printed = answer_on(grid, reader.part);
        // "None" before a crash counts as a crash.
        if (trial.answer ? *trial.answer != printed : printed || last_words.empty()) {
          UNSCOPED_INFO("part " << number(reader.part) << " on a side of " << grid.rows()
                                << ", from " << reader.line << ":\n"
                                << trial.outcome.output << trial.answer.value_or(-2).value_or(-1));
          return Reading::kMisjudged;
        }
      }
    }
    return readers.size() > parts   ? Reading::kMisjudged
           : readers.size() < parts ? Reading::kAsked
                                    : Reading::kRead;
  } catch (const Refusal&) {
    return Reading::kAsked;
  }
};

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
}

TEST_CASE("the answer is the number that follows a corridor, whatever its label says") {
  for (const char* pattern :
       {"Part 2: 71 so far\nAnswer: {b}", "Part 2: {less} so far\nAnswer: {b}",
        "part 1 / part 2\n{a} / {b}", "{b} (part 2)\n{a} (part 1)", "Part 2: None\nresult {b}",
        "day17.py {b}\n.  [100%]\n1 passed in 0.03s", "{b}\n{trace}", "{map}{a}\n{b}\n{map}",
        "Day 17 part 1: {a}.0 (94 ms) part 2: {b}n", "\x1b[1;32m{a}\x1b[0m \x1b[1m{b}",
        "Part 1\n-----\n{a}\nPart 2\n-----\n{b}\nNone"}) {
    for (const char* faults : {"", "counts-start-cell"}) {
      CAPTURE(pattern, faults);
      CHECK(Printer{pattern, faults}.reading(Part::kTwo) == Reading::kRead);
    }
  }
  CHECK(Printer{"Part 1: {a}\nPart 1: {b}"}.reading(Part::kTwo) == Reading::kRead);
}

TEST_CASE("whatever digits stand in the answer's place are read") {
  for (const char* pattern :
       {"First part: {a}\nSecond part: {b}", "first {a} second {b}", "day,part,heat\n17,2,{b},100",
        "\x1b[31m{tens}\x1b[32m{ones}\x1b[0m", "{side}x{side}: {b}", "|{a:>6}|{b:>6}|", "{b:0>6}",
        "heat={b}.000 in 0.{noise}s", "Antwort Teil 2 \u2192 {b}\u00b0"}) {
    for (const char* faults : {"", "counts-start-cell"}) {
      CAPTURE(pattern, faults);
      CHECK(Printer{pattern, faults}.reading(Part::kTwo) == Reading::kRead);
    }
  }
}

TEST_CASE("a separator between thousands is part of the answer") {
  for (const char* separator : {",", ".", " ", "'", "_", "\u00a0", "\u202f"}) {
    for (const char* pattern : {"{a}\n{b}", "Part 1: {a}, part 2: {b} ({noise} ms)", "{a};{b}"}) {
      CAPTURE(separator, pattern);
      CHECK(Printer{pattern, "", false, "", separator}.reading(std::nullopt, 2) == Reading::kRead);
      CHECK(Printer{pattern, "plus-one", false, "", separator}.reading(Part::kTwo) ==
            Reading::kRead);
    }
  }
}

TEST_CASE("a pick counts neither times nor the numbers in names") {
  const Printer printer{"Day 17, part 2, 3 ms, 4 \u00b5s: {plus} or {b} in 5 s", "plus-one"};
  CHECK(printer.reading(Part::kTwo) == Reading::kAsked);
  CHECK(printer.reading(Part::kTwo, 1, 2) == Reading::kRead);
  CHECK(printer.reading(Part::kTwo, 1, -1) == Reading::kRead);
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
  for (const char* pattern : {"{more}\n{b}", "found {b}\nfound {more}"}) {
    CAPTURE(pattern);
    CHECK(Printer{pattern}.reading(Part::kTwo) == Reading::kRead);
  }
  CHECK(Printer{"[{b}, {plus}, {more}]"}.reading(Part::kTwo) != Reading::kMisjudged);
}

TEST_CASE("a count that happens to be the right answer is no evidence that the solver found it") {
  const Grid tricky = plain_grid(9);
  const RunSolver run = [&](const Grid& grid, Seconds) {
    const HeatLoss right = *right_answer(grid, Part::kOne);
    return Outcome{.output = grid == tricky ? fmt::format("5\n{}\n{}", right, right + 8)
                                            : fmt::format("1\n{}", right)};
  };
  const StressOptions options{.part = Part::kOne};
  const SolverProfile profile = learn_profile(run, options);
  TrialLog log(run, profile, options);
  CHECK(log.on(tricky, Part::kOne, kUsualTimeout).may_be_misread);
  CHECK(!log.on(plain_grid(6), Part::kOne, kUsualTimeout).may_be_misread);
}

TEST_CASE("a right number in the working does not excuse a wrong answer") {
  CHECK(Printer{"table: 3 {B} 7\npart 2: {b}", "plus-one"}.reading(Part::kTwo) == Reading::kRead);
  for (const char* pattern : {"{b}\ntable: 3 {B} 7", "(4, 4) {B}\n{b}", "x {b}\ny {plus}"}) {
    CAPTURE(pattern);
    CHECK(Printer{pattern, "plus-one"}.reading(Part::kTwo) == Reading::kAsked);
  }
}

TEST_CASE("working that follows the corridor better is not taken for the result") {
  CHECK(Printer{"(4, 4) {B}\nPart 2: {b}", "skipped-cells-free"}.reading(Part::kTwo) ==
        Reading::kAsked);
  CHECK(Printer{"(4, 4) {dearer}\n{b}", "skipped-cells-free"}.reading(Part::kTwo) ==
        Reading::kAsked);
}

TEST_CASE("a solver that prints no answer is not judged") {
  for (const char* pattern : {"done", "{map}", "Part 1: {a}", "94", "None", "{side} {noise}"}) {
    CAPTURE(pattern);
    CHECK(Printer{pattern}.reading(Part::kTwo) == Reading::kAsked);
  }
}

TEST_CASE("random solvers are never misjudged, and most are read") {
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
  INFO(read << " were read");
  CHECK(read >= kSolvers * 3 / 4);
}

}  // namespace
}  // namespace clumsy_crucible::test
