// Every stream is a file, not a pipe. So nothing can block: not a solver that never reads its grid,
// nor a descendant that keeps its output open.

#include "stress/solver.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cerrno>
#include <cstdlib>
#include <cstring>
#include <fstream>
#include <system_error>
#include <thread>
#include <utility>

#include "parse/text.hpp"
#include "puzzle/grid_text.hpp"

namespace clumsy_crucible {
namespace {

namespace fs = std::filesystem;
constexpr std::string_view kPlaceholder = "{}";

fs::path make_temporary_folder() {
  std::string name = fs::absolute(fs::temp_directory_path() / "clumsy-crucible-XXXXXX");
  if (mkdtemp(name.data()) == nullptr) {
    throw std::system_error(errno, std::generic_category(), "cannot make a temporary folder");
  }
  return name;
}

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

void write_file(const std::string& path, std::string_view text) {
  if (!(std::ofstream(path, std::ios::binary) << text << std::flush)) {
    throw std::system_error(errno, std::generic_category(), "cannot write a temporary file");
  }
}

std::string head_of(const std::string& path) {
  std::string text(std::min<std::size_t>(fs::file_size(path), kMostOutputBytes), '\0');
  std::ifstream(path, std::ios::binary).read(text.data(), std::ssize(text));
  return text;
}

}  // namespace

Solver::Solver(std::vector<std::string> command, std::optional<std::string>)
    : command_(std::move(command)),
      folder_(make_temporary_folder()),
      grid_path_(folder_ / "input.txt"),
      streams_{fill_in(command_, grid_path_) ? "/dev/null" : grid_path_, folder_ / "stdout",
               folder_ / "stderr"} {}

Solver::~Solver() {
  std::error_code ignored;
  fs::remove_all(folder_, ignored);
}

Outcome Solver::run(const Grid& grid, Seconds timeout) const {
  write_file(grid_path_, to_text(grid));
  write_file(streams_.out, "");
  write_file(streams_.error, "");
  const auto began = std::chrono::steady_clock::now();
  Outcome outcome = wait_for(Process(command_, streams_), timeout);
  outcome.time = std::chrono::steady_clock::now() - began;
  outcome.output = head_of(streams_.out);
  outcome.errors = head_of(streams_.error);
  // How a shell, env or a version manager says that it has no such command.
  if (outcome.crash == "exit code 127") {
    std::string_view errors = outcome.errors;
    throw std::runtime_error(fmt::format("cannot start the solver: {:.200}", take_line(errors)));
  }
  return outcome;
}

Outcome Solver::wait_for(const Process& process, Seconds timeout) const {
  using Clock = std::chrono::steady_clock;
  for (const auto began = Clock::now();;
       std::this_thread::sleep_for(std::chrono::milliseconds(1))) {
    SignalGuard::throw_if_signalled();
    const std::optional<Process::End> end = process.poll();
    if (fs::file_size(streams_.out) + fs::file_size(streams_.error) > kMostOutputBytes) {
      return {Ending::kFlooded};
    }
    if (end)
      return {end->number == 0 ? Ending::kFinished : Ending::kCrashed,
              end->by_signal ? fmt::format("signal {}, {}", end->number, strsignal(end->number))
                             : fmt::format("exit code {}", end->number)};
    if (Clock::now() - began > timeout) return {Ending::kHung};
  }
}

}  // namespace clumsy_crucible
