// Every stream is a file, not a pipe. So nothing can block: not a solver that never reads its grid,
// nor a descendant that keeps its output open.

#include "stress/solver.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <stdexcept>
#include <utility>

#include "parse/text.hpp"
#include "platform/files.hpp"
#include "puzzle/grid_text.hpp"

namespace clumsy_crucible {
namespace {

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
  if (exists(status) || !input.has_filename() || error == std::errc::not_a_directory ||
      error == std::errc::too_many_symbolic_link_levels) {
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

std::string replaced_once(std::string text, const std::string& from, const std::string& to) {
  const std::size_t at = text.find(from);
  return at == std::string::npos ? text : text.replace(at, from.size(), to);
}

FileLayout layout_of(const std::string& text, const Grid& grid) {
  FileLayout layout{.tail = text.substr(text.find_last_not_of("\r\n") + 1)};
  if (const std::size_t end = text.find_first_of("\r\n"); end != std::string::npos) {
    layout.line_end = text.substr(end, text.compare(end, 2, "\r\n") == 0 ? 2 : 1);
  }
  const std::string first_row = to_text(grid).substr(0, grid.cols());
  for (std::string_view rest = text; !rest.empty();) {
    const std::string_view line = trimmed(take_line(rest));
    if (line != first_row) continue;
    layout.head = text.substr(0, line.data() - text.data());
    layout.head = replaced_once(layout.head, std::to_string(grid.rows()), "{rows}");
    layout.head = replaced_once(layout.head, std::to_string(grid.cols()), "{cols}");
    break;
  }
  return layout;
}

std::string laid_out(const Grid& grid, const FileLayout& layout) {
  std::string text = replaced_once(layout.head, "{rows}", std::to_string(grid.rows()));
  text = replaced_once(text, "{cols}", std::to_string(grid.cols()));
  const std::string plain = to_text(grid);
  for (std::string_view rest = plain; !rest.empty();) {
    text += take_line(rest);
    text += rest.empty() ? layout.tail : layout.line_end;
  }
  return text;
}

}  // namespace

std::optional<Grid> grid_in_text(std::string_view text) {
  try {
    return parse_grid(text).grid;
  } catch (const ParseError&) {
    return std::nullopt;
  }
}

Solver::Solver(std::vector<std::string> command, const std::optional<std::string>& input,
               const std::vector<fs::path>& suspects)
    : command_(std::move(command)) {
  folder_.require_room();
  std::vector<fs::path> inputs = suspects;
  if (input) {
    require_plain_file(to_path(*input));
    input_ = full_path(to_path(*input));
    inputs.insert(inputs.begin(), *input_);
    const std::string text = head_of_file(*input_, std::size_t{3} * Grid::kMaxCells);
    own_grid_ = grid_in_text(text);
    if (own_grid_) layout_ = layout_of(text, *own_grid_);
  }
  if (!inputs.empty()) {
    copy_ = std::make_unique<ScratchCopy>(folder_, Project(command_, inputs.front()), inputs);
    launch_ = redirected_into(*copy_, command_);
  }
  if (input_) grid_path_ = copy_->copy_of(real_path(*input_));
  if (!fill_in(launch_.command, grid_path_.string())) launch_.in = grid_path_;
}

Outcome Solver::run(const Grid& grid, Seconds timeout) const {
  give(grid);
  return run_until([&](Seconds elapsed) { return elapsed > timeout; });
}

void Solver::give(const Grid& grid) const {
  const std::string text = laid_out(grid, layout_);
  input_ ? copy_->write(grid_path_, text) : write_file(grid_path_, text);
}

Outcome Solver::run_until(const std::function<bool(Seconds)>& is_too_long) const {
  const auto stream = [&](const char* name, std::size_t slot) {
    return folder_.path() / fmt::format("{}{}", name, slot);
  };
  const auto floods = [&](std::size_t slot) {
    return current_size_of(stream("out", slot)) + current_size_of(stream("error", slot)) >
           kMostOutputBytes;
  };
  const auto forget_ended = [&] {
    for (std::size_t i = 0; i < lingering_.size(); ++i) {
      if (lingering_[i] && (!lingering_[i]->has_survivors() || floods(i))) lingering_[i].reset();
    }
  };
  forget_ended();
  const std::size_t slot =
      std::find(lingering_.begin(), lingering_.end(), nullptr) - lingering_.begin();
  Launch launch = launch_;
  write_file(launch.out = stream("out", slot), "");
  write_file(launch.error = stream("error", slot), "");

  auto process = std::make_unique<Process>(launch);
  std::optional<ProcessEnd> end;
  do {
    end = process->wait(std::chrono::milliseconds(5));
    SignalGuard::throw_if_signalled();
    forget_ended();
    // A build that fills the folder may remove its files before it ends.
    if (std::error_code error; end || fs::space(folder_.path(), error).available == 0) {
      folder_.require_room();
    }
  } while (!end && !floods(slot) && !is_too_long(process->elapsed()));
  const Seconds time = process->elapsed();
  const bool has_flooded = floods(slot);
  if (end && slot < lingering_.size()) lingering_[slot] = std::move(process);
  process.reset();

  const auto printed_to = [&](const fs::path& file) {
    const std::string text = head_of_file(file, kMostOutputBytes);
    return copy_ ? copy_->with_real_paths(text) : text;
  };
  const std::string errors = printed_to(launch.error);
  Outcome outcome = has_flooded ? Outcome{Ending::kFlooded}
                    : end       ? outcome_of(*end, errors)
                                : Outcome{Ending::kHung};
  const std::error_code full = make_error_code(std::errc::no_space_on_device);
  if (copy_ && outcome.ending == Ending::kCrashed && errors.find(full.message()) != kNowhere) {
    fail_to_write(copy_->root(), full);
  }
  outcome.output = printed_to(launch.out);
  outcome.errors = errors;
  outcome.time = time;
  return outcome;
}

std::optional<std::string> Solver::left_out() const {
  return copy_ && copy_->left_out() ? std::optional(from_here(*copy_->left_out())) : std::nullopt;
}

Outcome Solver::outcome_of(const ProcessEnd& end, std::string_view errors) const {
  if (end.kind == ProcessEnd::Kind::kSucceeded) return {Ending::kFinished};
  Outcome outcome{Ending::kCrashed, end.words};
  if (end.kind == ProcessEnd::Kind::kNotStarted) {
    outcome.crash = fmt::format("cannot start '{:.200}': {}", command_.front(), end.words);
    outcome.not_started = outcome.crash;
  } else if (end.kind == ProcessEnd::Kind::kLacksCommand) {
    outcome.crash += ", which usually means that a command was not found";
    outcome.not_started = fmt::format("cannot start the solver: {:.200}",
                                      errors.empty() ? outcome.crash : last_line_of(errors));
  }
  return outcome;
}

}  // namespace clumsy_crucible
