#include "diagnose/explain.hpp"

#include <algorithm>

#include "clumsy_crucible/solve.hpp"
#include "diagnose/model.hpp"

namespace clumsy_crucible {
namespace {

std::vector<Diagnosis> singles_of(Part part) {
  std::vector<Diagnosis> singles;
  for (const Mistake* mistake : mistakes_of(part)) singles.push_back({mistake});
  return singles;
}

/// A coarse visited set has many answers already, and in pairs it would fit any number by chance.
std::vector<Diagnosis> pairs_of(Part part) {
  std::vector<const Mistake*> mistakes = mistakes_of(part);
  std::erase_if(mistakes, [](const Mistake* mistake) {
    return mistake->topic == Topic::kVisitedSet || mistake->topic == Topic::kPart;
  });
  std::vector<Diagnosis> pairs;
  for (auto first = mistakes.begin(); first != mistakes.end(); ++first) {
    for (auto second = first + 1; second != mistakes.end(); ++second) {
      if ((*first)->topic != (*second)->topic) pairs.push_back({*first, *second});
    }
  }
  return pairs;
}

/// A coarse visited set only loses routes, and loses about as much whatever the order of ties. So
/// suspect one when the claim is too high by at least half of what some order gives.
bool is_suspect(const Mistake* mistake, const Grid& grid, Part part, Claim claim, HeatLoss right) {
  if (mistake->topic != Topic::kVisitedSet) return false;
  return std::ranges::any_of(rules_with({mistake}, part), [&](const Rules& rules) {
    const Claim modelled = model_answer(grid, rules);
    return !claim || (modelled && *claim - right >= (*modelled - right) / 2);
  });
}

}  // namespace

Claim right_answer(const Grid& grid, Part part) {
  return least_heat_loss(grid, crucible_of(part), corner_to_corner(grid));
}

Demonstration demonstrate(const Mistake* mistake, Part part) {
  const Grid grid = to_grid(mistake->specimen(part));
  return {grid, right_answer(grid, part), model_answer(grid, rules_with({mistake}, part).front())};
}

std::vector<Claim> mistaken_answers(const Grid& grid, Part part) {
  std::vector<Claim> answers;
  for (const Mistake* mistake : mistakes_of(part)) {
    if (mistake->topic == Topic::kPart) continue;
    for (const Rules& rules : rules_with({mistake}, part))
      answers.push_back(model_answer(grid, rules));
  }
  return answers;
}

bool fits(const Diagnosis& diagnosis, const Grid& grid, Part part, Claim claim) {
  return std::ranges::any_of(rules_with(diagnosis, part),
                             [&](const Rules& rules) { return model_gives(grid, rules, claim); });
}

Explanation explain(const Grid& grid, Part part, Claim claim, const OnProgress& on_progress) {
  const Claim right = right_answer(grid, part);
  if (claim == right) return {part, claim, Verdict::kRight};
  const bool is_too_high = right && (!claim || *claim > *right);
  Explanation explanation{part, claim, is_too_high ? Verdict::kTooHigh : Verdict::kTooLow};

  const auto try_each = [&](std::string_view phase, const std::vector<Diagnosis>& candidates) {
    for (std::size_t i = 0; i < candidates.size(); ++i) {
      on_progress(phase, static_cast<double>(i) / static_cast<double>(candidates.size()));
      if (fits(candidates[i], grid, part, claim)) explanation.matches.push_back(candidates[i]);
    }
  };
  try_each("trying mistakes", singles_of(part));
  if (!explanation.matches.empty()) return explanation;

  try_each("trying pairs of mistakes", pairs_of(part));
  for (const Mistake* mistake : mistakes_of(part)) {
    if (is_too_high && is_suspect(mistake, grid, part, claim, *right)) {
      explanation.suspects.push_back(mistake);
    }
  }
  return explanation;
}

}  // namespace clumsy_crucible
