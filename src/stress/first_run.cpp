// When a solver has not read our grid, we run it once more in a scratch copy, in which every file
// that we suspect exists, and see which it reads. So a path that we suggest is one that it opens.

#include "stress/first_run.hpp"

#include <algorithm>
#include <stdexcept>
#include <utility>

#include "stress/suspects.hpp"
#include "stress/watched_run.hpp"

namespace clumsy_crucible {
namespace {

namespace fs = std::filesystem;

std::vector<fs::path> existing_suspects(const Solver& solver) {
  std::vector<fs::path> suspects = grid_files_nearby(solver.command());
  if (solver.input()) suspects.insert(suspects.begin(), *solver.input());
  return suspects;
}

WatchedRun investigate(const Solver& solver, const Grid& example, Seconds timeout,
                       std::string_view errors) {
  std::vector<fs::path> missing = missing_inputs_in(errors);
  std::ranges::copy(missing_inputs_in_source(solver.command()), std::back_inserter(missing));
  for (fs::path& path : missing) path = fs::absolute(path).lexically_normal();
  std::vector<fs::path> suspects = existing_suspects(solver);
  suspects.insert(suspects.end(), missing.begin(), missing.end());

  const auto input = solver.input() ? std::optional(solver.input()->string()) : std::nullopt;
  const Solver twin(solver.command(), input, suspects);
  for (const fs::path& path : missing) {
    if (!fs::exists(twin.copy()->place_of(path))) twin.copy()->write(path, to_text(example, {}));
  }
  WatchedRun run = watched_run(twin, example, timeout, suspects);
  sort_by_likelihood(run.copies_read);
  sort_by_likelihood(run.originals_read);
  return run;
}

std::optional<std::string> input_shown_by(const WatchedRun& run) {
  if (run.copies_read.empty()) return std::nullopt;
  return run.copies_read.front().lexically_proximate(fs::current_path()).generic_string();
}

/// In a copy, only an absolute path still leads to the user's own file, or to a missing one.
std::optional<std::string> absolute_path_shown_by(const WatchedRun& run, const Outcome& before) {
  if (!run.originals_read.empty()) return run.originals_read.front().lexically_normal().string();
  if (!tells_of_missing_file(run.outcome.errors)) return std::nullopt;
  const std::vector<fs::path> missing_before = missing_inputs_in(before.errors);
  for (const fs::path& path : missing_inputs_in(run.outcome.errors)) {
    if (path.is_absolute() && std::ranges::count(missing_before, path) > 0) return path.string();
  }
  return std::nullopt;
}

/// A solver that tests itself on an example's file, and fails, never gets to its input.
bool fails_its_own_test(const WatchedRun& run) {
  return run.outcome.ending == Ending::kCrashed && !run.copies_read.empty() &&
         fs::exists(run.copies_read.front()) && !is_real_input(run.copies_read.front());
}

std::variant<Outcome, IgnoresGrid> judged(Outcome outcome) {
  if (outcome.not_started) throw std::runtime_error(*outcome.not_started);
  const bool misses_a_file =
      outcome.ending == Ending::kCrashed && tells_of_missing_file(outcome.errors);
  if (misses_a_file || (outcome.ending == Ending::kFinished && outcome.left_grid_unread)) {
    return IgnoresGrid{std::move(outcome)};
  }
  return outcome;
}

}  // namespace

std::variant<Outcome, IgnoresGrid> first_run(const Solver& solver, const Grid& example,
                                             Seconds timeout) {
  WatchedRun first = watched_run(solver, example, timeout, existing_suspects(solver));
  const bool is_in_doubt = first.was_cut_short || first.outcome.left_grid_unread ||
                           (!first.read_our_grid && first.outcome.ending != Ending::kFinished);
  if (!is_in_doubt || first.outcome.not_started) return judged(std::move(first.outcome));

  const WatchedRun second = investigate(solver, example, timeout, first.outcome.errors);
  if (!second.read_our_grid && !fails_its_own_test(second)) {
    if (auto input = input_shown_by(second)) return IgnoresGrid{first.outcome, std::move(input)};
    if (auto path = absolute_path_shown_by(second, first.outcome)) {
      return IgnoresGrid{first.outcome, std::nullopt, std::move(path)};
    }
  }
  if (first.was_cut_short) first = watched_run(solver, example, timeout, {});
  return judged(std::move(first.outcome));
}

std::optional<std::string> find_input(const Solver& solver, const Grid& example, Seconds timeout) {
  return input_shown_by(investigate(solver, example, timeout, ""));
}

}  // namespace clumsy_crucible
