// Every stream is a file, not a pipe. So nothing can block: not a solver that never reads its grid,
// nor a descendant that keeps its output open.

#include "stress/solver.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <stdexcept>
#include <utility>

#include "parse/text.hpp"
#include "platform/files.hpp"
#include "platform/folders.hpp"

namespace clumsy_crucible {
namespace {

namespace fs = std::filesystem;
constexpr std::string_view kPlaceholder = "{}";

/// Returns whether there was a placeholder. One that is a whole word wins over those inside words,
/// which are then code, as in `python3 -c 'seen = {}; ...' {}`.
bool fill_in(std::vector<std::string>& command, const std::string& path) {
  const bool has_whole_word = std::ranges::count(command, kPlaceholder) > 0;
  bool found = false;
  for (std::string& word : command) {
    if (has_whole_word && word != kPlaceholder) continue;
    for (std::size_t at = 0; (at = word.find(kPlaceholder, at)) != std::string::npos;
         at += path.size()) {
      word.replace(at, kPlaceholder.size(), path);
      found = true;
    }
  }
  return found;
}

void require_plain_file(const fs::path& input) {
  std::error_code error;
  const fs::file_status status = fs::status(input, error);
  if (is_regular_file(status)) return;
  if (exists(status) || !input.has_filename() || error == std::errc::not_a_directory) {
    throw std::runtime_error(fmt::format(
        "--input must name the file that your solver opens, and '{:.200}' is not a file",
        input.string()));
  }
}

/// The size as it is now. By name, Windows may give an old one for a file that is open.
std::size_t current_size_of(const fs::path& path) {
  const File file = open_to_read(path.string());
  return file ? known_size_of(file.get()) : 0;
}

std::string_view last_line_of(std::string_view text) {
  std::string_view last;
  while (!text.empty()) {
    if (const std::string_view line = trimmed(take_line(text)); !line.empty()) last = line;
  }
  return last;
}

}  // namespace

Solver::Solver(std::vector<std::string> command, const std::optional<std::string>& input,
               const std::vector<fs::path>& suspects)
    : command_(std::move(command)),
      grid_path_(folder_.path() / "input.txt"),
      launch_{.command = command_,
              .out = folder_.path() / "stdout",
              .error = folder_.path() / "stderr"} {
  write_file(launch_.error, "");
  std::vector<fs::path> inputs = suspects;
  if (input) {
    require_plain_file(to_path(*input));
    input_ = fs::absolute(to_path(*input));
    inputs.insert(inputs.begin(), *input_);
    if (std::optional<GridFile> own = read_grid_and_layout(*input_)) {
      own_grid_ = std::move(own->grid);
      layout_ = std::move(own->layout);
    }
  }
  if (!inputs.empty()) {
    launch_ = copy_.emplace(folder_.path() / "copy", inputs, command_).moved_in(launch_);
  }
  if (input_) grid_path_ = copy_->place_of(*input_);
  if (!fill_in(launch_.command, grid_path_.string())) launch_.in = grid_path_;
}

Outcome Solver::run(const Grid& grid, Seconds timeout) const {
  give(grid);
  return run_until([&](Seconds elapsed) { return elapsed > timeout; });
}

void Solver::give(const Grid& grid) const {
  const std::string text = to_text(grid, layout_);
  input_ ? copy_->write(*input_, text) : write_file(grid_path_, text);
}

Outcome Solver::run_until(const std::function<bool(Seconds)>& is_too_long) const {
  write_file(launch_.out, "");
  write_file(launch_.error, "");
  std::optional<Outcome> outcome;
  for (Process process(launch_); !outcome;) {
    const std::optional<ProcessEnd> end = process.wait(std::chrono::milliseconds(5));
    SignalGuard::throw_if_signalled();
    if (current_size_of(launch_.out) + current_size_of(launch_.error) > kMostOutputBytes) {
      outcome = {Ending::kFlooded};
    } else if (end) {
      outcome = outcome_of(*end);
    } else if (is_too_long(process.elapsed())) {
      outcome = {Ending::kHung};
    }
    if (outcome) outcome->time = process.elapsed();
  }
  outcome->output = printed_to(launch_.out);
  outcome->errors = printed_to(launch_.error);
  return *outcome;
}

std::optional<std::string> Solver::left_out() const {
  if (!copy_ || !copy_->left_out()) return std::nullopt;
  return copy_->left_out()->lexically_proximate(fs::current_path()).string();
}

std::string Solver::printed_to(const fs::path& stream) const {
  const std::string text = head_of_file(stream, kMostOutputBytes);
  return copy_ ? copy_->with_real_paths(text) : text;
}

Outcome Solver::outcome_of(const ProcessEnd& end) const {
  if (end.kind == ProcessEnd::Kind::kSucceeded) return {Ending::kFinished};
  Outcome outcome{Ending::kCrashed, end.words};
  if (end.kind == ProcessEnd::Kind::kNotStarted) {
    outcome.crash = fmt::format("cannot start '{:.200}': {}", command_.front(), end.words);
    outcome.not_started = outcome.crash;
  } else if (end.kind == ProcessEnd::Kind::kLacksCommand) {
    outcome.crash += ", which usually means that a command was not found";
    const std::string errors = printed_to(launch_.error);
    outcome.not_started = fmt::format("cannot start the solver: {:.200}",
                                      errors.empty() ? outcome.crash : last_line_of(errors));
  }
  return outcome;
}

}  // namespace clumsy_crucible
