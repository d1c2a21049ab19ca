#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "cli/input.hpp"
#include "debugger/diagnose/explanation.hpp"
#include "show/explanation.hpp"
#include "show/json_diagnosis.hpp"

namespace clumsy_crucible::cli {

Exit run_explain(const Arguments& arguments) {
  const Explanation explanation = explain(grid_in(read_input(arguments.file, Content::kGrid)),
                                          *arguments.part, arguments.answer, show_progress);
  print(arguments.format == Format::kJson ? to_json(explanation) : to_text(explanation));
  return explanation.verdict == Verdict::kRight ? Exit::kYes : Exit::kNo;
}

}  // namespace clumsy_crucible::cli
