// One turn of the diagnosis loop. The page sends every answer so far, each time.

#include <stdexcept>

#include "bridge/jobs.hpp"
#include "diagnose/investigation.hpp"
#include "diagnose/typed_answer.hpp"
#include "puzzle/grid_text.hpp"
#include "show/explanation.hpp"

namespace clumsy_crucible::web {
namespace {

SolverAnswer answer_from(const Js& typed) {
  try {
    return parse_answer(typed.as<std::string>());
  } catch (const std::invalid_argument& allowed) {
    throw std::invalid_argument(std::string("the answer must be ") + allowed.what());
  }
}

Js comparison(const Grid& grid, const Route& right, SolverAnswer wrong_answer,
              const std::optional<Route>& wrong) {
  const Cell start = corner_to_corner(grid).from;
  return object({{"grid", grid},
                 {"text", to_text(grid)},
                 {"rightAnswer", to_string(right.heat_loss)},
                 {"rightPath", path(grid, start, right.moves)},
                 {"wrongAnswer", to_string(wrong_answer)},
                 {"wrongPath", wrong ? path(grid, start, wrong->moves) : Js::null()}});
}

Js cause_to_js(const Cause& cause) {
  const auto& [grid, right, mistaken] = cause.demonstration;
  return object({{"id", cause.mistake->id},
                 {"advice", cause.mistake->advice},
                 {"comparison", comparison(grid, right, heat_loss_of(mistaken), mistaken)}});
}

Js diagnosis_to_js(const Diagnosis& diagnosis) {
  return object({{"id", diagnosis.id}, {"causes", array(diagnosis.causes, cause_to_js)}});
}

Js meaning_to_js(const Meaning& meaning) {
  return object({{"answer", to_string(meaning.answer)}, {"meaning", meaning_of(meaning)}});
}

Js test_to_js(const Test& test) {
  return object({{"grid", test.grid},
                 {"text", to_text(test.grid)},
                 {"favourite", test.favourite},
                 {"meanings", array(test.meanings, meaning_to_js)}});
}

Js explanation_to_js(const Explanation& found) {
  const std::optional<Counterexample>& failure = found.counterexample;
  return object({{"verdict", verdict_of(found)},
                 {"isRight", found.verdict == Verdict::kRight},
                 {"notes", array(notes_on(found), [](const std::string& note) { return note; })},
                 {"certainty", certainty_of(found)},
                 {"isConfirmed", found.is_confirmed},
                 {"matches", array(found.matches, diagnosis_to_js)},
                 {"doubt", found.suspects.empty() ? "" : doubt_about(found.suspects.front())},
                 {"suspects", array(found.suspects, diagnosis_to_js)},
                 {"nextTest", found.next_test ? test_to_js(*found.next_test) : Js::null()},
                 {"counterexample",
                  failure ? comparison(failure->grid, failure->right, failure->answer, std::nullopt)
                          : Js::null()}});
}

}  // namespace

Js diagnose_job(const Js& request, const OnProgress& on_progress) {
  Grid grid = grid_from(request["grid"]);
  const SizeLimits sizes =
      request["isSizeFixed"].as<bool>() ? SizeLimits{size_of(grid), true} : SizeLimits{};
  Investigation investigation(part_from(request["part"]),
                              {.sizes = sizes, .on_progress = on_progress});
  investigation.add({std::move(grid), answer_from(request["answer"])});
  for (const Js& turn : emscripten::vecFromJSArray<Js>(request["turns"])) {
    const Js test = turn["test"];
    if (turn["answer"].isNull()) {
      investigation.skip(grid_from(test["grid"]));
    } else {
      investigation.add({grid_from(test["grid"]), answer_from(turn["answer"]),
                         test["favourite"].as<std::string>()});
    }
  }
  return explanation_to_js(investigation.explanation());
}

}  // namespace clumsy_crucible::web
