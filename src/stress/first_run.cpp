#include "stress/first_run.hpp"

#include <utility>

namespace clumsy_crucible {

std::variant<Outcome, IgnoresGrid> first_run(const Solver& solver, const Grid& example,
                                             Seconds timeout) {
  Outcome outcome = solver.run(example, timeout);
  for (const char* words : {"o such file", "NoSuchFile", "FileNotFound"}) {
    if (outcome.ending == Ending::kCrashed && outcome.errors.find(words) != std::string::npos) {
      return IgnoresGrid{std::move(outcome)};
    }
  }
  return outcome;
}

std::optional<std::string> find_input(const Solver&, const Grid&, Seconds) { return std::nullopt; }

}  // namespace clumsy_crucible
