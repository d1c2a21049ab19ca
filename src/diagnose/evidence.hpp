// Holds one theory against one answer of the solver's.
#pragma once

#include <cstdint>
#include <string>

#include "diagnose/predictor.hpp"
#include "diagnose/theory.hpp"

namespace clumsy_crucible {

/// Up to here, every theory can be tried with every tie order.
inline constexpr std::size_t kMostCellsForAll = 25 * 25;
/// Past here, a heat loss made of character codes might not fit an int.
inline constexpr std::size_t kMostModelledCells = 4'000'000;

/// From the worst to the best.
enum class Agreement : std::uint8_t {
  kContradicted,
  kUnknown,  ///< It was not tried, or a tie order that we did not try might give the answer.
  kInRange,  ///< Some tie orders give less than the answer, and some give more.
  kSomeTieOrders,
  kExact,  ///< It gives the answer, however ties are broken.
};

struct Assessment {
  Agreement agreement;
  /// The orders that were tried and give the answer, and those that were tried and do not.
  TieOrders giving = {};
  TieOrders ruled_out = {};
};

class Evidence {
 public:
  Evidence(Observation observation, Part part);

  const Grid& grid() const { return predictor_.grid(); }
  SolverAnswer answer() const { return answer_; }
  SolverAnswer right() const { return right_; }
  const std::string& favourite() const { return favourite_; }
  bool is_wrong() const { return answer_ != right_; }
  bool is_small() const { return grid().digits().size() <= kMostCellsForAll; }
  /// Only single mistakes in the rules are tried on a huge grid. A long side counts too, since some
  /// models take a time that grows with its square.
  bool is_huge() const {
    return grid().digits().size() > 100'000 || grid().rows() > 1000 || grid().cols() > 1000;
  }
  /// How much too high the answer is. Nothing for "no route".
  SolverAnswer error() const;

  Assessment compare(const Theory& theory);

  /// A much longer look for a tie order that gives the answer.
  bool some_shuffle_gives(const Model& model);

  SolverAnswer predicted_by(const Model& model) { return predictor_.answer(model, TieOrder{}); }

 private:
  bool is_far_from(SolverAnswer modelled, double tolerance) const;
  Assessment compare_tie_orders(const Model& model);

  Predictor predictor_;
  SolverAnswer answer_;
  SolverAnswer right_;
  std::string favourite_;
};

}  // namespace clumsy_crucible
