// The verdict on the user's answer, and the experiments after it. The page sends every answer so
// far, each time.

#include <fmt/format.h>

#include <stdexcept>

#include "bridge/jobs.hpp"
#include "debugger/check/referee.hpp"
#include "debugger/diagnose/interview.hpp"
#include "show/explanation.hpp"
#include "show/findings.hpp"
#include "solver/puzzle/grid_text.hpp"

namespace clumsy_crucible::web {
namespace {

SolverAnswer answer_from(const Js& typed) {
  try {
    return parse_answer(typed.as<std::string>());
  } catch (const std::invalid_argument& allowed) {
    throw std::invalid_argument(std::string("the answer must be ") + allowed.what());
  }
}

Js small_grid_to_js(const Grid& grid) { return object({{"grid", grid}, {"text", to_text(grid)}}); }

Js area_to_js(const Area& area) {
  return object({{"top", area.top_left.row},
                 {"left", area.top_left.col},
                 {"rows", area.size.rows},
                 {"cols", area.size.cols}});
}

Js picture_to_js(const Picture& picture) {
  std::vector<Direction> moves;
  for (const auto [direction, length] : picture.route) moves.insert(moves.end(), length, direction);
  const std::optional<Area> focus = focus_of(picture);
  return object({{"caption", picture.caption},
                 {"grid", picture.grid},
                 {"path", moves.empty() ? Js::null() : path(picture.grid, Cell{}, moves)},
                 {"marked", array(picture.marked, [](Cell cell) { return cell; })},
                 {"focus", focus ? area_to_js(*focus) : Js::null()}});
}

Js route_to_js(std::string_view title, const Grid& grid, const std::optional<Route>& route) {
  return picture_to_js({fmt::format("{}: {}", title, to_string(heat_loss_of(route))), grid,
                        runs_of(route.value_or(Route{}).moves)});
}

Js cause_to_js(const Cause& cause) {
  const auto& [mistake, grid, right, mistaken] = cause;
  return object({{"id", mistake->id},
                 {"advice", advice_of(*mistake)},
                 {"text", to_text(grid)},
                 {"right", route_to_js("Right", grid, right)},
                 {"mistaken", route_to_js("Mistaken", grid, mistaken)}});
}

Js diagnosis_to_js(const Diagnosis& diagnosis) {
  return object({{"id", diagnosis.id}, {"causes", array(diagnosis.causes, cause_to_js)}});
}

Js finding_to_js(const Finding& finding) {
  return object({{"title", heading_of(finding)},
                 {"message", evidence_of(finding)},
                 {"advice", advice_of(finding)},
                 {"text", to_text(finding.grid)},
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
  const bool shows_failure = found.failure && found.findings.empty();
  return object({{"findings", array(found.findings, finding_to_js)},
                 {"failure", shows_failure ? failure_to_js(*found.failure) : Js::null()},
                 {"isUntested", found.answers == 0},
                 {"nextStep", next_step_of(found)},
                 {"command", command},
                 {"report", forum_post(found, part, on_own_input)}});
}

Turn turn_from(const Js& turn) {
  const Js answer = turn["answer"];
  return {grid_from(turn["grid"]), answer.isNull() ? Reply() : Reply(answer_from(answer))};
}

Verdict judge(const Turn& turn, Part part) {
  return verdict_on(turn.reply.value(), right_answer(turn.grid, part));
}

}  // namespace

Js explain_job(const Js& request, const OnProgress& on_progress) {
  const Turn own = turn_from(request);
  const Explanation found = explain(own.grid, part_from(request["part"]), *own.reply, on_progress);
  return object({{"verdict", verdict_of(found)},
                 {"isRight", found.verdict == Verdict::kRight},
                 {"notes", array(notes_on(found), [](const std::string& note) { return note; })},
                 {"certainty", certainty_of(found)},
                 {"matches", array(found.matches, diagnosis_to_js)}});
}

Js interview_job(const Js& request, const OnProgress& /*on_progress*/) {
  const Part part = part_from(request["part"]);
  const Turn own = turn_from(request);
  const SizeLimits sizes =
      request["isSizeFixed"].as<bool>() ? SizeLimits{size_of(own.grid), true} : SizeLimits{};
  std::vector<Turn> turns;
  AnswerDoubt doubt = AnswerDoubt::kNone;
  const Js verdicts = array(emscripten::vecFromJSArray<Js>(request["turns"]), [&](const Js& typed) {
    const Turn& turn = turns.emplace_back(turn_from(typed));
    doubt =
        typed["isConfirmed"].isTrue() ? AnswerDoubt::kNone : doubt_about(turn, part, *own.reply);
    return turn.reply ? in_words(judge(turn, part)) : "skipped";
  });
  const Verdict on_own_input = judge(own, part);
  auto [question, found] = interview(part, sizes, on_own_input, turns);
  if (doubt != AnswerDoubt::kNone) question = turns.back().grid;
  return object(
      {{"verdicts", verdicts},
       {"mostQuestions", kMostQuestions},
       {"warning", warning_of(doubt)},
       {"question", question ? small_grid_to_js(*question) : Js::null()},
       {"conclusion", question ? Js::null() : conclusion_to_js(found, part, on_own_input)}});
}

}  // namespace clumsy_crucible::web
