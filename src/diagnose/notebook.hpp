// What the experiments share: the solver's answers, and all that has been learnt from them.
#pragma once

#include <deque>
#include <functional>
#include <set>

#include "diagnose/behaviour.hpp"
#include "diagnose/conclusion.hpp"
#include "diagnose/shrink.hpp"

namespace clumsy_crucible {

/// Nothing if the solver crashed, hung or printed no answer.
using Reply = std::optional<SolverAnswer>;

/// Runs the solver. It is called once for a grid, and may throw NoMoreRuns.
using Ask = std::function<Reply(const Grid&)>;

/// kBrief is for a person who runs each grid by hand. It tests less, and stops at one finding.
enum class Pace : std::uint8_t { kThorough, kBrief };

/// How an answer compares with the one that was expected.
enum class Surprise : std::uint8_t { kNone, kHigher, kLower, kNoReply };

class Notebook {
 public:
  Notebook(Part of, SizeLimits limits, Ask ask, Pace at);

  Reply answer(const Grid& grid);
  Surprise compare(const Grid& grid, SolverAnswer expected);
  /// Compares the answer with the one that the findings so far would give.
  Surprise surprise(const Grid& grid) { return compare(grid, belief.answer_on(grid)); }
  bool gives(const Grid& grid, SolverAnswer expected) {
    return compare(grid, expected) == Surprise::kNone;
  }
  /// Whether the answer is the heat of this route.
  bool takes(const Runs& runs, const Grid& grid) { return gives(grid, belief.heat_of(grid, runs)); }

  /// Fills in the answers. A finding whose grid the solver gets right is dropped.
  bool report(Finding finding);
  void name(std::string_view mistake) { named.insert(mistake); }

  const std::deque<Observation>& observations() const { return observations_; }
  int runs() const { return static_cast<int>(observations_.size() + unanswered_.size()); }

  /// A size that the solver takes, as near to a square of `side` as can be.
  GridSize size_near(int side) const {
    return sizes.allow({side, side}) ? GridSize{side, side} : sizes.smallest;
  }

  const Part part;
  const SizeLimits sizes;
  const Pace pace;
  Behaviour belief;
  /// Whether it adds up a route as `belief` does.
  bool adds_up = false;
  bool took_a_plain_route = false;
  /// It may stop too soon or drop a cheaper way, so it can miss a corridor that makes a detour.
  bool misses_detours = false;
  /// It lost a route among all our decoys at once, so one of them alone is already a fresh grid.
  bool has_lost_a_route = false;
  bool is_shrinking = false;
  std::vector<Finding> findings;
  std::set<std::string_view> named;
  std::vector<std::string> gets_right;

 private:
  Ask ask_;
  std::deque<Observation> observations_;
  std::vector<Grid> unanswered_;
};

/// "right", "down", "left" or "up".
inline const char* name_of(Direction direction) {
  return std::array{"right", "down", "left", "up"}[ordinal(direction)];
}

/// The best route, for the caption that says so.
Picture right_route_on(const Grid& grid, Part part, std::string caption);

}  // namespace clumsy_crucible
