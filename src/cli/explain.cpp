#include "diagnose/explain.hpp"

#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "cli/input.hpp"
#include "cli/values.hpp"
#include "diagnose/model.hpp"
#include "parse/text.hpp"
#include "show/explanation.hpp"
#include "show/json.hpp"

namespace clumsy_crucible::cli {
namespace {

Claim claim_of(const Arguments& arguments) {
  require(arguments, option::kAnswer);
  const std::string_view text = trimmed(arguments[option::kAnswer]);
  if (text == "none") return std::nullopt;
  const Claim claim = to_number<HeatLoss>(text);
  if (!claim || *claim < 0) {
    reject(arguments, option::kAnswer, "a whole number from 0 up, or none for no route");
  }
  return claim;
}

}  // namespace

Exit run_explain(const Arguments& arguments) {
  const Part part = required_part(arguments);
  const Claim claim = claim_of(arguments);
  const Format format = format_of(arguments, option::kExplainFormat);
  const Grid grid = grid_in(read_grid_file(arguments));
  if (grid.digits().size() > kMostModelledCells) {
    throw Failure("explain has a limit of 4 million cells; stress will find you a smaller grid");
  }
  const Explanation explanation = explain(grid, part, claim, show_progress);
  print(format == Format::kJson ? to_json(explanation) : to_text(explanation));
  return explanation.verdict == Verdict::kRight ? Exit::kYes : Exit::kNo;
}

}  // namespace clumsy_crucible::cli
