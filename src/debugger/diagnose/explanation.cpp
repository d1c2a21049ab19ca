#include "debugger/diagnose/explanation.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <span>
#include <stdexcept>

#include "debugger/diagnose/corridor.hpp"
#include "solver/puzzle/make_grid.hpp"

namespace clumsy_crucible {
namespace {

/// On a grid this small, wrong answers lie so close together that many match a mistake by chance.
constexpr std::size_t kMostCellsForChance = 30 * 30;
/// The limit on the cells of all the searches together. So many take about two seconds.
constexpr std::size_t kMostCellsSearched = 16'000'000;

// A random search found these square grids. Each table has one for part 1 and one for part 2.

/// Most mistakes in the rules and the sum give different answers here.
constexpr std::array<std::string_view, 2> kRulesTests{
    "176919493979122255611914199894656733114118188198219942997591172969939981"
    "118189975814997161919557539127892199975289918133949195996877289111311123",
    "781613593199384993911912165111959691181913118198991259797289215929474981"
    "626163121818959131291526939968282732981219549633949969769524786416916598"};

/// The commonest first.
constexpr std::array kSearchMistakes{"visited-by-position",       "visited-ignores-run",
                                     "visited-ignores-direction", "visited-when-queued",
                                     "goal-when-queued",          "estimate-too-high"};

/// A grid, and the wrong answer that each of kSearchMistakes gives on it, however the queue breaks
/// ties.
struct SearchTest {
  std::string_view digits;
  std::array<HeatLoss, kSearchMistakes.size()> answers;
};
constexpr std::array<SearchTest, 2> kSearchTests{{
    {"5169267291618939928393911986116194997962791197197298333911118611", {46, 44, 42, 47, 53, 49}},
    {"519185125999281199494729239719199116614129999959992311141913411967512249511191191696"
     "997911999191531191183416314111999792721551179113952199118171815959989759143198995191"
     "9918359811988899811733993986",
     {104, 102, 99, 106, 114, 113}},
}};

Grid square_grid(std::string_view digits) {
  const int side = static_cast<int>(std::sqrt(digits.size()));
  return make_grid(side, side, [&](Cell cell) { return digits[side * cell.row + cell.col] - '0'; });
}

std::optional<Route> route_on(const Grid& grid, const MistakeSet& set, Part part) {
  return route_under(rules_with(set, part), grid, corner_to_corner(grid).to);
}

/// Shows the mistake on its own example. Some forms need that transposed, or another grid.
Cause cause_of(MistakeForm one, Part part) {
  const Grid example = Corridor(to_runs(one.mistake->examples[number(part) - 1])).grid;
  for (const Grid& grid :
       {example, transposed(example), square_grid(kRulesTests[number(part) - 1])}) {
    Cause cause{one.mistake, grid, route_on(grid, {}, part).value(), route_on(grid, {one}, part)};
    if (heat_loss_of(cause.mistaken) != cause.right.heat_loss) return cause;
  }
  return cause_of({one.mistake, 0}, part);
}

/// Keeps the meanings in order, with one for each answer.
void add_meaning(Test& test, SolverAnswer answer, std::string_view id) {
  std::vector<Meaning>& all = test.meanings;
  auto at = all.begin();
  if (at->answer != answer) {
    at = std::find_if(at + 1, all.end(),
                      [&](const Meaning& one) { return !is_higher(answer, one.answer); });
  }
  if (at == all.end() || at->answer != answer) at = all.insert(at, {answer, false, {}});
  if (std::count(at->ids.begin(), at->ids.end(), id) == 0) at->ids.emplace_back(id);
}

Test test_on(const Grid& grid, const std::vector<MistakeForm>& forms, Part part) {
  Test test{grid, {{right_answer(grid, part), true, {}}}};
  for (const MistakeForm one : forms)
    add_meaning(test, answer_under(rules_with({one}, part), grid), one.mistake->id);
  return test;
}

void suspect_the_search(Explanation& result) {
  const auto& [digits, answers] = kSearchTests[number(result.part) - 1];
  const Grid grid = square_grid(digits);
  const Route right = route_on(grid, {}, result.part).value();
  result.next_test = test_on(grid, {}, result.part);
  for (std::size_t i = 0; const char* id : kSearchMistakes) {
    const Route mistaken{answers[i++], {}};
    result.suspects.push_back({id, {{&mistake_named(id), grid, right, mistaken}}});
    add_meaning(*result.next_test, mistaken.heat_loss, id);
  }
}

}  // namespace

Explanation explain(const Grid& grid, Part part, SolverAnswer answer,
                    const OnProgress& on_progress) {
  const std::size_t cells = grid.digits().size();
  if (cells > kMostModelledCells) {
    throw std::length_error("the grid is over the limit of 4 million cells for an explanation");
  }
  Explanation result{part, answer, verdict_on(answer, right_answer(grid, part))};
  if (result.verdict == Verdict::kRight) return result;

  // Pairs of mistakes are not tried. There are so many that they often match by chance.
  std::vector<MistakeForm> forms = mistake_forms(part);
  std::erase_if(forms, [](MistakeForm one) { return one.mistake->id.empty(); });
  const std::size_t tries = std::min(forms.size(), kMostCellsSearched / cells);
  result.tried_fewer = tries < forms.size();

  std::vector<MistakeForm> matches;
  for (double done = 0; const MistakeForm one : std::span(forms).first(tries)) {
    on_progress("trying mistakes", done++ / static_cast<double>(tries));
    if (answer_under(rules_with({one}, part), grid) != answer) continue;
    if (matches.empty() || matches.back().mistake != one.mistake)
      result.matches.push_back({std::string(one.mistake->id), {cause_of(one, part)}});
    matches.push_back(one);
  }

  if (matches.empty() && result.verdict == Verdict::kTooHigh) {
    suspect_the_search(result);
  } else {
    const Grid next = result.matches.size() == 1 ? result.matches[0].causes[0].grid
                                                 : square_grid(kRulesTests[number(part) - 1]);
    result.next_test = test_on(next, matches.empty() ? forms : matches, part);
  }
  result.is_grid_small = cells <= kMostCellsForChance;
  result.is_beyond_any_route = matches.empty() && answer > most_heat_loss(grid);
  return result;
}

}  // namespace clumsy_crucible
