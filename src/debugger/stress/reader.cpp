#include "debugger/stress/reader.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <functional>

#include "solver/parse/text.hpp"

namespace clumsy_crucible {
namespace {

using Fit = Follower::Fit;
using Followers = std::vector<Follower>;

/// Keeps those that pass the test, unless none does.
void prefer(Followers& followers, const auto& test) {
  if (std::ranges::any_of(followers, test)) std::erase_if(followers, std::not_fn(test));
}

bool is_exact(const Follower& follower) { return follower.fit == Fit::kExact; }

std::ptrdiff_t count_no_routes(const Printed& printed) {
  return std::ranges::count_if(printed.numbers(),
                               [](const Number& one) { return one.value && !*one.value; });
}

Refusal two_numbers(const Printed& printed, const Number& one, const Number& another) {
  Refusal refusal{Refusal::Reason::kTwoNumbers};
  for (const Number* number : {std::min(&one, &another), std::max(&one, &another)}) {
    const std::optional<int> pick = printed.position_for_user(*number);
    refusal.details.push_back(fmt::format(
        "{:<12}{}", pick ? fmt::format("--pick {}", *pick) : "(no --pick)", number->quoted()));
  }
  return refusal;
}

/// Whatever stood between an answer and another number is not inside the answer, as in a CSV row.
std::vector<std::string_view> separators_beside(const Followers& followers) {
  std::vector<std::string_view> separators{",", ".", " ", "'", "_", "\u00a0", "\u202f", "\u2019"};
  std::erase_if(separators, [&](std::string_view separator) {
    const std::size_t size = separator.size();
    return std::ranges::any_of(followers, [&](const Follower& one) {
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
    followers_ = followers_in(runs_, size_of(samples.front().grid));
  }

  const Followers& followers() const { return followers_; }

  std::vector<AnswerReader> readers(std::optional<Part> part, std::optional<int> pick) const {
    Followers all = followers_;
    // A count of states may follow roughly too.
    std::erase_if(all, [&](const Follower& one) {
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
  const Printed& first() const { return runs_.front(); }

  bool is_last(const Follower& one) const { return one.number == first().find(Pick::by_user(-1)); }
  bool is_alone(const Follower& one) const {
    return is_last(one) && !first().find(Pick::by_user(2));
  }

  /// A part counts only if a number behaves as its answer, or has its name, and not the other's.
  std::vector<Part> parts_among(Followers all) const {
    prefer(all, [](const Follower& one) { return is_exact(one) || one.number->part_named(); });
    prefer(all, [](const Follower& one) { return one.fit != Fit::kRough; });
    std::vector<Part> parts;
    for (const Follower& one : all) {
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

  Followers candidates_for(Part part, Followers all) const {
    const Outcome& outcome = samples_.front().outcome;
    const bool has_finished = outcome.ending == Ending::kFinished;
    std::erase_if(all, [&](const Follower& one) {
      const std::optional<Part> named = one.number->part_named();
      if (named) return named != part && !(one.part == part && is_right(one, part));
      // A solver's only number is its answer, even if it keeps to the other part's rules.
      return one.part == other(part) && !(is_alone(one) && has_finished);
    });
    if (!all.empty()) return all;
    throw Refusal{
        has_finished ? Refusal::Reason::kNoAnswer : Refusal::Reason::kPartHidden, {}, outcome};
  }

  bool is_right(const Follower& one, Part part) const {
    return is_exact(one) && one.values[kHeat1] == right_answer(samples_[kHeat1].grid, part);
  }

  /// Whether another number with other values has as good a claim to be the result.
  bool competes(const Follower& one, const Follower& answer, Part part) const {
    if (one.values == answer.values || (one.part != answer.part && one.part == other(part)))
      return false;
    if (answer.fit == Fit::kRough) return true;
    // A faulty sum follows less well than the search's own costs, which may be printed before it.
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

  /// A result comes after its working, so the answer is the last of those that fit best.
  AnswerReader reader_of(Part part, Followers best, bool is_picked) const {
    prefer(best, is_exact);
    prefer(best, [](const Follower& one) { return one.fit != Fit::kRough; });
    prefer(best, [&](const Follower& one) { return one.number->part_named() == part; });
    prefer(best, [&](const Follower& one) { return one.part == part; });
    const Follower& answer = best.back();
    AnswerReader reader{part, answer.picks, answer.number->quoted(), is_exact(answer)};
    reader.usual_no_routes = count_no_routes(first());
    for (const Follower& one : followers_) {
      if (is_picked || one.number == answer.number || one.number->part_named() == other(part))
        continue;
      if (competes(one, answer, part)) throw two_numbers(first(), *one.number, *answer.number);
      if (one.values == answer.values && one.part == answer.part)
        reader.rivals.push_back(one.picks.front());
    }
    return reader;
  }

  std::span<const Sample> samples_;
  std::deque<Printed> runs_;
  Followers followers_;
};

}  // namespace

const Number* AnswerReader::find(const Printed& printed) const {
  const Pick best = picks.front();
  // If it is the second of two and one is missing, the first must not stand in for it.
  const auto lacks_second = [&](Pick pick) {
    return pick.context == best.context && pick.position == 2 && !printed.find(pick);
  };
  if (std::ranges::any_of(picks, lacks_second)) return nullptr;
  // Some of the text round it may change, but to count from elsewhere could find any number.
  const Number* number = printed.find(best);
  for (const Pick pick : picks) {
    if (!number && pick.has_label && pick.position == best.position) number = printed.find(pick);
  }
  return number;
}

std::optional<SolverAnswer> AnswerReader::read(const Printed& printed, SolverAnswer right) const {
  const auto is_right = [&](Pick pick) {
    const Number* const number = printed.find(pick);
    return number && *number->value == right;
  };
  if (std::ranges::any_of(picks, is_right)) return {right};
  const Number* const number = find(printed);
  if (const auto rival = std::ranges::find_if(rivals, is_right); rival != rivals.end()) {
    if (number) throw two_numbers(printed, *number, *printed.find(*rival));
    return {right};
  }
  // Many solvers return 0 from a search that never reaches the goal.
  if (number) return {*number->value == 0 ? SolverAnswer() : *number->value};
  if (count_no_routes(printed) > usual_no_routes) return {SolverAnswer()};
  return std::nullopt;
}

OutputFormat learn_format(std::span<const Sample> runs, std::optional<Part> part,
                          std::optional<int> pick) {
  const std::vector separators = separators_beside(FormatLearner(runs, {}).followers());
  return {FormatLearner(runs, separators).readers(part, pick), separators};
}

}  // namespace clumsy_crucible
