// Every stream is a file, not a pipe. So nothing can block: not a solver that never reads its grid,
// nor a descendant that keeps its output open.

#include "debugger/stress/solver.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <stdexcept>
#include <thread>
#include <utility>

#include "debugger/stress/redirect.hpp"
#include "platform/files.hpp"
#include "solver/parse/text.hpp"

namespace clumsy_crucible {
namespace {

constexpr std::string_view kPlaceholder = "{}";

/// A first run that makes new files is building. It may pause this long, and take this long in all.
constexpr Seconds kLongestPauseInBuild{60};
constexpr Seconds kLongestBuild{900};

/// The size as it is now. By name, Windows may give an old one for a file that is open.
std::size_t current_size_of(const fs::path& path) {
  const File file = open_to_read(path.string());
  return file ? known_size_of(file.get()) : 0;
}

/// For a client that ignores our proxy. The phrases are from the pages that follow a submission.
void require_no_reply_from_site(const Outcome& outcome) {
  for (const std::string_view text : {outcome.output, outcome.errors}) {
    for (const char* reply :
         {"s not the right answer", "s the right answer!", "gave an answer too recently",
          "seem to be solving the right level"}) {
      const std::size_t at = text.find(reply);
      if (at == kNowhere) continue;
      std::string_view rest = text.substr(text.rfind('\n', at) + 1);
      throw Refusal{Refusal::Reason::kSubmits, {std::string(take_line(rest))}};
    }
  }
}

}  // namespace

Solver::Solver(std::vector<std::string> command, const std::optional<InputFile>& input)
    : command_(std::move(command)),
      main_input_(input.value_or(
          InputFile{path_and_parents(real_path(".")).back() / "our-grid/input.txt"})) {
  folder_.require_room();
  if (input) copy_.add_file(input->path);
  prepare_launch();
}

bool Solver::takes_path() const {
  return std::ranges::any_of(command_,
                             [](auto& word) { return word.find(kPlaceholder) != kNowhere; });
}

bool Solver::widen() {
  if (!copy_.widen() && !(has_failed_ && copy_.fill_empty_folders())) return false;
  prepare_launch();
  return true;
}

void Solver::prepare_launch() {
  launch_ = redirected(command_, copy_, folder_.path(), proxy_.port());
  is_first_run_ = true;
  const fs::path grid_path = copy_.copy_of(real_path(main_input_.path));
  if (!takes_path()) launch_.in = grid_path;
  // If an argument is just "{}", any "{}" inside another is code: python3 -c 'seen = {}; ...' {}
  const bool has_whole_word = std::ranges::count(command_, kPlaceholder) > 0;
  for (std::string& word : launch_.command) {
    if (word == kPlaceholder || !has_whole_word) {
      word = replaced(word, kPlaceholder, grid_path.string());
    }
  }
}

Outcome Solver::run(const Grid& grid, Seconds timeout) {
  copy_.write(real_path(main_input_.path), main_input_.with_grid(grid));
  for (const InputFile& file : inputs_) copy_.write(real_path(file.path), file.with_grid(grid));
  if (!is_first_run_) return run_process(timeout, std::nullopt);

  const FileStamps originals = copy_.stamps_of_originals();
  const FileStamps copies = copy_.stamps_of_copies();
  Outcome outcome = run_process(timeout, copies.size());
  is_first_run_ = false;
  require_project_unchanged(originals);
  written_.merge(changes_between(copies, copy_.stamps_of_copies()));
  return outcome;
}

std::vector<std::string> Solver::files_written() const {
  std::vector<std::string> names;
  for (const fs::path& path : written_) {
    if (!is_regular_file(status_at(path))) continue;
    const fs::path real = to_path(copy_.with_real_paths(path.string()));
    const bool is_temporary = is_inside(path, copy_.root() / "temporary");
    names.push_back(is_temporary ? path.filename().string() + " (a temporary file)"
                                 : name_for_user(real));
  }
  // What a build leaves is deeper down.
  std::ranges::stable_sort(names, {}, [](auto& name) { return std::ranges::count(name, '/'); });
  return names;
}

/// An absolute path in the solver's source still leads to the user's own files.
void Solver::require_project_unchanged(const FileStamps& before) const {
  const FileStamps after = copy_.stamps_of_originals();
  std::set<fs::path> changed = changes_between(before, after);
  if (changed.empty()) return;
  // A file that goes on changing without the solver is another program's, such as a log.
  std::this_thread::sleep_for(std::chrono::seconds(1));
  for (const fs::path& path : changes_between(after, copy_.stamps_of_originals())) {
    changed.erase(path);
  }
  Refusal refusal{Refusal::Reason::kChangesProject};
  for (const fs::path& path : changed) refusal.details.push_back(name_for_user(path));
  if (!changed.empty()) throw std::move(refusal);
}

fs::path Solver::file_for(const char* stream, std::size_t slot) const {
  return folder_.path() / fmt::format("{}{}", stream, slot);
}

std::size_t Solver::bytes_printed(std::size_t slot) const {
  return current_size_of(file_for("out", slot)) + current_size_of(file_for("error", slot));
}

void Solver::forget_ended_runs() {
  for (std::size_t slot = 0; slot < left_running_.size(); ++slot) {
    std::unique_ptr<Process>& run = left_running_[slot];
    if (run && (!run->has_survivors() || bytes_printed(slot) > kMostOutputBytes)) run.reset();
  }
}

/// `files_in_copy` is given for a first run, which may be a build. That gets more time for as long
/// as the number of files keeps changing.
Outcome Solver::run_process(Seconds timeout, std::optional<std::size_t> files_in_copy) {
  forget_ended_runs();
  const std::size_t slot =
      std::find(left_running_.begin(), left_running_.end(), nullptr) - left_running_.begin();
  write_file(launch_.out = file_for("out", slot), "");
  write_file(launch_.error = file_for("error", slot), "");

  auto process = std::make_unique<Process>(launch_);
  Outcome outcome;
  std::optional<ProcessEnd> end;
  std::size_t bytes = 0;
  while (!end && bytes <= kMostOutputBytes && outcome.time <= timeout) {
    end = process->wait(std::chrono::milliseconds(5));
    SignalGuard::throw_if_signalled();
    outcome.time = process->elapsed();
    outcome.tried_network |= proxy_.hang_up();
    const std::size_t before = std::exchange(bytes, bytes_printed(slot));
    if (bytes > before) outcome.printed_at = outcome.time;
    if (files_in_copy && outcome.time > timeout && timeout < kLongestBuild) {
      const std::size_t files = copy_.stamps_of_copies().size();
      if (std::exchange(files_in_copy, files) != files) timeout += kLongestPauseInBuild;
    }
    forget_ended_runs();
    // A build that fills the folder may remove its files before it ends.
    if (std::error_code error; end || fs::space(folder_.path(), error).available == 0)
      folder_.require_room();
  }
  if (end && slot < left_running_.size()) left_running_[slot] = std::move(process);
  process.reset();

  outcome.output = copy_.with_real_paths(head_of_file(launch_.out, kMostOutputBytes));
  outcome.errors = copy_.with_real_paths(head_of_file(launch_.error, kMostOutputBytes));
  require_no_reply_from_site(outcome);
  has_failed_ = !end || end->kind != ProcessEnd::Kind::kSucceeded;
  if (bytes > kMostOutputBytes) {
    outcome.ending = Ending::kFlooded;
  } else if (!end) {
    outcome.ending = Ending::kTimedOut;
  } else if (end->kind != ProcessEnd::Kind::kSucceeded) {
    require_own_failure(*end, outcome.errors);
    outcome.ending = Ending::kCrashed;
    outcome.crash = end->words;
  }
  return outcome;
}

void Solver::require_own_failure(const ProcessEnd& end, std::string_view errors) const {
  if (end.kind == ProcessEnd::Kind::kNotStarted) {
    throw std::runtime_error(
        fmt::format("cannot start '{:.200}': {}", command_.front(), end.words));
  }
  const std::error_code full = make_error_code(std::errc::no_space_on_device);
  if (errors.find(full.message()) != kNowhere) fail_to_write(copy_.root(), full);
}

}  // namespace clumsy_crucible
