// Finds out which of a solver's numbers is its answer.
//
// Any solver, faulty or not, follows a cheap corridor through nines. So when we heat the corridor,
// the answer is the number that rises with it. The grid has one corridor for each part, and closing
// one of them shows which part a number belongs to.
#pragma once

#include <array>
#include <optional>
#include <span>
#include <vector>

#include "diagnose/test_grids.hpp"
#include "stress/numbers.hpp"

namespace clumsy_crucible {

/// The grids of the experiment, in the order that AnswerReader expects.
std::array<Grid, 5> corridor_grids(GridSize size);

struct Sample {
  Grid grid;
  Printed printed = {};

  /// A missing number counts as "no route".
  SolverAnswer value_of(const Pick& pick) const {
    const Number* const number = printed.find(pick);
    return number ? number->value : std::nullopt;
  }
};

/// Thrown when two numbers may be the answer, and only the user can say which.
struct TwoAnswers {
  Part part;
  struct Choice {
    OutputStream stream;
    Number number;
    /// How many numbers its stream has.
    int count;
  };
  std::array<Choice, 2> choices;
};

/// Reads the answer to one part. It keeps every pick that fits the runs so far, so that a
/// misreading is not blamed on the solver.
class AnswerReader {
 public:
  /// Nothing if no number follows the corridors as the answer to `part`. If the user has `chosen` a
  /// number, no other is looked at.
  static std::optional<AnswerReader> by_experiment(Part part, std::span<const Sample> corridors,
                                                   const std::optional<Pick>& chosen);

  /// For a solver that fails that experiment: a number that is named as the answer, "no route" on
  /// every grid, or the only number that there is.
  static std::optional<AnswerReader> by_label(Part part, std::span<const Sample> samples,
                                              const std::optional<Pick>& chosen);

  /// With no picks, it finds nothing.
  explicit AnswerReader(Part part, std::vector<Pick> picks = {})
      : part_(part), picks_(std::move(picks)) {}

  /// Drops the picks that miss the right answer, if one finds it. Throws TwoAnswers.
  void learn_from(const Sample& sample);

  /// Null if there is no answer.
  const Number* find(const Sample& sample) const;

  Part part() const { return part_; }
  /// The best comes first.
  const std::vector<Pick>& picks() const { return picks_; }

  /// Whether the answer rises by just as much as the corridor does.
  bool is_exact(std::span<const Sample> corridors) const;

  /// The reasons to think that the solver means to answer this part, the strongest first.
  struct Claim {
    bool is_clear;
    bool needs_its_corridor;
    Prominence prominence;

    // NOLINTNEXTLINE(modernize-use-nullptr)
    friend auto operator<=>(const Claim&, const Claim&) = default;
  };
  Claim claim(std::span<const Sample> corridors) const;

 private:
  Part part_;
  std::vector<Pick> picks_;
  /// The other part's answer, if it comes first. It must not stand in for one that is missing.
  std::optional<Pick> earlier_answer_;
  /// Once every pick has been wrong, being right is no evidence for one of them.
  bool is_settled_ = false;
};

}  // namespace clumsy_crucible
