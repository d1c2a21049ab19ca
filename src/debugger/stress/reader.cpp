#include "debugger/stress/reader.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <functional>

#include "solver/parse/text.hpp"

namespace clumsy_crucible {
namespace {

using Fit = Candidate::Fit;
using Candidates = std::vector<Candidate>;

/// Keeps those that pass the test, unless none does.
void prefer(Candidates& candidates, const auto& test) {
  if (std::ranges::any_of(candidates, test)) std::erase_if(candidates, std::not_fn(test));
}

bool is_exact(const Candidate& candidate) { return candidate.fit == Fit::kExact; }

std::ptrdiff_t count_no_routes(const SolverOutput& printed) {
  return std::ranges::count_if(printed.numbers(),
                               [](const Number& one) { return one.value && !*one.value; });
}

Refusal two_numbers(const SolverOutput& printed, const Number& one, const Number& another) {
  Refusal refusal{Refusal::Reason::kTwoNumbers};
  for (const Number* number : {std::min(&one, &another), std::max(&one, &another)}) {
    const std::optional<int> pick = printed.position_for_user(*number);
    refusal.details.push_back(fmt::format(
        "{:<12}{}", pick ? fmt::format("--pick {}", *pick) : "(no --pick)", number->quoted()));
  }
  return refusal;
}

/// The marks that may separate thousands. One that stood between an answer and another number, as
/// the comma in a CSV row does, is ruled out.
std::vector<std::string_view> separators_beside(const Candidates& candidates) {
  std::vector<std::string_view> separators{",", ".", " ", "'", "_", "\u00a0", "\u202f", "\u2019"};
  std::erase_if(separators, [&](std::string_view separator) {
    const std::size_t size = separator.size();
    return std::ranges::any_of(candidates, [&](const Candidate& one) {
      const auto& [before, text, after, value, is_on_errors] = *one.number;
      return is_exact(one) &&
             (text.find(separator) != kNowhere ||
              (after.size() > size && after.starts_with(separator) && is_digit(after[size])) ||
              (before.size() > size && before.ends_with(separator) &&
               is_digit(before[before.size() - size - 1])));
    });
  });
  return separators;
}

class FormatLearner {
 public:
  FormatLearner(std::span<const Sample> samples, std::span<const std::string_view> separators)
      : samples_(samples) {
    for (const Sample& sample : samples) runs_.emplace_back(sample, separators);
    candidates_ = candidates_in(runs_, size_of(samples.front().grid));
  }

  const Candidates& candidates() const { return candidates_; }

  std::vector<AnswerReader> readers(std::optional<Part> part, std::optional<int> pick) const {
    Candidates all = candidates_;
    // A count of states also rises roughly, so a rough number must be the last or name its part.
    std::erase_if(all, [&](const Candidate& one) {
      if (pick) return one.number != first().find(Pick::by_user(*pick));
      return one.fit == Fit::kRough && !one.number->part_named() && !is_last(one);
    });
    if (all.empty()) return {};
    if (part) return {reader_of(*part, pick ? all : candidates_for(*part, all), pick.has_value())};
    std::vector<AnswerReader> readers;
    for (const Part one : parts_among(all))
      readers.push_back(reader_of(one, candidates_for(one, all), pick.has_value()));
    return readers;
  }

 private:
  const SolverOutput& first() const { return runs_.front(); }

  bool is_last(const Candidate& one) const { return one.number == first().find(Pick::by_user(-1)); }
  bool is_alone(const Candidate& one) const {
    return is_last(one) && !first().find(Pick::by_user(2));
  }

  /// A part counts only if a number behaves as its answer, or has its name, and not the other's.
  std::vector<Part> parts_among(Candidates all) const {
    prefer(all, [](const Candidate& one) { return is_exact(one) || one.number->part_named(); });
    prefer(all, [](const Candidate& one) { return one.fit != Fit::kRough; });
    std::vector<Part> parts;
    for (const Candidate& one : all) {
      const std::optional<Part> named = one.number->part_named();
      const std::optional<Part> part = named ? named : one.part;
      const bool is_plain = is_exact(one) || named || all.size() == 1;
      if (!part || !is_plain || one.part == other(*part)) {
        throw Refusal{Refusal::Reason::kUnclearPart, {one.number->quoted()}};
      }
      if (std::ranges::count(parts, *part) == 0) parts.push_back(*part);
    }
    std::ranges::sort(parts);
    return parts;
  }

