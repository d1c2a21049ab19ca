#include "diagnose/investigation.hpp"

#include <algorithm>
#include <numeric>
#include <stdexcept>
#include <tuple>
#include <utility>

#include "clumsy_crucible/solve.hpp"

namespace clumsy_crucible {
namespace {

/// With sides of 12 to 25, about half of the numbers from unknown bugs match a known mistake.
constexpr std::size_t kMostCellsForChance = 30 * 30;

/// Appends `fit` unless `fits` already has `most` that name the same mistakes.
void add_unless_repeated(std::vector<Fit>& fits, const Fit& fit, int most) {
  const auto same = [&](const Fit& other) { return other.theory->names_the_same(*fit.theory); };
  if (std::count_if(fits.begin(), fits.end(), same) < most) fits.push_back(fit);
}

/// The supported theories with the fewest mistakes. One that depends on ties may be so vague that
/// no answer refutes it, so it drops out when another gives clearly more of the answers.
std::vector<Fit> best_of(const std::vector<Fit>& fits) {
  std::size_t most_hits = 0;
  for (const Fit& fit : fits) {
    if (fit.is_supported()) most_hits = std::max(most_hits, fit.hits.size());
  }
  std::vector<Fit> best;
  for (const Fit& fit : fits) {
    if (!fit.is_supported() || fit.hits.size() + kErrorsForProof <= most_hits) continue;
    if (!best.empty() && fit.theory->mistakes.size() > best.front().theory->mistakes.size()) break;
    best.push_back(fit);
  }
  return best;
}

/// Wrong answers rule out the most theories, and small grids do it soonest.
std::vector<Evidence*> in_order_of_use(std::deque<Evidence>& evidence) {
  std::vector<Evidence*> sorted;
  sorted.reserve(evidence.size());
  for (Evidence& one : evidence) sorted.push_back(&one);
  const auto key = [](const Evidence* one) {
    return std::tuple(!one->is_small(), !one->is_wrong(), one->grid().digits().size());
  };
  std::stable_sort(sorted.begin(), sorted.end(),
                   [&](const Evidence* a, const Evidence* b) { return key(a) < key(b); });
  return sorted;
}

int count_wrong(const std::deque<Evidence>& evidence) {
  return static_cast<int>(std::count_if(evidence.begin(), evidence.end(),
                                        [](const Evidence& one) { return one.is_wrong(); }));
}

const Evidence* smallest_failure(const std::deque<Evidence>& evidence, std::size_t first) {
  const Evidence* smallest = nullptr;
  for (std::size_t i = first; i < evidence.size(); ++i) {
    const std::size_t cells = evidence[i].grid().digits().size();
    if (evidence[i].is_wrong() && (!smallest || cells < smallest->grid().digits().size())) {
      smallest = &evidence[i];
    }
  }
  return smallest;
}

}  // namespace

Investigation::Investigation(Part part, InvestigationOptions options)
    : part_(part), options_(std::move(options)) {}

void Investigation::add(Observation observation) {
  if (observation.grid.digits().size() > kMostModelledCells) {
    throw std::length_error("the grid is over the limit of 4 million cells for an explanation");
  }
  evidence_.emplace_back(std::move(observation), part_);
  is_surveyed_ = false;
}

void Investigation::skip(Grid grid) { skipped_.push_back(std::move(grid)); }

Scope Investigation::scope() const {
  const Evidence* const failure = smallest_failure(evidence_, 0);
  if (failure && failure->is_huge()) return Scope::kSingleRules;
  // Among all theories, some would give any one number.
  return failure && failure->is_small() && evidence_.size() > 1 ? Scope::kAll : Scope::kCommon;
}

void Investigation::survey() {
  if (std::exchange(is_surveyed_, true)) return;
  fits_.clear();
  matches_.clear();
  if (!smallest_failure(evidence_, 0)) return;
  const std::vector<Evidence*> evidence = in_order_of_use(evidence_);
  const int wrong_answers = count_wrong(evidence_);
  for (int count = 1; count <= kMostMistakes; ++count) {
    const auto& theories = theories_[count - 1] = theories_of(part_, count, scope());
    const bool has_match = !matches_.empty();
    for (std::size_t i = 0; i < theories.size(); ++i) {
      options_.on_progress(count == 1 ? "trying mistakes" : "trying mistakes together",
                           static_cast<double>(i) / static_cast<double>(theories.size()));
      if (has_match && theories[i].model.method.is_unsound()) continue;
      fits_.push_back(fit_of(theories[i], evidence));
    }
    matches_ = best_of(fits_);
    // Over all its tie orders an unsound method gives so many numbers that it may hide the truth.
    const auto is_strong = [&](const Fit& fit) {
      return !fit.theory->model.method.is_unsound() ||
             (wrong_answers > 1 && std::ssize(fit.hits) == wrong_answers);
    };
    if (std::any_of(matches_.begin(), matches_.end(), is_strong)) return;
  }
}

const Fit* Investigation::favourite() const {
  const Fit* best = nullptr;
  for (const Fit& match : matches_) {
    if (best && !match.theory->names_the_same(*best->theory)) return nullptr;
    if (!best || match.hits.size() > best->hits.size()) best = &match;
  }
  return best;
}

bool Investigation::is_confirmed() {
  survey();
  const Fit* const fit = favourite();
  if (!fit || fit->errors().size() < kErrorsForProof) return false;
  const std::string id = fit->theory->id();
  const auto was_predicted = [&](const Evidence* hit) { return hit->favourite() == id; };
  return std::count_if(fit->hits.begin(), fit->hits.end(), was_predicted) >= options_.confirmations;
}

/// The theories that are not matches, but that one or two answers cannot rule out.
std::vector<Fit> Investigation::near_misses() const {
  const auto is_sound = [](const Fit& fit) { return !fit.theory->model.method.is_unsound(); };
  std::vector<Fit> fits;
  for (const Fit& match : matches_) {
    if (is_sound(match) && match.theory->mistakes.size() == 1) return {};
    add_unless_repeated(fits, match, 1);
  }
  const auto matched = std::ssize(fits);
  for (const Fit& fit : fits_) {
    if (fit.is_supported() || (fit.is_possible() && fit.has_answer_in_range)) {
      add_unless_repeated(fits, fit, 1);
    }
  }
  return {fits.begin() + matched, fits.end()};
}

std::vector<Fit> Investigation::rivals() const {
  // The more there are, the fewer grids can be scored.
  constexpr std::size_t kMostRivals = 16;
  std::vector<Fit> rivals;
  for (const Fit& match : matches_) add_unless_repeated(rivals, match, 2);
  if (evidence_.size() == 1 || matches_.empty()) {
    for (const Fit& fit : near_misses()) rivals.push_back(fit);
  }
  if (rivals.size() > kMostRivals) rivals.resize(kMostRivals);
  return rivals;
}

/// When nothing fits, the solver may have a known mistake and an unknown one. A small grid can show
/// the known one, or else give the user a case to debug.
std::vector<Fit> Investigation::untried_mistakes() {
  std::vector<Evidence*> later;
  for (std::size_t i = 1; i < evidence_.size(); ++i) {
    if (!evidence_[i].is_wrong()) later.push_back(&evidence_[i]);
  }
  const bool is_too_high = is_higher(evidence_.front().answer(), evidence_.front().right());
  std::vector<Fit> untried;
  for (const Theory& theory : theories_.front()) {
    if (theory.model.method.is_unsound() && !is_too_high) continue;
    if (const Fit fit = fit_of(theory, later); fit.is_possible()) {
      add_unless_repeated(untried, fit, 1);
    }
  }
  return untried;
}

std::optional<Test> Investigation::next_test() {
  constexpr std::size_t kTestsWithNoMatch = 5;
  survey();
  if (fits_.empty() || is_confirmed()) return std::nullopt;
  if (matches_.empty() && evidence_.size() > kTestsWithNoMatch) return std::nullopt;
  std::vector<Fit> candidates = rivals();
  if (candidates.empty()) candidates = untried_mistakes();

  const Fit* const leader = favourite();
  const auto was_tried = [&](const Grid& grid) {
    return std::count(skipped_.begin(), skipped_.end(), grid) > 0 ||
           std::any_of(evidence_.begin(), evidence_.end(),
                       [&](const Evidence& one) { return one.grid() == grid; });
  };
  options_.on_progress("choosing a grid", -1);
  std::optional<Test> test =
      choose_test({.part = part_,
                   .sizes = options_.sizes,
                   .rivals = candidates,
                   .errors_seen = leader ? leader->errors() : std::set<SolverAnswer>{},
                   .was_tried = was_tried,
                   .round = static_cast<int>(evidence_.size() + skipped_.size())});
  if (test && leader) test->favourite = leader->theory->id();
  return test;
}

Diagnosis Investigation::diagnosis_of(const Theory& theory) const {
  Diagnosis diagnosis{theory.id(), {}};
  for (const MistakeForm made : theory.mistakes) {
    diagnosis.causes.push_back({made.mistake, demonstrate(made, theory.base, part_)});
  }
  return diagnosis;
}

std::optional<Diagnosis> Investigation::partial_diagnosis() const {
  const int wrong_answers = count_wrong(evidence_);
  // Each further mistake must earn its place.
  const auto merit = [&](const Fit& fit) {
    return std::ssize(fit.hits) - std::ssize(fit.misses) -
           std::ssize(fit.theory->mistakes) * (2 + wrong_answers / 4);
  };
  const Fit* best = nullptr;
  for (const Fit& fit : fits_) {
    const bool explains_most = 2 * std::ssize(fit.hits) > wrong_answers &&
                               fit.hits.size() > fit.misses.size() &&
                               fit.errors().size() >= kErrorsForProof;
    if (explains_most && !fit.is_possible() && (!best || merit(fit) > merit(*best))) best = &fit;
  }
  if (!best) return std::nullopt;
  const Evidence& miss = *best->misses.front();
  Diagnosis diagnosis = diagnosis_of(*best->theory);
  diagnosis.doubt = Doubt::kPartial;
  diagnosis.shortfall = {wrong_answers, static_cast<int>(best->hits.size()), size_of(miss.grid()),
                         miss.answer()};
  return diagnosis;
}

std::vector<Diagnosis> Investigation::suspects() const {
  if (evidence_.size() > 1) {
    const std::optional partial = matches_.empty() ? partial_diagnosis() : std::nullopt;
    return partial ? std::vector{*partial} : std::vector<Diagnosis>{};
  }
  std::vector<Diagnosis> suspects;
  for (const Fit& fit : near_misses()) {
    suspects.push_back(diagnosis_of(*fit.theory));
    suspects.back().doubt = fit.is_supported() ? Doubt::kOnlyAPair : Doubt::kDependsOnTies;
  }
  return suspects;
}

Explanation Investigation::explanation() {
  survey();
  const Evidence& first = evidence_.front();
  Explanation result{part_, first.answer(), verdict_on(first.answer(), first.right()),
                     static_cast<int>(evidence_.size())};
  if (fits_.empty()) return result;

  std::vector<Fit> distinct;
  if (const Fit* const leader = favourite()) distinct.push_back(*leader);
  for (const Fit& match : matches_) add_unless_repeated(distinct, match, 1);
  for (const Fit& match : distinct) result.matches.push_back(diagnosis_of(*match.theory));
  result.is_confirmed = is_confirmed();
  result.suspects = suspects();
  result.next_test = next_test();
  if (const Evidence* const failure = smallest_failure(evidence_, 1)) {
    const Grid& grid = failure->grid();
    if (const std::optional route = best_route(grid, crucible_of(part_), corner_to_corner(grid))) {
      result.counterexample = {grid, failure->answer(), *route};
    }
  }

  const std::span digits = first.grid().digits();
  result.may_be_chance = evidence_.size() == 1 && digits.size() <= kMostCellsForChance;
  result.tried_fewer = scope() == Scope::kSingleRules;
  // A route can enter a cell once along each axis.
  result.is_beyond_any_route =
      matches_.empty() &&
      first.answer() > 2 * std::accumulate(digits.begin(), digits.end(), HeatLoss{0});
  return result;
}

Explanation explain(Grid grid, Part part, SolverAnswer answer, const OnProgress& on_progress) {
  Investigation investigation(part, {.on_progress = on_progress});
  investigation.add({std::move(grid), answer});
  return investigation.explanation();
}

}  // namespace clumsy_crucible
