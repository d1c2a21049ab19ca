#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "cli/input.hpp"
#include "cli/values.hpp"
#include "diagnose/explanation.hpp"
#include "show/explanation.hpp"
#include "show/json_diagnosis.hpp"

namespace clumsy_crucible::cli {
namespace {

SolverAnswer answer_of(const Arguments& arguments) {
  require(arguments, option::kAnswer);
  try {
    return parse_answer(arguments[option::kAnswer]);
  } catch (const std::invalid_argument& allowed) {
    reject(arguments, option::kAnswer, allowed.what());
  }
}

}  // namespace

Exit run_explain(const Arguments& arguments) {
  const Part part = required_part(arguments);
  const SolverAnswer answer = answer_of(arguments);
  const Format format = format_of(arguments, option::kExplainFormat);
  const Explanation explanation =
      explain(grid_in(read_grid_file(arguments)), part, answer, show_progress);
  print(format == Format::kJson ? to_json(explanation) : to_text(explanation));
  return explanation.verdict == Verdict::kRight ? Exit::kYes : Exit::kNo;
}

}  // namespace clumsy_crucible::cli
