// What the rest of the text says for a reading. Solvers print whole search states, and a total.
// Under a wrong reading those values are noise. Under the right one they describe the route.

#include <algorithm>
#include <array>
#include <map>

#include "check/reading.hpp"
#include "parse/text.hpp"

namespace clumsy_crucible {
namespace {

constexpr int kNoValue = std::numeric_limits<int>::min();

/// One value for each item of a list.
using Series = std::vector<int>;

/// What a solver might print beside each cell: two headings, what a running total grows by, and
/// other numbers.
using Facts = std::array<Series, 12>;

Facts facts_of(std::span<const Cell> cells, const Problem& problem) {
  Facts facts;
  facts.fill(Series(cells.size() + 1, kNoValue));
  Run run;
  for (std::size_t i = 0; i < cells.size(); ++i) {
    const auto [from, to] = Trip{i == 0 ? problem.trip.from : cells[i - 1], cells[i]};
    if (from == to || !is_straight({from, to})) continue;
    if (!problem.grid.contains(from) || !problem.grid.contains(to)) continue;
    const auto [way, length] = run_of({from, to});
    run = {way, length + (way == run.direction ? run.length : 0)};
    int heat = 0;
    for (int step = 1; step <= length; ++step) heat += problem.grid[moved(from, way, step)];
    const Cell unit = moved({}, way);
    std::size_t kind = 0;
    for (const int value : {ordinal(way), ordinal(opposite(way)), heat, length, problem.grid[to],
                            run.length, run.length - 1, static_cast<int>(i) + 1, unit.row, unit.col,
                            to.row - from.row, to.col - from.col}) {
      facts[kind++][i] = value;
    }
  }
  return facts;
}

/// How many of `values` one of the facts gives, for the way into each cell or for the way out.
/// A few can agree by chance, so they count only if most do.
std::size_t agreement(const Series& values, std::span<const Series> facts, std::size_t fewest) {
  std::size_t most = 0;
  for (const Series& fact : facts) {
    for (const int* expected : {fact.data(), fact.data() + 1}) {
      std::size_t count = 0;
      for (const int value : values) count += value == *expected++ && value != kNoValue ? 1 : 0;
      most = std::max(most, count);
    }
  }
  return most >= fewest && 2 * most >= values.size() ? most : 0;
}

Series changes_in(Series values) {
  for (int before = 0; int& value : values) {
    if (value != kNoValue) value = std::abs(value - std::exchange(before, value));
  }
  return values;
}

/// The first, second, third... value of one kind after each item (`way` is 1), or before it (-1).
std::vector<Series> fields_beside(Tokens tokens, Items items, int way, Token::Kind kind) {
  const std::size_t middle = items.size() / 2;
  const auto record = middle == 0 ? 0 : std::abs(items[middle].first - items[middle - 1].first);
  std::vector<Series> fields;
  for (std::size_t i = 0; i < items.size(); ++i) {
    const std::size_t next = i + (items.back().first < items.front().first ? -way : way);
    auto at = (way > 0 ? items[i].last : items[i].first) - tokens.data() + way;
    for (std::ptrdiff_t field = 0, seen = 0; at >= 0 && at < std::ssize(tokens); at += way) {
      const Token& token = tokens[at];
      const bool is_next =
          next < items.size() && (&token == items[next].first || &token == items[next].last);
      if (is_next || ++seen >= std::min(record, std::ptrdiff_t{32})) break;
      if (token.kind != kind) continue;
      if (field == std::ssize(fields)) fields.emplace_back(items.size(), kNoValue);
      fields[field++][i] = token.number;
    }
  }
  // A constant, such as the arrow in "a > b > c", says nothing.
  std::erase_if(fields, [](Series values) {
    std::erase(values, kNoValue);
    return std::count(values.begin(), values.end(), values[0]) == std::ssize(values);
  });
  return fields;
}

bool names_a_total(const Token& label) {
  if (label.is_part() || is_one_of(label.text, "heat loss heatloss cost answer")) return true;
  // In "queue total" the word before says what is counted.
  const bool is_qualified = !label.starts_line && (&label)[-1].kind == Token::Kind::kWord;
  return !is_qualified && is_one_of(label.text, "total sum result");
}

}  // namespace

std::size_t evidence_for(const Output& output, Items items, std::span<const Cell> cells) {
  // A long list is judged by its beginning.
  const Items sample = items.first(std::min<std::size_t>(items.size(), 300));
  const Facts all = facts_of(cells.first(sample.size()), output.problem);
  const std::span facts(all);
  // Every value lies after one item and before another, so only one side is counted.
  std::size_t headings = 0;
  std::size_t numbers = 0;
  for (const int way : {1, -1}) {
    for (const Series& field : fields_beside(output.tokens, sample, way, Token::Kind::kMoves)) {
      headings = std::max(headings, agreement(field, facts.first(2), 2));
    }
    std::size_t sum = 0;
    for (const Series& field : fields_beside(output.tokens, sample, way, Token::Kind::kNumber)) {
      sum += std::max(agreement(field, facts.subspan(2), 3),
                      agreement(changes_in(field), facts.subspan(2, 1), 3));
    }
    numbers = std::max(numbers, sum);
  }
  return (headings + numbers) * items.size() / sample.size();
}

std::vector<Total> totals_in(Tokens tokens) {
  std::vector<Total> totals;
  std::map<std::string_view, int> uses;
  int part = 0;
  for (std::size_t i = 0; i < tokens.size(); ++i) {
    const Token& token = tokens[i];
    if (token.starts_line) part = 0;
    if (token.is_part()) part = token.number;
    if (!token.is_number() || token.text.empty()) continue;
    const std::size_t next = i + (i + 1 < tokens.size() && tokens[i + 1].text.empty() ? 2 : 1);
    const bool ends_line = next == tokens.size() || tokens[next].starts_line;
    if (token.starts_line && ends_line && token.depth == 0) totals.push_back({&token, {}, 0});
    if (token.starts_line ||
        (!ends_line && is_one_of(tokens[next].text, "s ms us ns \u00B5 steps")))
      continue;
    const Token& label = tokens[i - (i > 1 && is_one_of(tokens[i - 1].text, "is of") ? 2 : 1)];
    if (names_a_total(label)) {
      totals.push_back({&token, label.text, part});
      ++uses[label.text];
    }
  }
  // There is a total for each part at most. A label that comes more often is a field of a state.
  std::erase_if(totals, [&](const Total& total) { return uses[total.label] > 2; });
  return totals;
}

}  // namespace clumsy_crucible
