#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "clumsy_crucible/grid.hpp"
#include "platform/process.hpp"
#include "platform/signal_guard.hpp"
#include "platform/temporary_folder.hpp"
#include "stress/grid_file.hpp"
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

/// The user's solver. All our files are in a temporary folder.
class Solver {
 public:
  /// "{}" in `command` stands for the grid's path. Without one the grid is on standard input.
  ///
  /// `input` is the file that the solver opens. With one, or with `suspects`, which are absolute
  /// paths of files that it may open, it runs in a scratch copy. Otherwise it runs where we do.
  explicit Solver(std::vector<std::string> command, const std::optional<std::string>& input = {},
                  const std::vector<std::filesystem::path>& suspects = {});

  Outcome run(const Grid& grid, Seconds timeout) const;

  /// The two halves of run(). The solver counts as hung once `is_too_long` says so.
  void give(const Grid& grid) const;
  Outcome run_until(const std::function<bool(Seconds elapsed)>& is_too_long) const;

  const std::vector<std::string>& command() const { return command_; }
  /// Made absolute.
  const std::optional<std::filesystem::path>& input() const { return input_; }
  const std::optional<ScratchCopy>& copy() const { return copy_; }
  /// The file that give() writes.
  const std::filesystem::path& grid_path() const { return grid_path_; }

  /// The user's own input, if `input` names a file that holds a grid.
  const std::optional<Grid>& own_grid() const { return own_grid_; }

  /// A file or folder that the scratch copy lacks, in case the solver fails for want of it.
  std::optional<std::string> left_out() const;

 private:
  std::string printed_to(const std::filesystem::path& stream) const;
  Outcome outcome_of(const ProcessEnd& end) const;

  SignalGuard signal_guard_;
  TemporaryFolder folder_;
  std::vector<std::string> command_;
  std::optional<std::filesystem::path> input_;
  std::optional<Grid> own_grid_;
  FileLayout layout_;
  std::optional<ScratchCopy> copy_;
  std::filesystem::path grid_path_;
  Launch launch_;
};

}  // namespace clumsy_crucible
