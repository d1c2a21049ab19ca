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
  if (explanation.is_confirmed) {
    return "The cause is confirmed. It fits every answer that your solver gave, also on new grids "
           "that were chosen to test it:";
  }
  if (explanation.observations > 1) {
    if (matches.empty() && !explanation.suspects.empty()) return "The cause is not certain.";
    return matches.empty()
               ? "The cause is unknown: no mistakes that we know give all of your solver's answers."
               : fmt::format("Not confirmed yet. All {} answers so far can come from:",
                             explanation.observations);
  }
  if (matches.empty()) {
    return explanation.tried_fewer ? "No mistake that we tried gives it."
                                   : "No mistake that we know gives it, alone or in a pair.";
  }
  return matches.front().causes.size() == 1
             ? "A match is evidence, not proof. Exactly that answer comes from:"
             : "No single mistake that we know gives it. Pairs often match by chance, so this is "
               "weak evidence, not proof. Exactly that answer comes from:";
}

std::string doubt_about(const Diagnosis& suspect) {
  switch (suspect.doubt) {
    case Doubt::kDependsOnTies:
      return "Only suspected. The answer can be about this much too high, but the exact number "
             "depends on how your queue breaks ties.";
    case Doubt::kOnlyAPair:
      return "Only suspected. Two mistakes together give that answer too, but pairs often match by "
             "chance.";
    case Doubt::kUnconfirmed:
      return "Only suspected. It fits every answer that we saw, but we could not confirm it on new "
             "grids.";
    case Doubt::kPartial:
      break;
  }
  const Shortfall& gap = suspect.shortfall.value();
  return fmt::format(
      "Only suspected. It gives {} of your solver's {} wrong answers. It does not explain the "
      "answer {} on a {} grid, so there is another bug, or a different one.",
      gap.explained, gap.wrong_answers, to_string(gap.answer), to_string(gap.size));
}

std::vector<std::string> notes_on(const Explanation& explanation) {
  std::vector<std::string> notes;
  if (explanation.may_be_chance && !explanation.matches.empty()) {
    notes.emplace_back("This grid is so small that a match may be chance.");
  }
  if (explanation.is_beyond_any_route) {
    notes.emplace_back(
        "No route on this grid can lose that much. If it is your solver's value for infinity, it "
        "found no route: give the answer as none.");
  }
  if (explanation.tried_fewer) {
    notes.emplace_back(
        "This grid is very large, so we tried fewer mistakes: no pairs, and none in the "
        "queue or the visited set.");
  }
  return notes;
}

std::string meaning_of(const Meaning& meaning) {
  std::string ids;
  for (const std::string& id : meaning.ids) ids += (ids.empty() ? "" : " or ") + id;
  if (!meaning.is_right) return ids;
  return "the right answer" + (ids.empty() ? "" : " (also from " + ids + ")");
}

std::string causes_of(const Explanation& explanation) {
  AdviceList advice;
  std::string text = wrapped(certainty_of(explanation));
  for (const Diagnosis& match : explanation.matches) text += line_if_several(match);
  for (const Diagnosis& match : explanation.matches) text += advice(match);
  std::optional<Doubt> doubt;
  for (const Diagnosis& suspect : explanation.suspects) {
    if (std::exchange(doubt, suspect.doubt) != suspect.doubt) {
      text += '\n' + wrapped(doubt_about(suspect));
    }
    text += line_if_several(suspect);
    if (suspect.doubt != Doubt::kOnlyAPair) text += advice(suspect);
  }
  return text;
}

std::string to_text(const Explanation& explanation) {
  std::string text = verdict_of(explanation) + '\n';
  if (explanation.verdict == Verdict::kRight) return text;
  for (const std::string& note : notes_on(explanation)) text += wrapped(note);
  text += causes_of(explanation);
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