  Candidates candidates_for(Part part, Candidates all) const {
    const Outcome& outcome = samples_.front().outcome;
    const bool has_finished = outcome.ending == Ending::kFinished;
    std::erase_if(all, [&](const Candidate& one) {
      const std::optional<Part> named = one.number->part_named();
      if (named) return named != part && !(one.part == part && is_right(one, part));
      // A solver's only number is its answer, even if it keeps to the other part's rules.
      return one.part == other(part) && !(is_alone(one) && has_finished);
    });
    if (!all.empty()) return all;
    throw Refusal{
        has_finished ? Refusal::Reason::kNoAnswer : Refusal::Reason::kPartHidden, {}, outcome};
  }

  bool is_right(const Candidate& one, Part part) const {
    return is_exact(one) && one.values[kHeat1] == right_answer(samples_[kHeat1].grid, part);
  }

  /// Whether `one` differs from `answer` and is as likely to be the result, so that we must ask.
  bool is_as_likely(const Candidate& one, const Candidate& answer, Part part) const {
    if (one.values == answer.values || (one.part != answer.part && one.part == other(part)))
      return false;
    if (answer.fit == Fit::kRough) return true;
    // A solver may print its search's exact costs, and then a wrong sum of them as its result.
    if (one.fit != answer.fit) {
      return one.fit == Fit::kInProportion && one.part == part && one.number > answer.number &&
             (is_last(one) || one.number->part_named());
    }
    if (one.part != answer.part || (answer.number->part_named() && !one.number->part_named()))
      return false;
    // On the way to a right answer, a search may print lower costs, or higher ones in the same way.
    return !is_right(answer, part) ||
           (one.values > answer.values && one.number->before != answer.number->before);
  }

  /// Debugging output comes before the result, so the answer is the last of those that fit best.
  AnswerReader reader_of(Part part, Candidates best, bool is_picked) const {
    prefer(best, is_exact);
    prefer(best, [](const Candidate& one) { return one.fit != Fit::kRough; });
    prefer(best, [&](const Candidate& one) { return one.number->part_named() == part; });
    prefer(best, [&](const Candidate& one) { return one.part == part; });
    const Candidate& answer = best.back();
    AnswerReader reader{part, answer.picks, answer.number->quoted(), is_exact(answer)};
    reader.usual_no_routes = count_no_routes(first());
    for (const Candidate& one : candidates_) {
      if (is_picked || one.number == answer.number || one.number->part_named() == other(part))
        continue;
      if (is_as_likely(one, answer, part)) throw two_numbers(first(), *one.number, *answer.number);
      if (one.values == answer.values && one.part == answer.part)
        reader.equal_numbers.push_back(one.picks.front());
    }
    return reader;
  }

  std::span<const Sample> samples_;
  std::deque<SolverOutput> runs_;
  Candidates candidates_;
};

}  // namespace

const Number* AnswerReader::find(const SolverOutput& printed) const {
  const Pick best = picks.front();
  // If it is the second of two and one is missing, the first must not stand in for it.
  const auto lacks_second = [&](Pick pick) {
    return pick.context == best.context && pick.position == 2 && !printed.find(pick);
  };
  if (std::ranges::any_of(picks, lacks_second)) return nullptr;
  // The text round it may change a little, so picks with a shorter label may stand in. One at
  // another position may not: it could find any number.
  const Number* number = printed.find(best);
  for (const Pick pick : picks) {
    if (!number && pick.has_label && pick.position == best.position) number = printed.find(pick);
  }
  return number;
}

std::optional<SolverAnswer> AnswerReader::read(const SolverOutput& printed,
                                               SolverAnswer right) const {
  const auto is_right = [&](Pick pick) {
    const Number* const number = printed.find(pick);
    return number && *number->value == right;
  };
  if (std::ranges::any_of(picks, is_right)) return {right};
  const Number* const number = find(printed);
  if (const auto equal = std::ranges::find_if(equal_numbers, is_right);
      equal != equal_numbers.end()) {
    if (number) throw two_numbers(printed, *number, *printed.find(*equal));
    return {right};
  }
  // Many solvers return 0 from a search that never reaches the goal.
  if (number) return {*number->value == 0 ? SolverAnswer() : *number->value};
  if (count_no_routes(printed) > usual_no_routes) return {SolverAnswer()};
  return std::nullopt;
}

OutputFormat learn_format(std::span<const Sample> runs, std::optional<Part> part,
                          std::optional<int> pick) {
  const std::vector separators = separators_beside(FormatLearner(runs, {}).candidates());
  return {FormatLearner(runs, separators).readers(part, pick), separators};
}

}  // namespace clumsy_crucible
