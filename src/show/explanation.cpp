#include "show/explanation.hpp"

#include <fmt/format.h>

#include "show/words.hpp"
#include "solver/puzzle/grid_text.hpp"

namespace clumsy_crucible {
namespace {

std::string meaning_of(const Meaning& meaning) {
  const std::string ids = fmt::format("{}", fmt::join(meaning.ids, " or "));
  if (!meaning.is_right) return "as from " + ids;
  return "the right answer" + (ids.empty() ? "" : " (also from " + ids + ")");
}

std::string to_text(const Test& test, Part part) {
  std::string text =
      fmt::format("\nTo learn more, run part {} of your solver on this grid:\n{}If it answers:\n",
                  number(part), indented(to_text(test.grid), 4));
  constexpr int kColumn = 12;
  for (const Meaning& meaning : test.meanings) {
    text += fmt::format("{:>{}}  {}", to_string(meaning.answer), kColumn - 2,
                        wrapped(meaning_of(meaning), kColumn).substr(kColumn));
  }
  return text + fmt::format("{:>{}}  another bug; debug it on this grid\n", "other", kColumn - 2);
}

}  // namespace

std::string to_string(SolverAnswer answer) { return answer ? std::to_string(*answer) : "no route"; }

std::string to_string(GridSize size) { return fmt::format("{}x{}", size.rows, size.cols); }

std::string_view id_of(Verdict verdict) {
  if (verdict == Verdict::kRight) return "right";
  return verdict == Verdict::kTooHigh ? "too-high" : "too-low";
}

std::string in_words(Verdict verdict) { return replaced(id_of(verdict), "-", " "); }

std::string verdict_of(const Explanation& explanation) {
  const int part = number(explanation.part);
  if (!explanation.answer) {
    return explanation.verdict == Verdict::kRight
               ? fmt::format("That is right: part {} has no route.", part)
               : fmt::format("That is wrong: part {} has a route.", part);
  }
  return fmt::format("{} is {} for part {}.", *explanation.answer, in_words(explanation.verdict),
                     part);
}

std::string certainty_of(const Explanation& explanation) {
  if (!explanation.matches.empty())
    return "A match is evidence, not proof. Exactly that answer comes from:";
  return explanation.tried_fewer ? "No mistake that we tried gives it."
                                 : "No known mistake in the rules or the sum gives it on its own.";
}

std::vector<std::string> notes_on(const Explanation& explanation) {
  std::vector<std::string> notes;
  if (explanation.is_grid_small && !explanation.matches.empty()) {
    notes.emplace_back("This grid is so small that a match may be chance.");
  }
  if (explanation.is_beyond_any_route) {
    notes.emplace_back(
        "No route on this grid can lose that much. If it is your solver's value for infinity, it "
        "found no route: give the answer as none.");
  }
  if (explanation.tried_fewer) {
    notes.emplace_back("This grid is large, so we tried fewer mistakes.");
  }
  return notes;
}

std::string advice_of(const Mistake& mistake) {
  return fmt::format("{}. {}", mistake.summary, mistake.advice);
}

std::string to_text(const Explanation& explanation) {
  std::string text = verdict_of(explanation) + '\n';
  if (explanation.verdict == Verdict::kRight) return text;
  for (const std::string& note : notes_on(explanation)) text += wrapped(note);
  text += wrapped(certainty_of(explanation));
  for (const auto& [id, causes] : explanation.matches)
    text += fmt::format("\n{}\n{}", id, wrapped(advice_of(*causes.front().mistake), 2));
  if (!explanation.suspects.empty()) {
    text += '\n' + wrapped(
                       "The usual cause of an answer that is too high is a search that loses "
                       "routes. One number cannot show that. Most often, the key of the visited "
                       "set lacks the direction or the run length.");
  }
  text += to_text(*explanation.next_test, explanation.part);
  return text + fmt::format(
                    "\nTo be sure, let stress run your solver. It needs no changes:\n"
                    "  clumsy-crucible stress --part {} --input YOUR-INPUT -- YOUR-SOLVER\n",
                    number(explanation.part));
}

}  // namespace clumsy_crucible
