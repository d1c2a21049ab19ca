// What a solver printed: its numbers, how to find one again by the text round it, and the lines
// that are worth showing.
#pragma once

#include <array>
#include <span>
#include <string_view>
#include <unordered_map>

#include "debugger/stress/result.hpp"

namespace clumsy_crucible {

/// A hash of some of the text round a number, such as "Part 2:" before it and the line's end after.
/// Each number has several, from its whole line down to no text at all.
using Context = std::size_t;

/// One way to find a number: as the first, second or last one that has a context.
struct Pick {
  Context context;
  /// From 1 for the first, or from -1 for the last.
  int position;
  /// Whether the context has any text from before the number.
  bool has_label = false;

  /// Where `--pick position` looks.
  static Pick by_user(int position) { return {0, position}; }
};

/// A number, or a word such as "None". The views are parts of its line.
struct Number {
  std::string_view before;
  std::string_view text;
  std::string_view after;
  /// Nothing if it cannot be an answer, as with 0.25.
  std::optional<SolverAnswer> value;
  bool is_on_errors = false;

  /// The part that the words before it speak of, as in "Part 2:".
  std::optional<Part> part_named() const;
  /// Its line, with [brackets] round it.
  std::string quoted() const;
};

/// One run, with all that it printed.
struct Sample {
  Grid grid;
  Outcome outcome;
};

/// The numbers in the output of one run.
class SolverOutput {
 public:
  /// Digits with one of `separators` between their thousands are one number. Rows of the grid,
  /// which the solver may print, are no numbers.
  SolverOutput(const Sample& sample, std::span<const std::string_view> separators);
  SolverOutput(const SolverOutput&) = delete;
  SolverOutput& operator=(const SolverOutput&) = delete;

  /// Null if there is none, or it cannot be an answer.
  const Number* find(Pick pick) const;

  /// Standard error comes first.
  const std::vector<Number>& numbers() const { return numbers_; }

  /// The ways to find one of those numbers. The least likely to be disturbed come first.
  std::vector<Pick> picks_of(const Number& number) const;

  /// The value for `--pick` that finds it, counted from the nearer end.
  std::optional<int> position_for_user(const Number& number) const;

 private:
  void add_line(std::string_view line, bool is_on_errors);

  std::array<std::string, 2> streams_;
  std::vector<Number> numbers_;
  /// Indexes into `numbers_`.
  std::unordered_map<Context, std::vector<std::size_t>> with_context_;
};

/// The numbers on both streams, without times. If they differ from grid to grid, the solver reads
/// our grids.
std::vector<SolverAnswer> whole_numbers_in(const Outcome& outcome);

/// Keeps only the few lines of each stream that are worth showing: those around its error message,
/// or else the last ones. Each ends in a newline, and a long one is cut.
Outcome excerpt_of(Outcome outcome);

}  // namespace clumsy_crucible
