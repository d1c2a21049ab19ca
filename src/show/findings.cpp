#include "show/findings.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cctype>

#include "debugger/check/referee.hpp"
#include "show/explanation.hpp"
#include "show/words.hpp"
#include "solver/puzzle/grid_text.hpp"

namespace clumsy_crucible {
namespace {

constexpr int kWidestPicture = 36;
constexpr int kSideOfFocus = 20;

/// An arrow for each step of the route. Other marked cells get #, or how often they are marked.
std::string symbols_of(const Picture& picture) {
  const Grid& grid = picture.grid;
  std::string symbols(grid.digits().size(), '.');
  for (const Cell cell : picture.marked) {
    char& symbol = symbols[grid.index(cell)];
    symbol = symbol == '.' ? '#' : symbol == '#' ? '2' : static_cast<char>(symbol + 1);
  }
  for (Cell cell; const auto [direction, length] : picture.route) {
    for (int step = 0; step < length; ++step)
      symbols[grid.index(cell = moved(cell, direction))] = arrow(direction);
  }
  return symbols;
}

/// The digits, and beside them the route and the marked cells.
std::string to_text(const Picture& picture) {
  const Grid& grid = picture.grid;
  const std::optional<Area> focus = focus_of(picture);
  const auto [corner, size] = focus.value_or(Area{{}, size_of(grid)});
  const std::string symbols = symbols_of(picture);
  std::string caption = picture.caption;
  if (symbols.find('#') != std::string::npos) caption += " (#)";
  if (focus) {
    caption += fmt::format(", in rows {} to {} and columns {} to {}", corner.row,
                           corner.row + size.rows - 1, corner.col, corner.col + size.cols - 1);
  }
  std::string text = '\n' + wrapped(caption + ':', 3);
  const bool has_symbols = !picture.route.empty() || !picture.marked.empty();
  for (int row = corner.row; row < corner.row + size.rows; ++row) {
    const std::size_t first = grid.index({row, corner.col});
    text += fmt::format("     {}{}\n", fmt::join(grid.digits().subspan(first, size.cols), ""),
                        has_symbols ? "   " + symbols.substr(first, size.cols) : "");
  }
  return text;
}

std::string answers_on(const Grid& grid, SolverAnswer answer, SolverAnswer right) {
  return fmt::format("On this {} grid it {}, and the right answer is {}.", to_string(size_of(grid)),
                     answer ? fmt::format("answers {}", *answer) : "finds no route",
                     to_string(right));
}

}  // namespace

std::string_view id_of(FindingKind kind) {
  return std::array{"wrong-sum", "illegal-route", "move-not-tried",
                    "route-lost"}[static_cast<int>(kind)];
}

std::optional<Area> focus_of(const Picture& picture) {
  const auto [rows, cols] = size_of(picture.grid);
  if (std::max(rows, cols) <= kWidestPicture) return std::nullopt;
  const GridSize size{std::min(rows, kSideOfFocus), std::min(cols, kSideOfFocus)};
  const Cell centre = picture.centre.value_or(Cell{});
  return Area{{std::clamp(centre.row - size.rows / 2, 0, rows - size.rows),
               std::clamp(centre.col - size.cols / 2, 0, cols - size.cols)},
              size};
}

std::string heading_of(const Finding& finding) {
  if (!finding.mistake || finding.mistake->id.empty()) return finding.title;
  return fmt::format("{} ({})", finding.title, finding.mistake->id);
}

std::string evidence_of(const Finding& finding) {
  return answers_on(finding.grid, finding.answer, finding.right) + ' ' + finding.evidence;
}

std::string advice_of(const Finding& finding) {
  const Mistake* const cause = finding.usual_cause;
  if (!cause) return finding.advice;
  std::string summary(cause->summary);
  summary[0] = static_cast<char>(std::tolower(summary[0]));
  return fmt::format("{} We cannot see your code, but the usual cause is that {} ({}). {}",
                     finding.advice, summary, cause->id, cause->advice);
}

std::string next_step_of(const Conclusion& conclusion) {
  if (conclusion.findings.size() > 1) return "Fix the first fault, and test again.";
  if (!conclusion.findings.empty()) return "Fix it, and test again: one fault can hide another.";
  if (conclusion.answers == 0) {
    return "Nothing was tested, because we have no answer for any grid. If your solver reads only "
           "grids of your input's size, choose that, and we will give you grids of that size.";
  }
  if (!conclusion.failure)
    return "None of these grids showed the bug. Let stress run your solver: it tries hundreds.";
  return fmt::format(
      "{} Run your solver on the grid that it gets wrong, and print each state that it takes from "
      "its queue. {}",
      conclusion.was_cut_short ? "The time ran out before we found the cause."
                               : "We could not show the cause.",
      is_higher(conclusion.failure->answer, conclusion.failure->right.heat_loss)
          ? "Find the first step of the right route that it never takes, or adds up wrongly."
          : "Print its route too, and let us check it: it breaks a rule, or the sum is wrong.");
}

std::string_view warning_of(AnswerDoubt doubt) {
  return std::array{
      "",
      "Is your solver reading this grid? That is the number that it gave for your own input. Look "
      "for a file name in your code, or an input that is compiled in.",
      "Is your solver reading this grid? No route on it can lose that amount of heat. If the "
      "number means that it found no route, give the answer as none."}[static_cast<int>(doubt)];
}

std::string to_text(const Conclusion& conclusion, Part part) {
  std::string text;
  if (!conclusion.findings.empty() || conclusion.failure)
    text = fmt::format("Your solver is wrong for part {}.\n", number(part));
  if (const auto& failure = conclusion.failure; failure && conclusion.findings.empty()) {
    text += wrapped(answers_on(failure->grid, failure->answer, failure->right.heat_loss)) +
            to_text(Picture{"The right route", failure->grid, runs_of(failure->right.moves)});
  }
  for (int count = 0; const Finding& finding : conclusion.findings) {
    text += fmt::format("\n{}. {}\n{}", ++count, wrapped(heading_of(finding), 3).substr(3),
                        wrapped(evidence_of(finding), 3));
    for (const Picture& picture : finding.pictures) text += to_text(picture);
    text += '\n' + wrapped(advice_of(finding), 3);
  }
  if (conclusion.was_cut_short) {
    text += '\n' + wrapped(fmt::format(
                       "The time limit stopped the {}. A higher --timeout allows more time.",
                       conclusion.could_be_smaller ? "shrinking, so a smaller grid may fail too"
                                                   : "experiments, so there may be more to find"));
  }
  return text + '\n' + wrapped(next_step_of(conclusion));
}

std::string forum_post(const Conclusion& conclusion, Part part, Verdict on_own_input) {
  std::string text = fmt::format(
      "Advent of Code 2023, day 17: my answer to part {} is {}.\nI ran my solver on test grids, "
      "and clumsy-crucible says:\n\n{}",
      number(part), in_words(on_own_input), to_text(conclusion, part));
  if (conclusion.failure && focus_of({"", conclusion.failure->grid})) {
    text +=
        "\nThe whole grid that it gets wrong:\n" + indented(to_text(conclusion.failure->grid), 4);
  }
  return text;
}

}  // namespace clumsy_crucible
