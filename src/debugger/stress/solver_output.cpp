#include "debugger/stress/solver_output.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>
#include <tuple>
#include <utility>

#include "debugger/check/numbers.hpp"
#include "solver/parse/text.hpp"
#include "solver/puzzle/grid_text.hpp"
#include "solver/puzzle/make_grid.hpp"

namespace clumsy_crucible {
namespace {

std::size_t count_while(auto begin, auto end, bool (*test)(char)) {
  return std::find_if_not(begin, end, test) - begin;
}

bool is_mark(char c) { return !is_letter(c) && !is_digit(c); }

std::string_view first_word_of(std::string_view text) {
  return text.substr(0, count_while(text.begin(), text.end(), is_letter));
}

/// The marks at the end of `text`, with the word before them if there is one.
std::string_view label_in(std::string_view text) {
  const std::size_t marks = count_while(text.rbegin(), text.rend(), is_mark);
  return text.substr(text.size() - marks -
                     count_while(text.rbegin() + marks, text.rend(), is_letter));
}

/// Without colour codes, runs of spaces, or separators between thousands.
std::string plain(std::string_view text, std::span<const std::string_view> separators) {
  std::string visible;
  while (!text.empty()) {
    const std::size_t escape = leading_escape(text);
    if (escape == 0 && !(text.front() == ' ' && visible.ends_with(' '))) visible += text.front();
    text.remove_prefix(std::max<std::size_t>(escape, 1));
  }
  std::string joined;
  std::size_t digits = 0;
  for (std::string_view rest = visible; !rest.empty(); rest.remove_prefix(1)) {
    for (const std::string_view separator :
         digits >= 1 && digits <= 3 ? separators : separators.first(0)) {
      if (rest.starts_with(separator) &&
          count_while(rest.begin() + separator.size(), rest.end(), is_digit) == 3) {
        rest.remove_prefix(separator.size());
        digits = 0;
      }
    }
    digits = is_digit(rest.front()) ? digits + 1 : 0;
    joined += rest.front();
  }
  return joined;
}

/// From the narrowest to the widest. The first four have text from before the number.
std::array<Context, 6> contexts_of(const Number& number) {
  constexpr std::size_t kLongestLabel = 60;
  constexpr std::string_view kAnything = "\n";
  const std::string_view line_so_far =
      number.before.substr(number.before.size() - std::min(number.before.size(), kLongestLabel));
  const std::size_t marks = count_while(number.after.begin(), number.after.end(), is_mark);
  const std::string_view next_word =
      number.after.substr(0, marks + first_word_of(number.after.substr(marks)).size());
  std::array<Context, 6> contexts{};
  std::size_t kind = 0;
  for (const std::string_view before : {line_so_far, label_in(number.before), kAnything}) {
    for (const std::string_view after : {next_word, kAnything}) {
      const std::hash<std::string_view> hash;
      contexts[kind] = (hash(trimmed(before)) * 31 + hash(trimmed(after))) * 31 + 2 * kind +
                       (number.is_on_errors ? 1 : 2);
      ++kind;
    }
  }
  return contexts;
}

/// --pick counts neither times, such as "3 ms", nor the numbers in "Part 1", "Day 17" and "p1".
bool is_result(const Number& number) {
  const std::string_view unit = trimmed(number.after);
  const bool is_time = unit.starts_with("\u00b5s") || unit.starts_with("\u03bcs") ||
                       is_one_of(first_word_of(unit),
                                 "s sec secs second seconds ms us ns "
                                 "milliseconds microseconds nanoseconds");
  const bool is_in_name = (!number.before.empty() && is_letter(number.before.back())) ||
                          (is_one_of(number.text, "1 2 17") &&
                           is_one_of(trimmed(label_in(number.before)), "part day star task"));
  return number.value && !is_time && !is_in_name;
}

/// Python prints the message last. Node.js, Java and Rust follow it with a long stack trace.
bool is_error_message(std::string_view line) {
  constexpr std::array kWords{"Error", "error:", "Exception", "panic"};
  return !trimmed(line).starts_with("at ") && std::ranges::any_of(kWords, [&](const char* word) {
    return line.find(word) != std::string_view::npos;
  });
}

std::string lines_worth_showing(std::string_view output) {
  constexpr std::ptrdiff_t kLines = 8;
  constexpr std::ptrdiff_t kLinesAfterMessage = 2;
  constexpr std::size_t kMostBytesKept = 1000;
  std::vector<std::string_view> lines;
  while (!output.empty()) {
    if (const std::string_view line = take_line(output); !trimmed(line).empty()) {
      lines.push_back(line);
    }
  }
  std::ptrdiff_t end = std::ssize(lines);
  const auto message = std::find_if(lines.rbegin(), lines.rend(), is_error_message);
  if (message != lines.rend()) {
    end = std::min(end, std::max(lines.rend() - message + kLinesAfterMessage, kLines));
  }
  std::string excerpt;
  for (std::ptrdiff_t i = std::max<std::ptrdiff_t>(end - kLines, 0); i < end; ++i) {
    excerpt.append(lines[i].substr(0, kMostBytesKept)).append("\n");
  }
  return excerpt;
}

}  // namespace

std::optional<Part> Number::part_named() const {
  std::string words;
  for (const char c : before) {
    if (!is_mark(c)) words += c;
  }
  std::optional<Part> part;
  for (std::string_view rest = words; !rest.empty(); rest.remove_prefix(1)) {
    const auto is_next = [&](const char* name) { return starts_with_any_case(rest, name); };
    if (is_next("part1") || is_next("partone") || is_next("firstpart")) part = Part::kOne;
    if (is_next("part2") || is_next("parttwo") || is_next("secondpart")) part = Part::kTwo;
  }
  return part;
}

std::string Number::quoted() const {
  constexpr std::size_t kMostShown = 40;
  const bool is_cut = before.size() > kMostShown;
  return fmt::format("{}{}[{}]{}{}", is_cut ? "..." : "",
                     before.substr(is_cut ? before.size() - kMostShown : 0), text,
                     after.substr(0, kMostShown), after.size() > kMostShown ? "..." : "");
}

SolverOutput::SolverOutput(const Sample& sample, std::span<const std::string_view> separators)
    : streams_{plain(sample.outcome.errors, separators), plain(sample.outcome.output, separators)} {
  const std::string rows = to_text(sample.grid);
  for (const std::string& stream : streams_) {
    for (std::string_view rest = stream; !rest.empty();) {
      const std::string_view line = trimmed(take_line(rest));
      const bool is_row =
          std::cmp_equal(line.size(), sample.grid.cols()) && rows.find(line) != kNowhere;
      if (!is_row) add_line(line, &stream == streams_.data());
    }
  }
}

void SolverOutput::add_line(std::string_view line, bool is_on_errors) {
  const auto add = [&](std::size_t begin, std::size_t size) {
    const std::string_view text = line.substr(begin, size);
    const Number number{line.substr(0, begin), text, line.substr(begin + size), to_answer(text),
                        is_on_errors};
    for (const Context context : contexts_of(number))
      with_context_[context].push_back(numbers_.size());
    if (is_result(number) && !is_on_errors)
      with_context_[Pick::by_user(1).context].push_back(numbers_.size());
    numbers_.push_back(number);
  };
  for (std::size_t at = 0; at < line.size();) {
    const std::optional<PrintedNumber> next = next_number(line, at);
    for (const std::size_t end = next ? next->begin : line.size(); at < end; ++at) {
      std::size_t size = first_word_of(line.substr(at)).size();
      if (starts_with_any_case(line.substr(at), "no ")) {
        size = 3 + first_word_of(line.substr(at + 3)).size();
      }
      if (size > 0 && to_answer(line.substr(at, size))) add(at, size);
      at += std::max<std::size_t>(size, 1) - 1;
    }
    if (next) add(next->begin, next->text.size());
    at = next ? next->end() : line.size();
  }
}

const Number* SolverOutput::find(Pick pick) const {
  const auto found = with_context_.find(pick.context);
  if (found == with_context_.end()) return nullptr;
  const std::vector<std::size_t>& series = found->second;
  if (std::abs(std::int64_t{pick.position}) > std::ssize(series)) return nullptr;
  const Number& number = numbers_[series[pick.position + (pick.position > 0 ? -1 : series.size())]];
  return number.value ? &number : nullptr;
}

std::vector<Pick> SolverOutput::picks_of(const Number& number) const {
  // Debugging output grows with the grid, so we count only a little way from either end.
  constexpr std::ptrdiff_t kFarthest = 20;
  constexpr std::size_t kContextsWithLabel = 4;
  const std::size_t index = &number - numbers_.data();
  const std::array contexts = contexts_of(number);
  std::vector<Pick> picks;
  for (std::size_t kind = 0; kind < contexts.size(); ++kind) {
    const std::vector<std::size_t>& series = with_context_.at(contexts[kind]);
    const auto at = std::ranges::lower_bound(series, index);
    for (const std::ptrdiff_t position : {at - series.begin() + 1, at - series.end()}) {
      if (std::abs(position) > kFarthest) continue;
      picks.push_back({contexts[kind], static_cast<int>(position), kind < kContextsWithLabel});
    }
  }
  // Debugging output comes before the result, so counting from the end is the safer way.
  std::ranges::stable_sort(picks, {}, [](Pick pick) {
    return std::tuple(!pick.has_label, std::abs(pick.position), pick.position > 0);
  });
  return picks;
}

std::optional<int> SolverOutput::position_for_user(const Number& number) const {
  if (!is_result(number) || number.is_on_errors) return std::nullopt;
  const std::vector<std::size_t>& series = with_context_.at(Pick::by_user(1).context);
  const auto at =
      std::ranges::lower_bound(series, static_cast<std::size_t>(&number - numbers_.data()));
  return static_cast<int>(at - series.begin() < series.end() - at ? at - series.begin() + 1
                                                                  : at - series.end());
}

std::vector<SolverAnswer> whole_numbers_in(const Outcome& outcome) {
  // No line matches this grid, so rows of the real grid that the solver prints count as numbers.
  const SolverOutput printed({make_grid(1, 1, [](Cell) { return 0; }), outcome}, {});
  std::vector<SolverAnswer> values;
  for (const Number& number : printed.numbers()) {
    if (is_result(number)) values.push_back(*number.value);
  }
  return values;
}

Outcome excerpt_of(Outcome outcome) {
  outcome.output = lines_worth_showing(outcome.output);
  outcome.errors = lines_worth_showing(outcome.errors);
  return outcome;
}

}  // namespace clumsy_crucible
