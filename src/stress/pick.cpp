#include "stress/pick.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <set>
#include <tuple>

#include "diagnose/predictor.hpp"
#include "diagnose/theory.hpp"

namespace clumsy_crucible {
namespace {

constexpr double kScoreIfRight = 3;
constexpr double kScoreIfKnownMistake = 2;
constexpr double kScoreIfNoRoute = 0.05;

/// Says how much a number looks like some solver's answer to one part on one grid.
class Scorer {
 public:
  Scorer(const Grid& grid, Part part) {
    Predictor predictor(grid);
    right_ = predictor.least(Rules(part)).value_or(0);
    of_other_part_ = predictor.least(Rules(other(part)));
    for (const Theory& theory : theories_of(part, 1, Scope::kSingleRules)) {
      mistaken_.insert(predictor.least(theory.model.rules));
    }
  }

  double operator()(SolverAnswer value) const {
    if (!value) return kScoreIfNoRoute;
    if (value == right_) return kScoreIfRight;
    if (value == of_other_part_) return -1;
    if (mistaken_.contains(value)) return kScoreIfKnownMistake;
    // From 1 when it is next to the right answer, down to 0 at half or twice as much.
    const auto ratio = static_cast<double>(std::min(*value, right_)) /
                       static_cast<double>(std::max(*value, right_));
    return std::max(2 * ratio - 1, 0.0);
  }

 private:
  HeatLoss right_;
  SolverAnswer of_other_part_;
  std::set<SolverAnswer> mistaken_;
};

/// Debugging output grows with the grid, so the answer is near one end of the numbers with its
/// label.
void add_picks(const std::vector<Number>& numbers, OutputStream stream, std::set<Pick>& picks) {
  constexpr int kFarthest = 20;
  constexpr std::size_t kMostLabels = 100;
  std::map<std::optional<std::string>, int> counts{{std::nullopt, std::ssize(numbers)}};
  for (std::size_t i = 0; i < numbers.size(); ++i) {
    // Take labels from both ends first, in case there are thousands.
    const std::string& label = numbers[i % 2 == 0 ? i / 2 : numbers.size() - 1 - i / 2].label;
    if (counts.size() < kMostLabels || counts.contains(label)) ++counts[label];
  }
  for (const auto& [label, count] : counts) {
    for (int position = 1; position <= std::min(count, kFarthest); ++position) {
      picks.insert({position, label, stream});
      picks.insert({-position, label, stream});
    }
    if (count > 1 && label) picks.insert({Pick::kLeast, label, stream});
  }
}

/// From the weakest reason to take a number to the strongest.
enum class Standing : std::uint8_t {
  kNever,
  kOtherPart,
  kChanges,
  kPlausible,
  kAlwaysRight,
  kLabelled,
};

struct Rating {
  Standing standing;
  double score;
  Pick pick;

  /// Among equals, a simple rule is the most likely to hold on other grids.
  auto key() const {
    return std::tuple(standing, score, pick.stream == OutputStream::kOutput,
                      pick.position != Pick::kLeast, pick.label.has_value(),
                      -std::abs(pick.position), pick.position < 0);
  }
};

struct ScoredSample {
  const Printed& printed;
  Scorer this_part;
  Scorer other_part;
};

Rating rate(const Pick& pick, std::span<const ScoredSample> samples, Part part) {
  double score = 0;
  double other_score = 0;
  std::set<SolverAnswer> values;
  bool is_labelled = true;
  bool is_labelled_other = true;
  for (const ScoredSample& sample : samples) {
    const Number* const number = pick.among(sample.printed);
    if (number == nullptr) continue;
    values.insert(number->value);
    score += sample.this_part(number->value);
    other_score += sample.other_part(number->value);
    is_labelled &= names_part(number->label, part);
    is_labelled_other &= names_part(number->label, other(part));
  }
  score /= static_cast<double>(samples.size());
  other_score /= static_cast<double>(samples.size());

  const auto standing = [&] {
    const bool is_no_route = values.contains(std::nullopt);
    if (values.size() < std::min<std::size_t>(samples.size(), 2) && !is_no_route)
      return Standing::kNever;
    if (is_labelled && (is_no_route || std::max(score, other_score) > 0.5)) {
      return Standing::kLabelled;
    }
    if (score == kScoreIfRight) return Standing::kAlwaysRight;
    if (is_labelled_other && other_score >= score) return Standing::kNever;
    if (score > 0 && score >= other_score) return Standing::kPlausible;
    return other_score >= kScoreIfKnownMistake ? Standing::kOtherPart : Standing::kChanges;
  };
  return {standing(), score, pick};
}

}  // namespace

const Number* Pick::among(const Printed& printed) const {
  const std::vector<Number>& numbers = printed.on(stream);
  const Number* least = nullptr;
  int counted = 0;
  for (std::size_t i = 0; i < numbers.size(); ++i) {
    const Number& number = numbers[position < 0 ? numbers.size() - 1 - i : i];
    if (label && number.label != *label) continue;
    if (++counted == position || -counted == position) return &number;
    if (!least || is_higher(least->value, number.value)) least = &number;
  }
  return position == kLeast ? least : nullptr;
}

Likeness likeness_of(const Sample& sample, Part part) {
  const Scorer scorer(sample.grid, part);
  double best = 0;
  for (const OutputStream stream : {OutputStream::kOutput, OutputStream::kErrors}) {
    for (const Number& number : sample.printed.on(stream)) {
      // The other part's answer scores below 0, but it shows that the solver can read the grid.
      if (number.value) best = std::max(best, std::abs(scorer(number.value)));
    }
  }
  if (best == kScoreIfRight) return Likeness::kRight;
  if (best == kScoreIfKnownMistake) return Likeness::kKnownMistake;
  return best > 0 ? Likeness::kNear : Likeness::kNone;
}

std::vector<Pick> learn_picks(std::span<const Sample> samples, Part part) {
  std::set<Pick> picks;
  std::vector<ScoredSample> scored;
  for (const auto& [grid, printed] : samples) {
    scored.push_back({printed, Scorer(grid, part), Scorer(grid, other(part))});
    add_picks(printed.output, OutputStream::kOutput, picks);
    add_picks(printed.errors, OutputStream::kErrors, picks);
  }
  std::vector<Rating> ratings;
  ratings.reserve(picks.size());
  for (const Pick& pick : picks) ratings.push_back(rate(pick, scored, part));
  std::ranges::stable_sort(ratings, std::greater<>(), &Rating::key);

  constexpr std::size_t kMostKept = 16;
  std::vector<Pick> best;
  for (const Rating& rating : ratings) {
    const bool is_as_good =
        rating.standing == ratings.front().standing && rating.score == ratings.front().score;
    if (rating.standing == Standing::kNever || !is_as_good || best.size() == kMostKept) break;
    best.push_back(rating.pick);
  }
  return best;
}

}  // namespace clumsy_crucible
