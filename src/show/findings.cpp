#include "show/findings.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "puzzle/grid_text.hpp"
#include "show/explanation.hpp"
#include "show/words.hpp"

namespace clumsy_crucible {
namespace {

constexpr int kWidestPicture = 36;

/// The digits, and beside them the route and the marked cells.
std::string to_text(const Picture& picture) {
  const Grid& grid = picture.grid;
  if (std::max(grid.rows(), grid.cols()) > kWidestPicture) return "";
  std::string symbols(grid.digits().size(), '.');
  for (const Cell cell : picture.marked) {
    char& symbol = symbols[grid.index(cell)];
    symbol = symbol == '.' ? '#' : symbol == '#' ? '2' : static_cast<char>(symbol + 1);
  }
  for (Cell cell; const Direction move : picture.moves) {
    symbols[grid.index(cell = moved(cell, move))] = arrow(move);
  }
  std::string text = fmt::format("\n   {}:\n", picture.caption);
  const std::string digits = clumsy_crucible::to_text(grid);
  std::string_view rows = digits;
  for (int row = 0; row < grid.rows(); ++row) {
    text += fmt::format("     {}   {}\n", take_line(rows),
                        symbols.substr(grid.index({row, 0}), grid.cols()));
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

std::string answers_of(const Finding& finding) {
  return answers_on(finding.grid, finding.answer, finding.right);
}

std::string message_of(const Finding& finding) {
  return fmt::format("{} {} {}", finding.message, answers_of(finding), finding.advice);
}

std::string strengths_of(const Conclusion& conclusion) {
  std::string text;
  for (const std::string& one : conclusion.gets_right) text += fmt::format(" It {}.", one);
  return text.empty() ? text : "What your solver gets right:" + text;
}

std::string next_step_of(const Conclusion& conclusion) {
  if (conclusion.findings.size() > 1) return "Fix the first fault, and test again.";
  if (!conclusion.findings.empty()) return "Fix it, and test again: one fault can hide another.";
  if (!conclusion.failure)
    return "None of these grids showed the bug. Let stress run your solver: it tries hundreds.";
  return fmt::format(
      "{} Run your solver on the grid that it gets wrong, and print each state that it takes from "
      "its queue. {}",
      conclusion.was_cut_short ? "The time ran out before we found the cause."
                               : "We could not show the cause.",
      is_higher(conclusion.failure->answer, conclusion.failure->right.heat_loss)
          ? "Find the first step of the right route that it never takes."
          : "Print its route too, and give that to check: it breaks a rule, or the sum is wrong.");
}

std::string to_text(const Conclusion& conclusion, Part part) {
  std::string text;
  if (!conclusion.findings.empty()) {
    text = fmt::format("Part {}: we found {}.\n", number(part),
                       counted(std::ssize(conclusion.findings), "fault"));
  } else if (const std::optional<Counterexample>& failure = conclusion.failure) {
    text =
        wrapped(fmt::format("Your solver is wrong for part {}. {}", number(part),
                            answers_on(failure->grid, failure->answer, failure->right.heat_loss))) +
        to_text(Picture{"The right route", failure->grid, failure->right.moves});
  }
  for (int count = 0; const Finding& finding : conclusion.findings) {
    text += fmt::format("\n{:<3}{}", fmt::format("{}.", ++count),
                        wrapped(finding.message + ' ' + answers_of(finding), 3).substr(3));
    for (const Picture& picture : finding.pictures) text += to_text(picture);
    text += '\n' + wrapped(finding.advice, 3);
  }
  std::string notes;
  for (const Diagnosis& known : conclusion.mistakes) {
    for (const Cause& cause : known.causes) {
      const auto says_it = [&](const Finding& one) { return one.advice == cause.mistake->advice; };
      const bool is_said =
          std::any_of(conclusion.findings.begin(), conclusion.findings.end(), says_it);
      notes += wrapped(fmt::format("This is a known mistake: {}.{}{}", cause.mistake->id,
                                   is_said ? "" : " ", is_said ? "" : cause.mistake->advice));
    }
  }
  for (const Diagnosis& suspect : conclusion.suspected) {
    notes +=
        wrapped(fmt::format("It may be {}, which gives every answer that we saw.", suspect.id));
  }
  if (!notes.empty()) text += '\n' + notes;
  if (!conclusion.gets_right.empty()) text += '\n' + wrapped(strengths_of(conclusion));
  if (conclusion.was_cut_short_shrinking) {
    text += '\n' + wrapped("The time limit stopped the shrinking, so a smaller grid may fail too.");
  } else if (conclusion.was_cut_short && !conclusion.findings.empty()) {
    text += '\n' + wrapped("The time ran out before the last experiment, so there may be more.");
  }
  if (conclusion.was_cut_short) text += "A higher --timeout gives the experiments more time.\n";
  return text + '\n' + wrapped(next_step_of(conclusion));
}

}  // namespace clumsy_crucible
