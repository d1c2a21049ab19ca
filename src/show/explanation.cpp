#include "show/explanation.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "puzzle/grid_text.hpp"
#include "show/words.hpp"

namespace clumsy_crucible {
namespace {

std::string verdict_line(const Explanation& explanation) {
  constexpr std::array kVerdicts{"right", "too high", "too low"};
  const int part = number(explanation.part);
  if (!explanation.claim) {
    return explanation.verdict == Verdict::kRight
               ? fmt::format("That is right: part {} has no route.\n", part)
               : fmt::format("That is wrong: part {} has a route.\n", part);
  }
  return fmt::format("{} is {} for part {}.\n", *explanation.claim,
                     kVerdicts[static_cast<int>(explanation.verdict)], part);
}

std::string entry(const Mistake* mistake, Part part, Specimens specimens) {
  std::string text = fmt::format("\n{}\n{}", mistake->id, indented(mistake->advice, 2));
  if (specimens == Specimens::kLeftOut) return text;
  const Demonstration shown = demonstrate(mistake, part);
  return text +
         fmt::format(
             "  Try part {} on this grid. The right answer is {}; this mistake gives {}.\n{}",
             number(part), to_string(shown.right), to_string(shown.mistaken),
             indented(to_text(shown.grid), 4));
}

std::string matches_of(const Explanation& explanation, Specimens specimens) {
  const std::vector<Diagnosis>& matches = explanation.matches;
  if (matches.empty()) return "No mistake that we know gives it, alone or in a pair.\n";
  std::string text =
      matches.front().size() == 1
          ? "A match is evidence, not proof. Exactly that answer comes from:\n"
          : "No single mistake that we know gives it. Pairs often match by chance, so\n"
            "this is weak evidence, not proof. Exactly that answer comes from:\n";
  std::vector<const Mistake*> mistakes;
  for (const Diagnosis& match : matches) {
    if (match.size() > 1) text += fmt::format("  {}\n", id_of(match));
    for (const Mistake* mistake : match) {
      if (std::ranges::count(mistakes, mistake) == 0) mistakes.push_back(mistake);
    }
  }
  for (const Mistake* mistake : mistakes) text += entry(mistake, explanation.part, specimens);
  return text;
}

}  // namespace

std::string id_of(const Diagnosis& diagnosis) {
  std::string id;
  for (const Mistake* mistake : diagnosis) id.append(id.empty() ? "" : "+").append(mistake->id);
  return id;
}

std::string to_string(Claim claim) { return claim ? std::to_string(*claim) : "no route"; }

std::string causes_of(const Explanation& explanation, Specimens specimens) {
  std::string text = matches_of(explanation, specimens);
  if (explanation.suspects.empty()) return text;
  text +=
      "\nWhat follows is only suspected: its answer depends on how your queue breaks\n"
      "ties, and can be about this much too high.\n";
  for (const Mistake* suspect : explanation.suspects) {
    text += entry(suspect, explanation.part, specimens);
  }
  return text;
}

std::string to_text(const Explanation& explanation) {
  if (explanation.verdict == Verdict::kRight) return verdict_line(explanation);
  return fmt::format(
      "{}{}\nTo find a small grid that your own solver gets wrong, run:\n"
      "  clumsy-crucible stress --part {} -- YOUR-SOLVER {{}}\n",
      verdict_line(explanation), causes_of(explanation, Specimens::kShown),
      number(explanation.part));
}

}  // namespace clumsy_crucible
