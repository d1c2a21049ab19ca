#include "stress/numbers.hpp"

#include <algorithm>
#include <initializer_list>
#include <span>
#include <utility>

#include "diagnose/answer.hpp"
#include "parse/text.hpp"

namespace clumsy_crucible {
namespace {

using Words = std::initializer_list<std::string_view>;

bool is_among(std::string_view word, Words words) { return std::ranges::count(words, word) > 0; }

/// A word or a number in lower case, and the punctuation before it.
struct Token {
  std::string before;
  std::string word = {};
};

/// Whether the first character of `rest` belongs to `word`. A sign or a point does, inside a
/// number. So does the comma in "1,263", but with more digits before it, it may separate two
/// answers.
bool continues_word(std::string_view word, std::string_view rest) {
  const char c = rest.front();
  if (is_digit(c) || is_letter(c) || c == '_') return true;
  if (rest.size() < 2 || !is_digit(rest[1])) return false;
  if (word.empty()) return c == '-';
  if (c == ',') {
    return word.size() == 1 && word > "0" && word <= "9" &&
           std::min(rest.find_first_not_of("0123456789", 1), rest.size()) == 4;
  }
  return (c == '+' && word.back() == 'e') || (c == '.' && is_digit(word.back()));
}

/// The last one has no word.
std::vector<Token> tokens_of(std::string_view line) {
  std::vector<Token> tokens{{"^"}};
  while (!line.empty()) {
    const char c = line.front();
    std::size_t length = 1;
    if (continues_word(tokens.back().word, line)) {
      tokens.back().word += is_letter(c) ? static_cast<char>(c | ' ') : c;
    } else if (line.starts_with("\u00b5") || line.starts_with("\u03bc")) {  // Micro.
      tokens.back().word += 'u';
      length = 2;
    } else {
      if (!tokens.back().word.empty()) tokens.emplace_back();
      length = std::max(leading_escape(line), length);
      if (static_cast<unsigned char>(c) > ' ') tokens.back().before += c;
    }
    line.remove_prefix(length);
  }
  if (!tokens.back().word.empty()) tokens.emplace_back();
  return tokens;
}

/// Without spaces, and without the words that only say that a result comes next.
std::string gist_of(std::string label) {
  std::erase_if(label, [](char c) { return c == ' ' || c == '_'; });
  for (const std::string_view filler : {"is", "answer", "solution", "result", "final", "the"}) {
    if (label.ends_with(filler)) label.resize(label.size() - filler.size());
  }
  return label;
}

/// The part whose name ends the label. A heading with both names is about neither.
std::optional<Part> part_named_by(const std::string& label) {
  const std::string gist = gist_of(label);
  const auto ends_in = [&](Words names) {
    return std::ranges::any_of(names, [&](auto name) { return gist.ends_with(name); });
  };
  if (gist.find("part1") != kNowhere && gist.find("part2") != kNowhere) return std::nullopt;
  if (ends_in({"part1", "partone", "parta", "p1"})) return Part::kOne;
  if (ends_in({"part2", "parttwo", "partb", "p2"})) return Part::kTwo;
  return std::nullopt;
}

/// A short run of nines is more likely to stand for infinity.
bool is_piece_of(std::string_view grid, std::string_view word) {
  return word.size() >= 5 && grid.find(word) != kNowhere &&
         (word.size() == grid.find('\n') || word.find_first_not_of('9') != kNowhere);
}

Number number_at(const Token& token, const Token& next, SolverAnswer value, std::string label) {
  const bool ends_line = next.word.empty() && next.before.empty();
  Number number{value, std::move(label), token.before + (ends_line ? "$" : "")};
  number.part = part_named_by(number.label);
  const bool is_named = number.part || (!number.label.empty() && gist_of(number.label).empty());
  // Words that go on from a number, as in "71 so far", say what else it is. "part 2" does not.
  const bool goes_on = value && next.before.empty() && !ends_line && !next.word.starts_with('p');
  if (number.setting == "^$") number.prominence = Prominence::kBare;
  if (is_named && !goes_on) number.prominence = Prominence::kNamed;
  return number;
}

/// Returns the words after the line's last number.
std::string add_numbers(std::string_view line, std::string_view grid, std::string label,
                        std::vector<Number>& numbers) {
  const std::vector<Token> tokens = tokens_of(line);
  for (std::size_t i = 0; i + 1 < tokens.size(); ++i) {
    const std::string& word = tokens[i].word;
    const Token& next = tokens[i + 1];
    const bool is_numeric = is_digit(word.front()) || word.front() == '-';
    const bool is_ordinal = i > 0 && is_among(word, {"1", "2", "17"}) &&
                            is_among(tokens[i - 1].word, {"part", "day", "star", "task"});
    const std::optional<SolverAnswer> answer = to_answer(word == "no" ? "no " + next.word : word);
    if (is_numeric && is_among(next.word, {"s", "sec", "secs", "second", "seconds", "ms", "us",
                                           "ns", "milliseconds", "microseconds", "nanoseconds"})) {
      ++i;
    } else if (answer && !is_ordinal) {
      numbers.push_back(number_at(tokens[i], next, *answer, std::exchange(label, "")));
      numbers.back().place = static_cast<int>(numbers.size());
      numbers.back().is_from_map = is_piece_of(grid, word);
    } else if (!is_numeric || is_ordinal) {
      label.append(label.empty() ? "" : " ").append(word);
    }
  }
  return label;
}

std::vector<Number> numbers_in(std::string_view output, std::string_view grid) {
  std::vector<Number> numbers;
  const auto set_apart = [](Number& number) {
    number.prominence = std::max(number.prominence, Prominence::kApart);
  };
  std::size_t last_line = 0;  // Where the numbers of the last line that has any begin.
  for (std::string heading; !output.empty();) {
    const std::size_t first = numbers.size();
    heading = add_numbers(take_line(output), grid, heading, numbers);
    if (numbers.size() > first || !part_named_by(heading)) heading.clear();
    if (numbers.size() > first) last_line = first;
    if (numbers.size() == first + 1) set_apart(numbers.back());
  }
  std::ranges::for_each(std::span(numbers).subspan(last_line), set_apart);
  return numbers;
}

}  // namespace

Printed::Printed(std::string_view output, std::string_view errors, std::string_view grid)
    : output_(numbers_in(output, grid)), errors_(numbers_in(errors, grid)) {
  for (const OutputStream stream : {OutputStream::kOutput, OutputStream::kErrors}) {
    for (std::size_t i = 0; i < on(stream).size(); ++i) {
      const Number& number = on(stream)[i];
      series_[{stream}].push_back(i);
      if (number.is_from_map) continue;
      series_[{stream, number.label}].push_back(i);
      series_[{stream, number.label, number.setting}].push_back(i);
    }
  }
}

const Number* Printed::find(const Pick& pick) const {
  const auto found = series_.find(pick.series);
  if (found == series_.end()) return nullptr;
  const std::vector<std::size_t>& series = found->second;
  const std::vector<Number>& numbers = on(pick.series.stream);
  if (pick.position == Pick::kLeast) {
    return &numbers[std::ranges::min(series, [&](std::size_t a, std::size_t b) {
      return is_higher(numbers[b].value, numbers[a].value);
    })];
  }
  const std::ptrdiff_t index = pick.position + (pick.position > 0 ? -1 : std::ssize(series));
  return index >= 0 && index < std::ssize(series) ? &numbers[series[index]] : nullptr;
}

std::vector<Pick> Printed::picks() const {
  constexpr int kFarthest = 20;
  std::vector<Pick> picks;
  for (int position = 1; position <= kFarthest; ++position) {
    // Backwards, so that a narrow series, which other output cannot disturb, comes first.
    std::for_each(series_.rbegin(), series_.rend(), [&](const auto& entry) {
      if (position > std::ssize(entry.second)) return;
      picks.insert(picks.end(), {{-position, entry.first}, {position, entry.first}});
    });
  }
  for (const auto& [series, members] : series_) {
    if (series.label) picks.push_back({Pick::kLeast, series});
  }
  return picks;
}

}  // namespace clumsy_crucible
