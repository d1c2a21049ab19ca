// The verdict on the user's answer, and the experiments after it. The page sends every answer so
// far, each time.

#include <fmt/format.h>

#include <stdexcept>

#include "bridge/jobs.hpp"
#include "clumsy_crucible/solve.hpp"
#include "diagnose/lab.hpp"
#include "diagnose/typed_answer.hpp"
#include "puzzle/grid_text.hpp"
#include "show/explanation.hpp"
#include "show/findings.hpp"

namespace clumsy_crucible::web {
namespace {

SolverAnswer answer_from(const Js& typed) {
  try {
    return parse_answer(typed.as<std::string>());
  } catch (const std::invalid_argument& allowed) {
    throw std::invalid_argument(std::string("the answer must be ") + allowed.what());
  }
}

std::string in_words(Verdict verdict) {
  std::string words(id_of(verdict));
  std::replace(words.begin(), words.end(), '-', ' ');
  return words;
}

Js small_grid_to_js(const Grid& grid) { return object({{"grid", grid}, {"text", to_text(grid)}}); }

Js picture_to_js(const Picture& picture) {
  const auto& [caption, grid, moves, marked] = picture;
  return object({{"caption", caption},
                 {"grid", grid},
                 {"path", moves.empty() ? Js::null() : path(grid, Cell{}, moves)},
                 {"marked", array(marked, [](Cell cell) { return cell; })}});
}

Js route_to_js(std::string_view title, const Grid& grid, const std::optional<Route>& route) {
  return picture_to_js({fmt::format("{}: {}", title, to_string(heat_loss_of(route))), grid,
                        route.value_or(Route{}).moves});
}

Js cause_to_js(const Cause& cause) {
  const auto& [grid, right, mistaken] = cause.demonstration;
  return object({{"id", cause.mistake->id},
                 {"advice", cause.mistake->advice},
                 {"text", to_text(grid)},
                 {"right", route_to_js("Right", grid, right)},
                 {"mistaken", route_to_js("Mistaken", grid, mistaken)}});
}

Js diagnosis_to_js(const Diagnosis& diagnosis) {
  return object({{"id", diagnosis.id}, {"causes", array(diagnosis.causes, cause_to_js)}});
}

Js finding_to_js(const Finding& finding) {
  return object({{"message", finding.message + ' ' + answers_of(finding)},
                 {"advice", finding.advice},
                 {"pictures", array(finding.pictures, picture_to_js)}});
}

Js failure_to_js(const Counterexample& failure) {
  return object({{"text", to_text(failure.grid)},
                 {"answer", to_string(failure.answer)},
                 {"right", route_to_js("Right", failure.grid, failure.right)}});
}

Js conclusion_to_js(const Conclusion& found, Part part, Verdict on_own_input) {
  const std::string command = fmt::format(
      "clumsy-crucible stress --part {} --input YOUR-INPUT -- YOUR-SOLVER", number(part));
  const std::string report = fmt::format(
      "Advent of Code 2023, day 17: my answer to part {} is {}.\nI ran my solver on small grids, "
      "and clumsy-crucible says:\n\n{}",
      number(part), in_words(on_own_input), to_text(found, part));
  return object({{"findings", array(found.findings, finding_to_js)},
                 {"mistakes", array(found.mistakes, diagnosis_to_js)},
                 {"suspected", array(found.suspected, diagnosis_to_js)},
                 {"failure", found.failure ? failure_to_js(*found.failure) : Js::null()},
                 {"strengths", strengths_of(found)},
                 {"nextStep", next_step_of(found)},
                 {"command", command},
                 {"report", report}});
}

Verdict judge(const Observation& seen, Part part) {
  return verdict_on(seen.answer,
                    least_heat_loss(seen.grid, crucible_of(part), corner_to_corner(seen.grid)));
}

Observation observation_from(const Js& turn) {
  return {grid_from(turn["grid"]), answer_from(turn["answer"])};
}

}  // namespace

Js explain_job(const Js& request, const OnProgress& on_progress) {
  const Observation own = observation_from(request);
  const Explanation found = explain(own.grid, part_from(request["part"]), own.answer, on_progress);
  return object({{"verdict", verdict_of(found)},
                 {"isRight", found.verdict == Verdict::kRight},
                 {"notes", array(notes_on(found), [](const std::string& note) { return note; })},
                 {"certainty", certainty_of(found)},
                 {"matches", array(found.matches, diagnosis_to_js)}});
}

Js interview_job(const Js& request, const OnProgress& /*on_progress*/) {
  const Part part = part_from(request["part"]);
  const Observation own = observation_from(request);
  const SizeLimits sizes =
      request["isSizeFixed"].as<bool>() ? SizeLimits{size_of(own.grid), true} : SizeLimits{};
  std::vector<Observation> answers;
  std::vector<Grid> skipped;
  const Js verdicts = array(emscripten::vecFromJSArray<Js>(request["turns"]), [&](const Js& turn) {
    if (!turn["answer"].isNull()) {
      return in_words(judge(answers.emplace_back(observation_from(turn)), part));
    }
    skipped.push_back(grid_from(turn["grid"]));
    return std::string("skipped");
  });
  const Verdict on_own_input = judge(own, part);
  const auto [question, found] = interview(part, sizes, on_own_input, answers, skipped);
  return object(
      {{"verdicts", verdicts},
       {"mostQuestions", kMostQuestions},
       {"question", question ? small_grid_to_js(*question) : Js::null()},
       {"conclusion", question ? Js::null() : conclusion_to_js(found, part, on_own_input)}});
}

}  // namespace clumsy_crucible::web
