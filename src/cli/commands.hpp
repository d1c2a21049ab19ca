// One function a command, each in the file of its name.
#pragma once

#include "cli/arguments.hpp"
#include "cli/failure.hpp"

namespace clumsy_crucible::cli {

Exit run_solve(const Arguments& arguments);
Exit run_explain(const Arguments& arguments);
Exit run_check(const Arguments& arguments);
Exit run_stress(const Arguments& arguments);
Exit run_tests(const Arguments& arguments);
Exit run_generate(const Arguments& arguments);

}  // namespace clumsy_crucible::cli
