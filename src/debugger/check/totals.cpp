// Finds the heat loss that a solver printed for its route.

#include "debugger/check/reading.hpp"
#include "solver/parse/text.hpp"

namespace clumsy_crucible {
namespace {

/// Whether the line of `total` has the label of a part that is not being checked.
bool is_for_other_part(const RouteText& output, const Token* total) {
  while (total->kind != Token::Kind::kPart && !total->starts_line) --total;
  return total->kind == Token::Kind::kPart && !output.is_this_part(*total);
}

}  // namespace

std::vector<const Token*> find_totals(const RouteText& output) {
  std::vector<const Token*> totals;
  for (const Token& token : output.tokens) {
    if (!token.is_number()) continue;
    std::string_view rest = output.text.substr(token.end, 20);
    const std::string_view after = trimmed(take_line(rest));
    const bool is_alone =
        after.empty() && (token.begin == 0 || output.text[token.begin - 1] == '\n');
    const bool has_unit =
        is_one_of(leading_word(after), "s ms us ns steps") || after.starts_with("\u00B5");
    if (is_alone || (token.label == Label::kTotal && !has_unit)) totals.push_back(&token);
  }
  return totals;
}

std::vector<const Token*> totals_outside(const RouteText& output, std::string_view source) {
  constexpr std::ptrdiff_t kMostTotals = 12;
  const std::vector<const Token*>& all = output.totals;
  const auto inside = output.first_from(all, source.data());
  const auto after = output.first_from(all, source.data() + source.size());
  if (std::ssize(all) - (after - inside) > kMostTotals) return {};
  std::vector outside(all.begin(), inside);
  outside.insert(outside.end(), after, all.end());
  return outside;
}

const Token* wrong_total(const RouteText& output, const Reading& reading,
                         const FollowedRoute& route) {
  const Problem& problem = output.problem;
  const auto steps = std::ssize(route.moves);
  const Token* found = nullptr;
  for (const Token* const total : totals_outside(output, reading.source)) {
    const int number = total->number;
    if (number == route.heat_loss) return nullptr;
    // With no label, a number may be an earlier answer, or count the runs, steps, cells or rows.
    const bool may_be_other = output.text_of(*total).data() < reading.begin() ||
                              number == std::ssize(reading.written.runs) || number == steps ||
                              number == steps + 1 || number == problem.grid.rows();
    // A list of states may begin with a line such as "start heat=0".
    const bool is_heat_at_start = number == 0 || number == problem.grid[problem.trip.from];
    if (is_heat_at_start || is_for_other_part(output, total) ||
        (total->label != Label::kTotal && may_be_other))
      continue;
    if (found && found->number != number) return nullptr;
    found = total;
  }
  return found;
}

}  // namespace clumsy_crucible
