#pragma once

#include <array>

#include "clumsy_crucible/grid.hpp"
#include "platform/process.hpp"
#include "stress/scratch_copy.hpp"

namespace clumsy_crucible {

inline constexpr std::size_t kMostOutputBytes = 4 << 20;

enum class Ending : std::uint8_t { kFinished, kCrashed, kHung, kFlooded };

/// What a solver did with one grid.
struct Outcome {
  Ending ending;
  /// In words, such as "exit code 3".
  std::string crash = {};
  std::string output = {};
  std::string errors = {};
  /// Not counting time stopped by Ctrl-Z.
  Seconds time = {};
  /// It is known not to have read the grid. Only first_run() finds this out.
  bool left_grid_unread = false;
  /// For a crash: why it, or a command that it needs, could not be started.
  std::optional<std::string> not_started = std::nullopt;
};

/// How a grid's file is written. A solver may rely on any of it.
struct FileLayout {
  /// A byte-order mark, or lines above the grid. {rows} and {cols} stand for its size.
  std::string head = {};
  std::string line_end = "\n";
  /// The line ends after the last row.
  std::string tail = "\n";
};

/// Nothing if the text holds no grid.
std::optional<Grid> grid_in_text(std::string_view text);

/// The user's solver. All our files are in a temporary folder.
class Solver {
 public:
  /// "{}" in `command` stands for the grid's path. Without one the grid is on standard input.
  ///
  /// `input` is the file that the solver opens. With one, or with `suspects`, which are full
  /// paths of files that it may open, it runs in a scratch copy. Otherwise it runs where we do.
  explicit Solver(std::vector<std::string> command, const std::optional<std::string>& input = {},
                  const std::vector<fs::path>& suspects = {});

  Outcome run(const Grid& grid, Seconds timeout) const;

  /// The two halves of run(). The solver counts as hung once `is_too_long` says so.
  void give(const Grid& grid) const;
  Outcome run_until(const std::function<bool(Seconds elapsed)>& is_too_long) const;

  const std::vector<std::string>& command() const { return command_; }
  /// A full path.
  const std::optional<fs::path>& input() const { return input_; }
  /// Null if it runs where we do.
  ScratchCopy* copy() const { return copy_.get(); }
  /// The file that give() writes.
  const fs::path& grid_path() const { return grid_path_; }

  /// The user's own input, if `input` names a file that holds a grid.
  const std::optional<Grid>& own_grid() const { return own_grid_; }

  /// A file or folder that the scratch copy lacks, in case the solver fails for want of it.
  std::optional<std::string> left_out() const;

 private:
  Outcome outcome_of(const ProcessEnd& end, std::string_view errors) const;

  SignalGuard signal_guard_;
  TemporaryFolder folder_;
  std::vector<std::string> command_;
  std::optional<fs::path> input_;
  std::optional<Grid> own_grid_;
  FileLayout layout_;
  std::unique_ptr<ScratchCopy> copy_;
  fs::path grid_path_ = folder_.path() / "input.txt";
  Launch launch_{command_};
  /// Earlier runs that left something running, which may be a build daemon. Each has its own files
  /// for output. When there is no room here, what a run leaves is ended at once.
  mutable std::array<std::unique_ptr<Process>, 3> lingering_;
};

}  // namespace clumsy_crucible
