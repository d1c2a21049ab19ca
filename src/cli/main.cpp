#include <exception>
#include <new>

#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "platform/system.hpp"

namespace clumsy_crucible::cli {
namespace {

Exit dispatch(const Arguments& arguments) {
  if (!arguments.reply.empty()) {
    print(arguments.reply);
    return Exit::kYes;
  }
  if (arguments.command == "explain") return run_explain(arguments);
  if (arguments.command == "check") return run_check(arguments);
  if (arguments.command == "stress") return run_stress(arguments);
  if (arguments.command == "tests") return run_tests(arguments);
  if (arguments.command == "generate") return run_generate(arguments);
  return run_solve(arguments);
}

Exit run(std::span<char*> words) {
  try {
    const Exit exit = dispatch(parse_arguments(words));
    wipe_progress();
    return exit;
  } catch (const Failure& failure) {
    say(failure.what());
  } catch (const std::bad_alloc&) {
    say(Failure("out of memory; use a smaller grid, or allow more memory").what());
  } catch (const std::exception& error) {
    say(Failure(error.what()).what());
  }
  return Exit::kFailed;
}

}  // namespace
}  // namespace clumsy_crucible::cli

int main(int argc, char** argv) {
  clumsy_crucible::prepare_program();
  return static_cast<int>(clumsy_crucible::cli::run({argv + 1, argv + argc}));
}
