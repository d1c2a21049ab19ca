#include "show/explanation.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "puzzle/grid_text.hpp"
#include "puzzle/problem.hpp"
#include "show/words.hpp"

namespace clumsy_crucible {
namespace {

/// Lists mistakes, and gives the advice for each only once.
class AdviceList {
 public:
  std::string operator()(const Diagnosis& diagnosis) {
    std::string text;
    for (const Cause& cause : diagnosis.causes) {
      if (std::count(given_.begin(), given_.end(), cause.mistake) > 0) continue;
      given_.push_back(cause.mistake);
      text += fmt::format("\n{}\n{}", cause.mistake->id, wrapped(cause.mistake->advice, 2));
    }
    return text;
  }

 private:
  std::vector<const Mistake*> given_;
};

std::string line_if_several(const Diagnosis& diagnosis) {
  return diagnosis.causes.size() > 1 ? fmt::format("  {}\n", diagnosis.id) : "";
}

std::string test_of_one(const Cause& cause, Part part) {
  const Demonstration& shown = cause.demonstration;
  return wrapped(fmt::format(
                     "Try part {} on this grid. The right answer is {}; this mistake gives {}.",
                     number(part), shown.right.heat_loss, to_string(heat_loss_of(shown.mistaken))),
                 2) +
         indented(to_text(shown.grid), 4);
}

std::string test_of_several(const Test& test, Part part) {
  std::string text =
      fmt::format("\nTo learn more, run part {} of your solver on this grid:\n{}If it answers:\n",
                  number(part), indented(to_text(test.grid), 4));
  constexpr int kColumn = 12;
  for (const Meaning& meaning : test.meanings) {
    text += fmt::format("{:>{}}  {}", to_string(meaning.answer), kColumn - 2,
                        wrapped(meaning_of(meaning), kColumn).substr(kColumn));
  }
  return text + fmt::format("{:>{}}  a bug that we do not know; debug it on this grid\n", "other",
                            kColumn - 2);
}

}  // namespace

std::string to_string(SolverAnswer answer) { return answer ? std::to_string(*answer) : "no route"; }

std::string to_string(GridSize size) { return fmt::format("{}x{}", size.rows, size.cols); }

std::string_view id_of(Verdict verdict) {
  if (verdict == Verdict::kRight) return "right";
  return verdict == Verdict::kTooHigh ? "too-high" : "too-low";
}

std::string verdict_of(const Explanation& explanation) {
  const int part = number(explanation.part);
  if (!explanation.answer) {
    return explanation.verdict == Verdict::kRight
               ? fmt::format("That is right: part {} has no route.", part)
               : fmt::format("That is wrong: part {} has a route.", part);
  }
  std::string verdict(id_of(explanation.verdict));
  std::replace(verdict.begin(), verdict.end(), '-', ' ');
  return fmt::format("{} is {} for part {}.", *explanation.answer, verdict, part);
}

std::string certainty_of(const Explanation& explanation) {
  const std::vector<Diagnosis>& matches = explanation.matches;
  if (matches.empty()) {
    return explanation.tried_fewer ? "No mistake that we tried gives it."
                                   : "No mistake that we know gives it, alone or in a pair.";
  }
  return matches.front().causes.size() == 1
             ? "A match is evidence, not proof. Exactly that answer comes from:"
             : "No single mistake that we know gives it. Pairs often match by chance, so this is "
               "weak evidence, not proof. Exactly that answer comes from:";
}

std::vector<std::string> notes_on(const Explanation& explanation) {
  std::vector<std::string> notes;
  if (explanation.is_grid_small && !explanation.matches.empty()) {
    notes.emplace_back("This grid is so small that a match may be chance.");
  } else if (explanation.is_error_small && !explanation.matches.empty()) {
    notes.emplace_back("An answer that is nearly right often matches some mistake by chance.");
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

std::string meaning_of(const Meaning& meaning) {
  std::string ids;
  for (const std::string& id : meaning.ids) ids += (ids.empty() ? "" : " or ") + id;
  if (!meaning.is_right) return ids;
  return "the right answer" + (ids.empty() ? "" : " (also from " + ids + ")");
}

std::string to_text(const Explanation& explanation) {
  std::string text = verdict_of(explanation) + '\n';
  if (explanation.verdict == Verdict::kRight) return text;
  for (const std::string& note : notes_on(explanation)) text += wrapped(note);
  text += wrapped(certainty_of(explanation));
  AdviceList advice;
  for (const Diagnosis& match : explanation.matches) text += line_if_several(match);
  for (const Diagnosis& match : explanation.matches) text += advice(match);
  if (!explanation.suspects.empty()) text += '\n' + wrapped(kWhySuspected);
  for (const Diagnosis& suspect : explanation.suspects) text += advice(suspect);
  const std::vector<Diagnosis>& matches = explanation.matches;
  if (matches.size() == 1 && matches.front().causes.size() == 1 && explanation.suspects.empty()) {
    text += test_of_one(matches.front().causes.front(), explanation.part);
  } else if (explanation.next_test) {
    text += test_of_several(*explanation.next_test, explanation.part);
  }
  return text + fmt::format(
                    "\nTo be sure, let stress run your solver. It needs no changes:\n"
                    "  clumsy-crucible stress --part {} --input YOUR-INPUT -- YOUR-SOLVER\n",
                    number(explanation.part));
}

}  // namespace clumsy_crucible
