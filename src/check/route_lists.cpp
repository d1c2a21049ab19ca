#include "check/route_lists.hpp"

#include <algorithm>
#include <iterator>

namespace clumsy_crucible {
namespace {

Gap gap_before(Column column, std::size_t i) {
  return gap_between(column[i - 1].last, column[i].first);
}

/// Gives nothing if there is no place to split.
std::vector<Column> split(Column column, const std::function<bool(const Gap&)>& is_break) {
  std::vector<Column> parts;
  std::size_t begin = 0;
  for (std::size_t i = 1; i < column.size(); ++i) {
    if (!is_break(gap_before(column, i))) continue;
    parts.push_back(column.subspan(begin, i - begin));
    begin = i;
  }
  if (begin > 0) parts.push_back(column.subspan(begin));
  return parts;
}

}  // namespace

Gap gap_between(const Token* before, const Token* after) {
  Gap gap;
  for (const Token* token = before + 1; token < after; ++token) {
    if (token->kind == Token::Kind::kWord) gap.words += token->text;
    if (token->kind == Token::Kind::kNumber) ++gap.numbers;
    if (token->kind == Token::Kind::kLineEnd) ++gap.line_ends;
    gap.brackets_closed = std::max(gap.brackets_closed, before->depth - token->depth);
  }
  return gap;
}

Gap usual_gap(Column column) {
  // Boyer and Moore's majority vote.
  Gap leader;
  int lead = 0;
  for (std::size_t i = 1; i < column.size(); ++i) {
    const Gap gap = gap_before(column, i);
    if (lead == 0) leader = gap;
    lead += gap == leader ? 1 : -1;
  }
  for (std::size_t i = 1, seen = 0; i < column.size(); ++i) {
    if (gap_before(column, i) == leader && ++seen == 2) return leader;
  }
  return {};
}

std::string_view text_of(const Token* first, const Token* last) {
  return {first->text.data(), last->text.size() + (last->text.data() - first->text.data())};
}

void read_column(Column column, Trip trip, std::vector<Reading>& readings,
                 const std::function<std::vector<Reading>(Column)>& read) {
  const auto append = [](std::vector<Reading> more, std::vector<Reading>& to) {
    std::move(more.begin(), more.end(), std::back_inserter(to));
  };
  if (column.empty()) return;
  append(read(column), readings);

  const Gap usual = usual_gap(column);
  const auto sets_apart = [&](const Gap& gap) {
    return (!gap.words.empty() && gap.words != usual.words) ||
           gap.brackets_closed > usual.brackets_closed ||
           gap.line_ends > std::max(usual.line_ends, 1);
  };
  for (const Column part : split(column, sets_apart)) append(read(part), readings);

  // A line end may only wrap a long route. It splits the column if each line is a whole route.
  std::vector<Reading> lines;
  for (const Column line : split(column, [](const Gap& gap) { return gap.line_ends > 0; })) {
    std::vector<Reading> whole = read(line);
    std::erase_if(whole, [&](const Reading& one) { return !ends_at_goal(one.route, trip); });
    if (whole.empty()) return;
    append(std::move(whole), lines);
  }
  append(std::move(lines), readings);
}

}  // namespace clumsy_crucible
